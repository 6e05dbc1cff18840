#include "search/moves.hpp"

namespace plumbline::search {
namespace {

class MoveGenerator {
public:
    MoveGenerator(const MoveHints& hints, RandomGenerator& random, Route& move)
        : hints_(hints), random_(random), move_(move) {
        const int direction = hints.preferred_direction != 0 && random.next_bool(55)
                                  ? hints.preferred_direction
                                  : random.choose_element({-1, -1, 0, 1, 1});
        if (direction != 0) direction_buttons_.set(direction < 0 ? left : right);
        if (direction != 0 && random.next_bool(75)) direction_buttons_.set(run);
    }

    void append_random_move() {
        if (hints_.is_at_target && random_.next_bool(40))
            return random_.next_bool(60) ? append_climb() : append_interaction();
        if (hints_.has_bombs && random_.next_bool(hints_.must_dig ? 15 : 1)) return append_bomb_move();
        if (hints_.has_ropes && random_.next_bool(hints_.must_climb ? 12 : 1)) return append_rope_move();
        const int roll = random_.next_int(1, 100);
        if (roll <= 36) return append_hold(direction_buttons_, 2, 14);
        if (roll <= 74) return append_jump();
        if (roll <= 82) return append_climb();
        if (roll <= 90) return append_descent();
        if (roll <= 96) return append_interaction();
        append_hold({}, 4, 40);
    }

private:
    using enum Button;

    static Buttons combine_buttons(Buttons first, Buttons second) {
        return Buttons::from_bits(first.bits() | second.bits());
    }
    void append_tap(Buttons buttons) { move_.push_back(buttons); }
    void append_hold(Buttons buttons, int min_duration, int max_duration) {
        move_.insert(move_.end(), random_.next_int(min_duration, max_duration), buttons);
    }

    void append_jump() {
        append_hold(combine_buttons(direction_buttons_, {jump}), random_.next_bool(50) ? 10 : 1, 11);
        append_hold(random_.next_bool(15) ? combine_buttons(direction_buttons_, {up}) : direction_buttons_, 1,
                    14);
    }

    void append_climb() {
        append_hold(random_.next_bool(50) ? Buttons{up} : combine_buttons(direction_buttons_, {up}), 2, 20);
    }

    /// Descends a ladder, lowers the player over a ledge, or drops from a ledge.
    void append_descent() {
        append_hold(random_.next_bool(50) ? Buttons{down} : combine_buttons(direction_buttons_, {down}), 2,
                    20);
        if (random_.next_bool(40)) append_tap({down, jump});
    }

    /// Whips, throws, picks up, opens or pays.
    void append_interaction() {
        const Buttons held_buttons = random_.choose_element(
            {direction_buttons_, direction_buttons_, Buttons{down}, Buttons{down}, Buttons{up}});
        append_hold(held_buttons, 1, 3);
        append_tap(combine_buttons(held_buttons,
                                   {random_.next_bool(92) ? attack : random_.choose_element({pay, item})}));
        append_hold(held_buttons, 1, 12);
    }

    void append_rope_move() {
        const bool is_lowered = !hints_.must_climb && random_.next_bool(50);
        append_tap(is_lowered ? Buttons{down, rope} : Buttons{rope});
        append_hold({}, 14, 30);
        if (is_lowered) return;
        append_hold({jump, up}, 4, 10);
        append_hold({up}, 10, 60);
    }

    void append_bomb_move() {
        constexpr std::size_t fuse_steps = 135;
        const Buttons aim = random_.choose_element({Buttons{down}, Buttons{down}, Buttons{}, Buttons{up}});
        append_hold(aim, 1, 2);
        append_tap(combine_buttons(aim, {bomb}));
        random_.next_bool(30) ? append_jump() : append_hold(direction_buttons_, 4, 20);
        append_hold(direction_buttons_, 1, 16);
        move_.resize(fuse_steps);
    }

    const MoveHints& hints_;
    RandomGenerator& random_;
    Route& move_;
    Buttons direction_buttons_;
};

}  // namespace

void generate_move(const MoveHints& hints, RandomGenerator& random, Route& move) {
    move.clear();
    MoveGenerator(hints, random, move).append_random_move();
}

}  // namespace plumbline::search
