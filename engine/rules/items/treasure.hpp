#pragma once

#include "core/body.hpp"

namespace plumbline::engine {

/// Gold and gems. Treasure does not bounce on floors, and the player collects it on contact.
struct Treasure : Body {
    using CollectableAlarm = Alarm<0>;

    Real gravity = 0.6_gm;
    Real previous_x, previous_y;
    bool collectable = true;
    bool has_landed = false;

    /// Returns the value in the Mines. Each later area adds 25% of that value.
    int get_base_value() const;
    /// Makes the treasure uncollectable for 20 steps. Applies to newly created gems.
    void delay_collection(Game& game);
    void restore_previous_position() {
        x = previous_x;
        y = previous_y;
    }

    void on_create(Game& game);
    Sleep on_step(Game& game);
    void on_alarm(Game& /*game*/, CollectableAlarm) { collectable = true; }
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Body>(this), gravity, previous_x, previous_y, collectable, has_landed);
    }

private:
    void update_free_motion(Game& game);
};

/// Adds `amount` to the pending money, and extends the transfer delay by 20 steps, to at most 100.
inline void add_pending_money(Game& game, int amount) {
    MoneyState& money_state = game.run.money_state;
    money_state.pending_money += amount;
    money_state.count_delay = std::min(money_state.count_delay + 20, 100);
}

/// Returns `value` plus 25%, rounded up, for each area after the Mines.
inline int scale_value_by_area(const Game& game, int value) {
    return value + (value + 3) / 4 * static_cast<int>(game.level.get_area());
}

}  // namespace plumbline::engine
