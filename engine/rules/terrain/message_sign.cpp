// The signs of the tutorial and of custom levels.
#include <algorithm>
#include <array>

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct TutorialSign {
    int x, y;
    MessageLine first_line, second_line{};
};

// clang-format off
constexpr auto tutorial_signs = std::to_array<TutorialSign>({
    {32, 64, {texts::welcome_sign[0]}, {texts::welcome_sign[1]}},
    {80, 96, {texts::press, Button::jump, texts::jump_sign}},
    {176, 96, {texts::hang_sign}},
    {240, 64, {texts::press, Button::attack, texts::whip_sign}},
    {384, 96, {texts::treasure_sign}},
    {512, 32, {texts::chest_sign[0], Button::attack, texts::chest_sign[1]}},
    {544, 112, {texts::duck_sign}},
    {576, 128, {texts::ledge_sign[0]}, {texts::ledge_sign[1]}},
    {640, 96, {texts::ladder_sign}},
    {608, 256, {texts::pickup_sign[0], Button::attack, texts::pickup_sign[1]}},
    {576, 256, {texts::press, Button::attack, texts::throw_sign[0]}, {texts::throw_sign[1]}},
    {496, 256, {texts::press, Button::item, texts::rope_sign}, {Button::attack, texts::use_prompt_suffix}},
    {432, 176, {texts::lowered_rope_sign[0], Button::attack}, {texts::lowered_rope_sign[1]}},
    {384, 208, {texts::run_sign[0], Button::attack, texts::run_sign[1], Button::run, texts::period}},
    {256, 208, {texts::crate_sign}},
    {224, 208, {texts::press, Button::item, texts::bomb_sign}, {texts::press, Button::attack, texts::use_prompt_suffix}},
    {96, 256, {texts::exit_sign[0]}, {texts::exit_sign[1]}},
});
// clang-format on

/// Outside custom levels, a sign has a message only at the position of one of the tutorial's signs.
struct MessageSign : Instance {
    void on_player_collision(Game& game, Player& /*player*/) const {
        if (game.level.custom) {
            game.program.message = {{MessagePart::from_instance(serial)}};
            return;
        }
        const auto* const sign = std::ranges::find_if(tutorial_signs, [&](const TutorialSign& candidate) {
            return candidate.x == x && candidate.y == y;
        });
        if (sign == tutorial_signs.end())
            throw_original_error("the player touches an oMsgSign that has no message");
        game.program.message = {sign->first_line, sign->second_line};
    }
};

}  // namespace

const EventTable event_tables::message_sign = make_event_table<MessageSign>();

}  // namespace plumbline::engine
