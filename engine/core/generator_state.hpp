#pragma once

#include "gm/binary_serializer.hpp"

namespace plumbline::engine {

/// The level generator's state that persists between levels.
struct GeneratorState {
    /// Features that are generated at most once in a run.
    bool made_udjat_eye = false, made_market_entrance = false, made_black_market = false, made_moai = false;
    bool had_dark_level = false;  ///< In the current area.
    int market_odds = 160;        ///< The next eligible block hides the market door with probability 1/n.

    /// Properties of the next level, set by its entrance. `market_is_next` is never reset.
    bool market_is_next = false, city_of_gold = false, flooded = false, dark_allowed = false;

    void serialize(gm::BinarySerializer& serializer) {
        serializer(made_udjat_eye, made_market_entrance, made_black_market, made_moai, had_dark_level,
                   market_odds, market_is_next, city_of_gold, flooded, dark_allowed);
    }
};

}  // namespace plumbline::engine
