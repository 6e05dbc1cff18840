#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace plumbline::engine {

/// The sprites of the rubble that a destroyed block creates.
struct RubbleSprites {
    Sprite large, small;
};
inline constexpr RubbleSprites brown_rubble{sRubble, sRubbleSmall};
inline constexpr RubbleSprites green_rubble{sRubbleLush, sRubbleLushSmall};
inline constexpr RubbleSprites tan_rubble{sRubbleTan, sRubbleTanSmall};

/// A gem that the generator has embedded in a block.
enum class EmbeddedGem : std::uint8_t { none, ruby, diamond, sapphire, emerald };

/// Creates `object` at a random position within `max_offset` pixels of the centre of `block`.
Instance& create_near_block(Game& game, const Instance& block, Object object, int max_offset = 8);

/// Destroys all spikes that have no solid below them.
void destroy_unsupported_spikes(Game& game);

struct Solid : Instance {
    bool unbreakable = false;
    bool is_shop_wall = false;
    bool leaves_no_rubble = false;  ///< Set by the generator on a block that it removes.
    EmbeddedGem embedded_gem = EmbeddedGem::none;

    /// Destroys the instances that stand on or hang from the block, and schedules water draining.
    bool leaves_rubble(const Game& game) const;
    void on_destroy(Game& game);

    void bind_variables(VariableBinder& variable) {
        variable("invincible", unbreakable);
        variable("shopWall", is_shop_wall);
        if (object == oBlock) variable("cleanDeath", leaves_no_rubble);
        if (object == oTemple || object == oXocBlock) variable("treasure", embedded_gem);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), unbreakable, is_shop_wall, leaves_no_rubble, embedded_gem);
    }

protected:
    void create_rubble(Game& game, RubbleSprites rubble_sprites) const;
    /// Creates the rubble of Ice Caves ground and of the alien ship.
    void create_dark_rubble(Game& game) const;
    /// Creates three gold chunks and, if `with_nugget` is true, a nugget.
    void drop_gold(Game& game, bool with_nugget) const;
    /// Creates the rubble of a stone block, or gold in the City of Gold.
    void create_stone_rubble(Game& game) const;
    void drop_embedded_gems(Game& game, int count) const;

    /// Destroys a tree, trap or grave that is within the view margins and has no solid below it.
    Sleep destroy_if_unsupported(Game& game, int top_left_margin, int bottom_right_margin) {
        if (game.has_solid_at(x, y + cell_size)) return Sleep::until_terrain_changes;
        if (game.view.contains_instance(*this, top_left_margin, bottom_right_margin))
            game.destroy_instance(*this);
        return Sleep::until_in_view;
    }
};

static_assert(sizeof(Solid) <= 64,
              "most instances are solids, so sizeof(Solid) determines the cost of a copy");

/// Quirk: most constructed blocks skip oSolid's Destroy event, so spikes on them remain and water does not
/// drain.
struct BuiltBlock : Solid {
    void on_destroy(Game& game) const { create_rubble(game, tan_rubble); }
};

/// Removes the grass or moss in the cell above `block`, and with `rows` of 1, the roots in the cell below.
inline void remove_fringe(Game& game, const Instance& block, int rows = -1) {
    game.tiles.remove_tile(block_fringe_depth, block.x, block.y + rows * cell_size);
}

}  // namespace plumbline::engine
