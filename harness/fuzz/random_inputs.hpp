#pragma once

#include <cstdint>
#include <vector>

#include "formats/scenario/scenario.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {

/// A short pattern of button presses that imitates a human player.
enum class Move : std::uint8_t {
    walk,
    jump_forward,
    swim,
    glide,
    fly,
    climb,
    crawl,
    look,
    back_and_forth,
    whip,
    carry,
    open,
    pick_up,
    use_held_item,
    put_down,
    throw_bomb,
    throw_rope,
    switch_item,
    pay,
    idle,
    random_buttons,
    enter_door,         ///< Chosen only if preferred, because it idles through a transition.
    put_down_and_whip,  ///< Chosen only if preferred.
};

/// The moves that suit a scenario's level.
struct InputProfile {
    std::vector<Move> initial_moves{};    ///< Performed first, in order.
    std::vector<Move> preferred_moves{};  ///< Weighted higher than other moves.
};

/// Generates `step_count` steps of presses from a sequence of random moves. Consecutive moves may overlap.
std::vector<Press> generate_random_inputs(int step_count, const InputProfile& profile, RandomGenerator& rng);

}  // namespace plumbline::fuzz
