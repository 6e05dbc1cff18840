#include "rules/screens/transition/tunnel_man.hpp"

#include <algorithm>

#include "rules/object_types.hpp"
#include "rules/screens/transition/corridor_actor.hpp"

namespace plumbline::engine {
namespace {

constexpr int donation_increment = 100;

auto& get_tunnel_debt(auto& game) {
    auto& debts = game.program.tunnel_debts;
    return game.room == rTransition2x ? debts.second : debts.first;
}

/// Returns the change of the donation in a step, for a key that has been held for `step_count` steps.
int get_donation_repeat(int step_count) {
    constexpr int repeat_delay = 20, fast_repeat_delay = 100;
    if (step_count <= repeat_delay) return 0;
    return step_count > fast_repeat_delay ? 10 * donation_increment : donation_increment;
}

}  // namespace

void create_tunnel_man_if_due(Game& game) {
    const auto create_or_count_visit = [&](int price) {
        int& debt = get_tunnel_debt(game);
        if (debt > price) return void(--debt);
        game.create_instance(oTunnelMan, 104, 184);
    };
    const auto [first, second] = game.program.tunnel_debts;
    if (game.room == rTransition1x && first > 0 && second > 0)
        create_or_count_visit(TunnelDebts::first_price);
    if (game.room == rTransition2x && first == 0 && second > 0)
        create_or_count_visit(TunnelDebts::second_price);
    if (game.room == rTransition3x && first > 0 && second == 0)
        create_or_count_visit(TunnelDebts::third_price);
}

void TunnelMan::draw_dialogue(const Game& game, Canvas& canvas) const {
    const auto draw_line = [&](int top, Text text) {
        canvas.draw_centered_text(Font::small, 0, top, std::move(text));
    };
    if (dialogue == Dialogue::greeting) {
        draw_line(208, texts::tunnel_man_greeting[0]);
        draw_line(216, texts::tunnel_man_greeting[1]);
    } else if (dialogue == Dialogue::request) {
        const Text debt =
            Text::concatenate(texts::tunnel_debt_prefix, get_tunnel_debt(game), texts::tunnel_debt_suffix);
        draw_line(208, texts::tunnel_man_request);
        draw_line(216, debt);
        canvas.draw_text(Font::small, get_centered_offset(Font::small, debt), 224,
                         Text::concatenate(texts::donation_prefix, donation), color_yellow);
    } else if (has_answer()) {
        draw_line(216, texts::tunnel_man_answers[std::to_underlying(dialogue) -
                                                 std::size_t{std::to_underlying(Dialogue::thanks)}]);
    }
}

void TunnelMan::on_create(Game& game) {
    if (game.room == rTitle) switch_sprite(sTunnelManRight);
}

void TunnelMan::on_step(Game& game) {
    if (game.keys.was_pressed(Button::attack)) {
        if (dialogue == Dialogue::request) accept_donation(game);
        if (dialogue == Dialogue::greeting) dialogue = Dialogue::request;
    }
    if (dialogue == Dialogue::request) apply_held_keys(game);
}

void TunnelMan::apply_key_presses(Game& game) {
    if (game.keys.was_pressed(Button::up)) return raise_donation(game, donation_increment);
    if (game.keys.was_pressed(Button::down)) lower_donation(donation_increment);
}

void TunnelMan::apply_held_keys(Game& game) {
    up_step_count = game.keys.is_held(Button::up) ? up_step_count + 1 : 0;
    down_step_count = up_step_count == 0 && game.keys.is_held(Button::down) ? down_step_count + 1 : 0;
    if (up_step_count > 0) raise_donation(game, get_donation_repeat(up_step_count));
    if (down_step_count > 0) lower_donation(get_donation_repeat(down_step_count));
}

void TunnelMan::raise_donation(Game& game, int amount) {
    donation = std::min({donation + amount, game.run.money_state.money, get_tunnel_debt(game)});
}

void TunnelMan::lower_donation(int amount) { donation = std::max(donation - amount, 0); }

void TunnelMan::accept_donation(Game& game) {
    dialogue = Dialogue::complaint;
    if (donation > 0) {
        int& debt = get_tunnel_debt(game);
        debt -= donation;
        game.run.money_state.money -= donation;
        dialogue = debt > 0 ? Dialogue::thanks : Dialogue::shortcut_paid;
        if (debt <= 0 && game.room == rTransition2x)
            game.program.tunnel_debts.first = TunnelDebts::third_price + 1;
    }
    // Quirk: a player who is the Tunnel Man walks on with the spelunker's sprite.
    const bool is_damsel = game.program.character == Character::damsel;
    get_corridor_actor(game).resume_walking(is_damsel ? Character::damsel : Character::spelunker);
}

const EventTable event_tables::tunnel_man = make_event_table<TunnelMan>();

}  // namespace plumbline::engine
