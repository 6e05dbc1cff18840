#include "rules/terrain/spear_trap.hpp"

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct SpearTrap : Solid {
    static constexpr bool animated = true;
    static constexpr int reload_steps = 50, detection_range = 64, detection_half_height = 4;

    int reload_timer = 0;

    void on_create(Game& /*game*/) {
        if (object != oSpearTrapBottom) frame_speed = 0.5_gm;
    }

    void on_step(Game& game) {
        if (reload_timer > 0) --reload_timer;
        if (reload_timer == 0 && may_have_target(game)) attack_detected_target(game);
        destroy_if_unsupported(game, 8, 8);
        if (object == oSpearTrapBottom && (x != floor(x) || y != floor(y)))
            game.set_position(*this, ceil(x), ceil(y));
    }

    void on_destroy(Game& game) const {
        create_rubble(game, tan_rubble);
        game.run.drain_state.check_pending = true;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Solid>(this), reload_timer); }

private:
    /// Conservative fast path: returns true whenever `attack_detected_target` could find a target.
    bool may_have_target(const Game& game) const {
        constexpr ObjectSet target_objects = get_families({oPlayer1, oEnemy, oItem});
        constexpr int half_width = detection_range + 8 + 1,
                      half_height =
                          detection_half_height + 4 + 1;  // Covers both origin offsets, and rounding.
        const Real centre_y = y + 4;
        const Box area =
            make_rectangle(x - half_width, centre_y - half_height, x + half_width, centre_y + half_height);
        bool found = game.may_exist(oMoveableSolid) && game.may_have_terrain_in(oMoveableSolid, area);
        const CenteredBounds search_area{x.to_double(), centre_y.to_double(), half_width, half_height};
        game.for_each_dynamic_near(area, [&](const Instance& other) {
            if (!search_area.contains_y(other)) [[likely]]
                return;
            found = found || (search_area.contains(other) && target_objects.contains(other.object));
        });
        return found;
    }

    /// Whether `target` is level with the trap and in range. `origin_offset` is the offset of the target's
    /// origin within a cell.
    bool is_in_detection_area(const Instance* target, int origin_offset) const {
        return target != nullptr && abs(target->y - y - origin_offset) < detection_half_height &&
               hypot(target->x - (x + origin_offset), target->y - (y + origin_offset)) < detection_range;
    }

    /// Tests the player and only the nearest enemy, push block and item. The left side has priority.
    void attack_detected_target(Game& game) {
        bool left = false;
        bool right = false;
        const auto test_target = [&](const Instance* target, int origin_offset, int left_edge) {
            if (!is_in_detection_area(target, origin_offset)) return;
            left = left || target->x < x + left_edge;
            right = right || target->x > x + origin_offset;
        };
        test_target(&game.get_player(), 8, 0);
        const Room& room = game;  // Its queries wake nothing.
        test_target(room.find_nearest(oEnemy, x, y), 0, 0);
        test_target(room.find_nearest(oMoveableSolid, x, y), 0, 0);
        test_target(room.find_nearest(oItem, x, y), 8, 8);
        if (!left && !right) return;
        game.create_instance(oSpearsLeft, left ? x - cell_size : x + cell_size, y)
            .switch_sprite(left ? sSpearsLeft : sSpearsRight);
        reload_timer = reload_steps;
    }
};

struct Spears : Instance {
    void on_step(Game& game) {
        const Real trap_x = sprite == sSpearsLeft ? x + cell_size : x - cell_size;
        if (!game.has_instance_at(oSpearTrapTop, trap_x, y) &&
            !game.has_instance_at(oSpearTrapBottom, trap_x, y))
            game.destroy_instance(*this);
        game.set_depth(*this, 995);
    }

    void on_animation_end(Game& game) { game.destroy_instance(*this); }
};

}  // namespace

const EventTable event_tables::spear_trap = make_event_table<SpearTrap>();
const EventTable event_tables::spears = make_event_table<Spears>();

}  // namespace plumbline::engine
