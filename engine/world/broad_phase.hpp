#pragma once

#include <span>
#include <utility>
#include <vector>

#include "gm/shape.hpp"
#include "world/collision_matrix.hpp"

namespace plumbline::engine {

class Simulation;

/// Finds the pairs of partner objects that have instances with overlapping bounding boxes. It visits only
/// awake instances: `Game::request_sleep` ensures that no sleeping instance overlaps a partner that is asleep
/// or passive.
///
/// The members are caches, so they are neither saved nor hashed.
class BroadPhase {
public:
    using ObjectPair = std::pair<Object, Object>;  ///< The lower object is first.

    /// Returns the pairs in ascending order. The span is valid until the next call.
    std::span<const ObjectPair> find_pairs(const Simulation& game);

private:
    using ClassMask = CollisionMatrix::ClassMask;

    /// An awake instance, in the linked list of its class.
    struct Collider {
        gm::Box box;
        Object object;
        int next_index;  ///< -1 ends the list.
    };

    void update_sleeping_classes(const Simulation& game);
    void find_sleeping_partners(const Simulation& game, Object object, const gm::Box& box);
    void find_passive_partners(const Simulation& game, Object object, const gm::Box& box);
    void add_if_partners(Object a, Object b);

    std::vector<ObjectPair> pairs_;
    std::vector<Collider> colliders_;
    gm::ObjectSet sleeping_objects_;  // The set for which `sleeping_classes_` was computed.
    ClassMask sleeping_classes_ = 0;
};

}  // namespace plumbline::engine
