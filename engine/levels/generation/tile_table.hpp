#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "gm/random.hpp"

namespace plumbline::engine {

struct TileCell;

enum class TileRequirement : std::uint8_t {
    none,
    no_solid,  ///< Skipped if the cell already contains a solid.
    shop,      ///< Valid only in a shop layout.
};

/// The rule for one symbol of a room layout.
struct TileRule {
    char symbol = 0;
    void (*build)(const TileCell&) = nullptr;
    TileRequirement requirement = TileRequirement::none;
    int odds = 0;  ///< If not 0, the tile is built with probability 1/odds.
};

/// The tile rules of a theme, in the order in which the game tests them on each cell until one is built.
///
/// The order matters because testing a rule with `odds` makes an RNG call, whatever the symbol of the cell. A
/// cell makes one call for each such rule before its own, and one for each later such rule if its own tile is
/// not built.
class TileTable {
public:
    constexpr TileTable(std::initializer_list<TileRule> tiles) { add_tiles(tiles); }

    /// Returns a copy with `tiles` appended.
    constexpr TileTable with_tiles(std::initializer_list<TileRule> tiles) const {
        TileTable extended = *this;
        extended.add_tiles(tiles);
        return extended;
    }
    /// Returns a copy with `tiles` appended. They are tested even if an earlier tile was built.
    constexpr TileTable with_unconditional_tiles(std::initializer_list<TileRule> tiles) const {
        TileTable extended = *this;
        for (Entry& entry : extended.entries_) entry.continues_if_built = entry.tile.symbol != 0;
        extended.add_tiles(tiles);
        return extended;
    }

    /// Returns the rule for `symbol`, or a rule whose symbol is 0 if the theme has none.
    constexpr const TileRule& operator[](char symbol) const { return get_entry(symbol).tile; }

    /// Makes the RNG calls for one cell, and calls `build` with the rule for `symbol` at its position in that
    /// sequence. `build` returns whether it built the tile.
    template <class Build>
    void try_tiles(char symbol, gm::Random& random, Build build) const {
        const Entry& entry = get_entry(symbol);
        random.skip_calls(entry.rng_calls_before);
        const bool should_build =
            entry.tile.build != nullptr && (entry.tile.odds == 0 || random.roll_one_in(entry.tile.odds));
        random.skip_calls(should_build && build(entry.tile) ? entry.rng_calls_if_built
                                                            : entry.rng_calls_if_not_built);
    }

private:
    struct Entry {
        TileRule tile;
        std::uint8_t rng_calls_before = 0, rng_calls_if_built = 0, rng_calls_if_not_built = 0;
        bool continues_if_built = false;
    };

    constexpr const Entry& get_entry(char symbol) const {
        return entries_[static_cast<unsigned char>(symbol) % entry_count];
    }

    constexpr void add_tiles(std::initializer_list<TileRule> tiles) {
        for (const TileRule& tile : tiles) {
            Entry& added = entries_[static_cast<unsigned char>(tile.symbol)];
            for (Entry& other : entries_) {
                if (tile.odds == 0 || &other == &added) continue;
                ++(other.tile.symbol == 0 ? other.rng_calls_before : other.rng_calls_if_not_built);
                if (other.continues_if_built) ++other.rng_calls_if_built;
            }
            added.tile = tile;
        }
    }

    static constexpr std::size_t entry_count = 128;
    std::array<Entry, entry_count> entries_{};
};

}  // namespace plumbline::engine
