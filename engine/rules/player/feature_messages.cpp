// The messages that announce a level's features, one after another.
#include <algorithm>
#include <array>

#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

constexpr int first_message_delay = 10, next_message_delay = 210;  // In steps.

struct FeatureMessage {
    bool applies;
    std::array<TextDigest, 2> lines;
    bool has_successor = false;
};

/// Returns the candidates for the first or the second message, by descending priority.
/// Quirk: the second message repeats the first unless the first was for darkness, the Black Market or a
/// graveyard.
std::array<FeatureMessage, 9> list_feature_messages(const Game& game, bool is_first) {
    const LevelProperties& level = game.level;
    const GeneratorState& generator = game.run.generator_state;
    const auto darkness_lines = game.run.equipment.crown
                                    ? std::array<TextDigest, 2>{texts::dark_level_with_crown}
                                    : std::array{texts::dark_level, texts::dark_level_advice};
    return {{{is_first && level.dark, darkness_lines, true},
             {is_first && level.black_market, {texts::black_market}, true},
             {level.snake_pit, {texts::snake_pit}},
             {level.graveyard && (is_first || level.dark), {texts::graveyard}, generator.flooded},
             {generator.flooded, {texts::flooded}},
             {level.yeti_lair, {texts::yeti_lair}},
             {level.mothership, {texts::mothership}},
             {generator.city_of_gold, {texts::city_of_gold}, level.sacrifice_pit},
             {level.sacrifice_pit, {texts::sacrifice_pit}}}};
}

/// Returns whether another message follows.
bool show_feature_message(Game& game, bool is_first) {
    const auto messages = list_feature_messages(game, is_first);
    const auto* const found = std::ranges::find_if(messages, &FeatureMessage::applies);
    if (found == messages.end()) return false;
    game.program.message = make_message(found->lines);
    return found->has_successor;
}

}  // namespace

void Player::schedule_feature_messages(Game& game) {
    if (std::ranges::any_of(list_feature_messages(game, true), &FeatureMessage::applies))
        game.set_alarm(*this, FirstMessageAlarm{}, first_message_delay);
}

void Player::on_alarm(Game& game, FirstMessageAlarm) {
    if (show_feature_message(game, true)) game.set_alarm(*this, SecondMessageAlarm{}, next_message_delay);
}

void Player::on_alarm(Game& game, SecondMessageAlarm) {
    if (show_feature_message(game, false)) game.set_alarm(*this, ThirdMessageAlarm{}, next_message_delay);
}

void Player::on_alarm(Game& game, ThirdMessageAlarm) {
    const bool is_flooded = game.run.generator_state.flooded;
    game.program.message = {{is_flooded ? texts::flooded_as_third_feature : texts::sacrifice_pit}};
}

}  // namespace plumbline::engine
