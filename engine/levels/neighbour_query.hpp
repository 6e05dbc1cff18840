#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// Queries the cells adjacent to an instance that has integer coordinates.
class NeighbourQuery {
public:
    NeighbourQuery(const Game& game, const Instance& block)
        : game_(game), x_(floor(block.x)), y_(floor(block.y)) {}

    [[gnu::always_inline]] bool has_at(Object family, int columns, int rows) const {
        return game_.has_instance_at(family, x_ + columns * cell_size, y_ + rows * cell_size);
    }
    [[gnu::always_inline]] bool has_above(Object family) const { return has_at(family, 0, -1); }
    [[gnu::always_inline]] bool has_below(Object family) const { return has_at(family, 0, 1); }
    bool is_on_top_row() const { return y_ == 0; }

private:
    const Game& game_;
    int x_, y_;
};

}  // namespace plumbline::engine
