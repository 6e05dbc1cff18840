// Blocks that fall and that the player can push: stone blocks, and the ice blocks that the yeti king
// dislodges.
#include "rules/terrain/push_block.hpp"

#include "core/body.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"
#include "rules/terrain/water.hpp"

namespace plumbline::engine {
namespace {

struct MoveableSolid : Solid {
    static constexpr bool animated = true;  // The velocity is traced.
    static constexpr Real sinking_speed = 0.05_gm;

    Real y_vel, gravity = 0.6_gm;

    /// Quirk: an ice block also gets the gold sprite in the City of Gold.
    void on_create(Game& game) {
        if (game.run.generator_state.city_of_gold) game.set_sprite(*this, sGoldBlock);
    }

    void apply_gravity(Game& game) {
        if (!game.view.contains_instance(*this, 16, 0)) return;
        y_vel = clamp_to_max(y_vel + gravity, 8);
        if (is_trivially_supported(game)) y_vel = 0;
        for (const Real end_y = y + y_vel; y < end_y; game.set_position(*this, x, y + 1)) {
            if (game.find_first_touching(oSolid, *this, x, y + 1) == nullptr) continue;
            y_vel = 0;
            return;
        }
    }

    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, 0);
        field(Field::y_vel, y_vel);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Solid>(this), y_vel, gravity); }

protected:
    /// Stops the fall and returns true if there is lava `lava_offset_y` pixels below the block's top, and no
    /// floor.
    bool stop_if_in_lava(const Game& game, int lava_offset_y) {
        if (!game.has_instance_at(oLava, x + 8, y + lava_offset_y) || game.has_solid_at(x + 8, y + 17))
            return false;
        y_vel = gravity = 0;
        return true;
    }

    /// Fast path: whether the block is pixel-aligned with a solid directly below, as nearly every block is.
    bool is_trivially_supported(const Game& game) const {
        const int left = round(x), bottom_y = round(y) + cell_size;
        return x == left && y + cell_size == bottom_y &&
               game.has_solid_covering({left, bottom_y, left + cell_size - 1, bottom_y});
    }
};

struct PushBlock : MoveableSolid {
    /// `apply_block_gravity` also skips a sleeping block.
    Sleep on_step(Game& game) {
        if (!stop_if_in_lava(game, 14))
            return sleep_if(is_zero_velocity(0, y_vel) && is_trivially_supported(game),
                            Sleep::until_terrain_changes);
        sink_with_stack(game, *this);
        return Sleep::none;
    }

    void on_outside_room(Game& game) { game.destroy_instance(*this); }
    void on_destroy(Game& game) const { create_stone_rubble(game); }

private:
    static void sink_with_stack(Game& game, Instance& block, int stack_depth = 0) {
        // Two overlapping blocks each carry the other, and the game recurses until it crashes.
        if (stack_depth > level_rows * 2)
            throw_original_error("two overlapping push blocks sink in lava, which recurses without limit");
        if (Instance* upper = game.find_first_touching(oMoveableSolid, block, block.x, block.y - 1)) {
            sink_with_stack(game, *upper, stack_depth + 1);
        }
        game.set_position(block, block.x, block.y + sinking_speed);
    }
};

struct IceBlock : MoveableSolid {
    static constexpr int max_y = 576;

    void on_step(Game& game) {
        if (stop_if_in_lava(game, 16)) game.set_position(*this, x, y + sinking_speed);
        if (y > max_y) game.destroy_instance(*this);
    }

    void on_destroy(Game& game) const { create_drips(game, *this, oDrip); }
};

}  // namespace

void apply_block_gravity(Game& game) {
    const auto update_block = [&](Instance& block) {
        instance_cast<MoveableSolid>(block).apply_gravity(game);
    };
    // If all blocks are oPushBlock, the active instance index is already in the runner's order.
    game.may_exist(oIceBlock) ? game.for_each_instance(oMoveableSolid, update_block)
                              : game.for_each_awake(get_family(oPushBlock), update_block);
}

bool is_falling_block(const Instance& block) { return instance_cast<MoveableSolid>(block).y_vel != 0; }

bool try_push_block(Game& game, Instance& block, int dx) {
    if (game.find_first_touching(oSolid, block, block.x + dx, block.y) != nullptr) return false;
    game.set_position(block, block.x + dx, block.y);
    return true;
}

const EventTable event_tables::push_block = make_event_table<PushBlock>();
const EventTable event_tables::ice_block = make_event_table<IceBlock>();

}  // namespace plumbline::engine
