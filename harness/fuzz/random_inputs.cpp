#include "fuzz/random_inputs.hpp"

#include <algorithm>
#include <array>

namespace plumbline::fuzz {
namespace {

using enum Button;

class InputGenerator {
public:
    explicit InputGenerator(RandomGenerator& rng)
        : rng_(rng), direction_(rng.choose_element({left, right})) {}

    std::vector<Press> generate_presses(int step_count, const InputProfile& profile) && {
        const std::vector<Move> weighted_moves = choose_weighted_moves(profile.preferred_moves);
        add_delay(0, 6);
        for (const Move move : profile.initial_moves) add_move(move);
        if (profile.initial_moves.empty() && rng_.next_bool(50))
            add_move(rng_.choose_element({Move::carry, Move::carry, Move::open}));
        while (current_step_ < step_count) {
            if (rng_.next_bool(35)) reverse_direction();
            add_move(rng_.choose_element(weighted_moves));
            current_step_ = std::max(0, current_step_ + rng_.next_int(-3, 6));
        }
        return merge_presses(presses_, step_count);
    }

private:
    void add_move(Move move) {
        constexpr std::array move_generators{&InputGenerator::add_walk,
                                             &InputGenerator::add_forward_jumps,
                                             &InputGenerator::add_swim,
                                             &InputGenerator::add_glide,
                                             &InputGenerator::add_flight,
                                             &InputGenerator::add_climb,
                                             &InputGenerator::add_crawl,
                                             &InputGenerator::add_look,
                                             &InputGenerator::add_back_and_forth,
                                             &InputGenerator::add_whip,
                                             &InputGenerator::add_carry,
                                             &InputGenerator::add_open,
                                             &InputGenerator::add_pickup,
                                             &InputGenerator::add_held_item_use,
                                             &InputGenerator::add_put_down,
                                             &InputGenerator::add_bomb_throw,
                                             &InputGenerator::add_rope_throw,
                                             &InputGenerator::add_item_switch,
                                             &InputGenerator::add_payment,
                                             &InputGenerator::add_idle,
                                             &InputGenerator::add_random_buttons,
                                             &InputGenerator::add_door_entry,
                                             &InputGenerator::add_put_down_and_whip};
        static_assert(move_generators.size() == static_cast<std::size_t>(Move::put_down_and_whip) + 1);
        (this->*move_generators.at(static_cast<std::size_t>(move)))();
    }

    /// Returns a list in which each move is repeated by its random weight. Some weights are 0, because a
    /// skewed distribution reaches more states than a uniform distribution.
    std::vector<Move> choose_weighted_moves(const std::vector<Move>& preferred) {
        std::vector<Move> weighted_moves{Move::walk,         Move::walk,         Move::walk,
                                         Move::jump_forward, Move::jump_forward, Move::jump_forward,
                                         Move::jump_forward};
        for (int move = 0; move < static_cast<int>(Move::enter_door); ++move)
            weighted_moves.insert(weighted_moves.end(), rng_.choose_element({0U, 0U, 0U, 1U, 1U, 3U}),
                                  static_cast<Move>(move));
        for (const Move move : preferred)
            weighted_moves.insert(weighted_moves.end(), rng_.choose_element({3U, 6U, 12U}), move);
        return weighted_moves;
    }

    void reverse_direction() { direction_ = direction_ == left ? right : left; }

    /// Presses `button` at the current step for a random duration, and returns that duration in steps.
    int hold_button(Button button, int min_duration, int max_duration) {
        presses_.push_back({current_step_, button, rng_.next_int(min_duration, max_duration)});
        return presses_.back().hold_steps;
    }
    void add_delay(int min_duration, int max_duration) {
        current_step_ += rng_.next_int(min_duration, max_duration);
    }
    void tap_button(Button button) { current_step_ += hold_button(button, 1, 4) + 1; }

    void tap_while_holding(Button held, Button tapped, int lead_steps) {
        hold_button(held, lead_steps + 3, lead_steps + 8);
        current_step_ += lead_steps;
        tap_button(tapped);
    }

    /// Taps `button` alone, or while up or down is held.
    void tap_with_direction(Button button) {
        if (rng_.next_bool(50)) return tap_button(button);
        const Button direction = rng_.choose_element({up, down});
        tap_while_holding(direction, button, rng_.next_int(1, 6));
    }

    int start_moving(int min_duration, int max_duration) {
        const int length = hold_button(direction_, min_duration, max_duration);
        if (rng_.next_bool(35)) hold_button(run, length / 2 + 1, length + 10);
        return length;
    }

    void add_walk() { current_step_ += start_moving(3, 45); }

    void add_forward_jumps() {
        const int end = current_step_ + start_moving(10, 60);
        for (add_delay(0, 10); current_step_ < end; add_delay(2, 14)) {
            current_step_ += hold_button(jump, 1, 14);
            if (rng_.next_bool(10)) tap_button(rng_.choose_element({attack, up, down}));
        }
    }

    void add_swim() {
        const int end =
            current_step_ + hold_button(rng_.choose_element({direction_, direction_, up}), 15, 50);
        for (; current_step_ < end; add_delay(0, 5)) tap_button(jump);
    }

    /// A second jump press in the air opens a cape.
    void add_glide() {
        start_moving(15, 50);
        current_step_ += hold_button(jump, 4, 12);
        add_delay(1, 8);
        current_step_ += hold_button(jump, 2, 25);
    }

    /// A jetpack fires while the second jump press is held.
    void add_flight() {
        if (rng_.next_bool(70)) start_moving(10, 50);
        tap_button(jump);
        current_step_ += hold_button(jump, 10, 60);
    }

    void add_climb() {
        if (rng_.next_bool(60)) start_moving(4, 25);
        if (rng_.next_bool(50)) hold_button(jump, 3, 12);
        current_step_ += hold_button(up, 10, 60);
        if (rng_.next_bool(40)) current_step_ += hold_button(down, 3, 40);
        if (rng_.next_bool(40)) tap_with_direction(jump);
    }

    /// Crawling off an edge ends in a hang.
    void add_crawl() {
        const int length = hold_button(down, 15, 70);
        add_delay(0, 6);
        current_step_ += hold_button(direction_, length / 2, length);
        if (rng_.next_bool(30)) tap_button(jump);
    }

    void add_look() { current_step_ += hold_button(rng_.choose_element({up, down}), 5, 70); }

    /// Moves back and forth, so that the player stays near the current position.
    void add_back_and_forth() {
        for (int turns = rng_.next_int(1, 3); turns > 0; --turns) {
            current_step_ += hold_button(direction_, 2, 12);
            add_delay(0, 12);
            reverse_direction();
        }
    }

    void add_whip() {
        if (rng_.next_bool(60)) start_moving(2, 30);
        for (int remaining = rng_.next_int(1, 3); remaining > 0; --remaining) {
            tap_button(attack);
            add_delay(2, 14);
        }
    }

    void add_pickup() {
        tap_while_holding(down, attack, rng_.next_int(3, 8));
        add_delay(6, 10);
    }

    /// A bow charges while attack is held.
    void add_held_item_use() {
        if (rng_.next_bool(40)) start_moving(2, 25);
        if (rng_.next_bool(25)) hold_button(jump, 3, 12);
        if (rng_.next_bool(20)) hold_button(up, 5, 30);
        current_step_ += rng_.next_bool(50) ? hold_button(attack, 1, 3) : hold_button(attack, 4, 35);
        add_delay(2, 20);
    }

    /// Waits after the release, because an altar accepts a sacrifice after a delay.
    void add_put_down() {
        add_pickup();
        add_delay(10, 40);
    }

    /// The whip hits while the alarm that the release started is still running.
    void add_put_down_and_whip() {
        current_step_ += hold_button(down, 2, 3) - 1;
        current_step_ += hold_button(attack, 1, 1);
        add_delay(1, 3);
        tap_button(attack);
        add_delay(10, 20);
    }

    void add_payment() {
        tap_button(pay);
        add_delay(0, 20);
    }

    /// Enters a door, then skips the transition screen immediately or after a delay.
    void add_door_entry() {
        current_step_ += hold_button(up, 2, 6);
        add_delay(30, 40);
        if (rng_.next_bool(30)) add_delay(0, 200);
        for (int presses = 0; presses < 8; ++presses) {
            tap_button(attack);
            add_delay(1, 12);
        }
    }

    void add_carry() {
        add_pickup();
        if (rng_.next_bool(70))
            (this->*rng_.choose_element({&InputGenerator::add_walk, &InputGenerator::add_forward_jumps,
                                         &InputGenerator::add_climb}))();
        if (rng_.next_bool(70)) tap_with_direction(attack);
    }

    void add_open() {
        if (rng_.next_bool(50)) current_step_ += hold_button(direction_, 1, 8);
        tap_while_holding(up, attack, rng_.next_int(1, 4));
    }

    void add_bomb_throw() {
        tap_with_direction(bomb);
        if (rng_.next_bool(60)) add_walk();
    }

    void add_rope_throw() {
        tap_with_direction(rope);
        add_delay(0, 20);
        if (rng_.next_bool(70)) current_step_ += hold_button(rng_.choose_element({up, up, down}), 10, 50);
    }

    /// Switches to a bomb or a rope, arms it, and throws it.
    void add_item_switch() {
        for (int switches = rng_.next_int(1, 3); switches > 0; --switches) tap_button(item);
        for (int use_count = rng_.next_int(0, 2); use_count > 0; --use_count) {
            add_delay(0, 15);
            tap_with_direction(attack);
        }
    }

    void add_idle() { add_delay(5, 50); }

    /// Presses random buttons, including opposite directions and unusual combinations.
    void add_random_buttons() {
        for (int presses = rng_.next_int(3, 12); presses > 0; --presses) {
            hold_button(rng_.choose_element({left, right, up, down, jump, jump, attack, item, run, pay}), 1,
                        12);
            add_delay(0, 4);
        }
    }

    RandomGenerator& rng_;
    Button direction_;
    int current_step_ = 0;
    std::vector<Press> presses_;
};

}  // namespace

std::vector<Press> generate_random_inputs(int step_count, const InputProfile& profile, RandomGenerator& rng) {
    return InputGenerator(rng).generate_presses(step_count, profile);
}

}  // namespace plumbline::fuzz
