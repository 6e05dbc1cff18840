#include "rules/items/thrown_rope.hpp"

#include "rules/object_types.hpp"

namespace plumbline::engine {

void ThrownRope::throw_upward(Real from_x) {
    constexpr int throw_speed = 12;
    armed = true;
    thrown_from_x = x = from_x;
    x_vel = 0;
    y_vel = -throw_speed;
}

void ThrownRope::anchor_rope(Game& game) {
    game.create_instance(oRopeTop, x, y);
    armed = false;
    unrolling = true;
    clear_velocity();
}

bool ThrownRope::move_to_clear_column(const Game& game, Side preferred_side) {
    for (const Side side : {preferred_side, get_opposite_side(preferred_side)}) {
        const Real left = side == Side::left ? x - 8 : x + 7;
        if (game.has_instance_in(oSolid, make_rectangle(left, y, left + 1, y + cell_size))) continue;
        x += 8 * sign(side);
        return true;
    }
    return false;
}

void ThrownRope::on_step(Game& game) {
    Item::on_step(game);
    if (armed && y_vel >= 0) {
        x = snap_to_multiple(x, cell_size);
        y = snap_to_multiple(y, 1);
        const int toward_thrower = thrown_from_x < x ? -8 : 8;
        x += game.has_solid_at(x + toward_thrower, y) ? -toward_thrower : toward_thrower;
        anchor_rope(game);
    }
    if (unrolling) unroll_segment(game);
}

void ThrownRope::unroll_segment(Game& game) {
    constexpr int segment_height = 8;
    constexpr int max_segment_count = 16;
    clear_velocity();
    y += segment_height;
    if (++segment_count <= max_segment_count && !is_touching_floor(game)) {
        game.create_instance(oRope, x - 8, y);
        return;
    }
    unrolling = false;
    y -= segment_height;
    game.destroy_instance(*this);
}

const EventTable event_tables::thrown_rope = make_event_table<ThrownRope>();

}  // namespace plumbline::engine
