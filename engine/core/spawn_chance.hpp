#pragma once

#include <initializer_list>
#include <span>

#include "core/game.hpp"

namespace plumbline::engine {

/// An object that spawns with probability 1/`odds`, at offset (x, y) from the spawn position.
struct SpawnChance {
    Object object;
    int odds;
    int x = 0, y = 0;
    bool allowed = true;

    /// The game makes the RNG call even if `condition` is false.
    constexpr SpawnChance allow_if(bool condition) const { return {object, odds, x, y, condition}; }
};

/// Makes one RNG call for each of `chances` in order. Returns the first that succeeds and is allowed, or
/// null.
inline const SpawnChance* roll_first_success(Random& random, std::span<const SpawnChance> chances) {
    for (const SpawnChance& chance : chances) {
        if (random.roll_one_in(chance.odds) && chance.allowed) return &chance;
    }
    return nullptr;
}

/// Creates the object of the first successful chance. Returns null if none succeeds.
inline Instance* spawn_first_success(Game& game, Real x, Real y, std::initializer_list<SpawnChance> chances) {
    const SpawnChance* selected = roll_first_success(game.random, chances);
    return selected != nullptr ? &game.create_instance(selected->object, x + selected->x, y + selected->y)
                               : nullptr;
}

}  // namespace plumbline::engine
