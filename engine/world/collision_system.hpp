#pragma once

#include <utility>
#include <vector>

#include "world/broad_phase.hpp"

namespace plumbline::engine {

class Simulation;

/// The collision stage. The runner tests every pair of objects of which one has an event for the other,
/// ordered by the lower object and then the higher, and tests each pair's instances in index order.
///
/// The members hold no state between steps, so they are neither saved nor hashed.
class CollisionSystem {
public:
    /// Must be called at the start of a step.
    static void record_start_positions(Simulation& game);
    /// Detects collisions and runs their events.
    void run_stage(Simulation& game);

private:
    using Contact = std::pair<gm::Slot, gm::Slot>;

    void collide_indexed(Simulation& game, Object first, Object second);
    void collide_with_terrain(Simulation& game, Object indexed_object, Object terrain_object);
    bool collide_instances(Simulation& game, gm::Instance& first, gm::Instance& second);
    static void restore_start_position(Simulation& game, gm::Instance& instance);

    BroadPhase broad_phase_;
    bool are_pairs_stale_ = false;  // An event has moved or created an instance since the broad phase.
    std::vector<Contact> contacts_;
};

}  // namespace plumbline::engine
