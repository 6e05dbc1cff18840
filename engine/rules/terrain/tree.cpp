// A tree consists of solid trunk blocks, and branches and leaves that are platforms. Each part is destroyed
// when it is in view and has no support.
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

constexpr int tree_view_margin = 16;

bool is_tree_part_in_view(const Game& game, const Instance& part) {
    return game.view.contains_instance(part, tree_view_margin, tree_view_margin);
}

struct TreeTrunk : Solid {
    Sleep on_step(Game& game) { return destroy_if_unsupported(game, tree_view_margin, tree_view_margin); }

    void on_destroy(Game& game) {
        Solid::on_destroy(game);
        create_rubble(game, brown_rubble);
    }
};

struct TreeBranch : Instance {
    void on_create(Game& game) {
        if (game.level.graveyard) game.set_sprite(*this, sTreeBranchDeadR);
    }

    Sleep on_step(Game& game) {
        if (game.has_instance_at(oTree, x - cell_size, y) || game.has_instance_at(oTree, x + cell_size, y))
            return Sleep::until_terrain_changes;
        if (is_tree_part_in_view(game, *this)) game.destroy_instance(*this);
        return Sleep::until_in_view;
    }

    void on_destroy(Game& game) const {
        if (sprite != sTreeBranchDeadL && sprite != sTreeBranchDeadR) create_near_block(game, *this, oLeaf);
    }
};

/// The sprite encodes the side that supports the leaves: right, left, or both.
struct Leaves : Instance {
    void on_create(Game& game) {
        const bool dead = game.level.graveyard;
        const bool from_left = has_support_at(game, -cell_size);
        game.set_sprite(*this,
                        from_left ? (dead ? sLeavesDeadR : sLeavesRight) : (dead ? sLeavesDead : sLeaves));
    }

    Sleep on_step(Game& game) {
        const bool left = has_support_at(game, -cell_size);
        const bool right = has_support_at(game, cell_size);
        if (left && right) game.set_sprite(*this, sLeavesTop);
        const bool needs_right = sprite == sLeaves || sprite == sLeavesDead;
        const bool is_supported = sprite == sLeavesTop ? left && right : needs_right ? right : left;
        if (is_supported) return Sleep::until_terrain_changes;
        if (is_tree_part_in_view(game, *this)) game.destroy_instance(*this);
        return Sleep::none;  // Even out of view, new support on both sides changes the sprite.
    }

    void on_destroy(Game& game) const {
        if (sprite == sLeavesDead || sprite == sLeavesDeadR) return;
        create_near_block(game, *this, oLeaf);
        create_near_block(game, *this, oLeaf);
    }

private:
    bool has_support_at(const Game& game, int offset) const {
        return game.has_instance_at(oTree, x + offset, y) || game.has_instance_at(oLeaves, x + offset, y);
    }
};

}  // namespace

const EventTable event_tables::tree_trunk = make_event_table<TreeTrunk>();
const EventTable event_tables::tree_branch = make_event_table<TreeBranch>();
const EventTable event_tables::leaves = make_event_table<Leaves>();

}  // namespace plumbline::engine
