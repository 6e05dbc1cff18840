#include "world/broad_phase.hpp"

#include <algorithm>
#include <bit>

#include "world/simulation.hpp"

namespace plumbline::engine {

[[gnu::noinline]] void BroadPhase::add_if_partners(Object a, Object b) {
    if (!get_collision_matrix().partners[to_index(a)].contains(b)) return;
    const ObjectPair pair = std::minmax(a, b);
    const auto position = std::ranges::lower_bound(pairs_, pair);
    if (position == pairs_.end() || *position != pair) pairs_.insert(position, pair);
}

[[gnu::noinline]] void BroadPhase::update_sleeping_classes(const Simulation& game) {
    sleeping_objects_ = game.active_index_.get_sleeping_objects();
    sleeping_classes_ = 0;
    const CollisionMatrix& matrix = get_collision_matrix();
    sleeping_objects_.for_each([&](Object object) {
        const CollisionMatrix::Filter& filter = matrix.filters[to_index(object)];
        sleeping_classes_ |= ClassMask{filter.partner_classes != 0} << filter.class_index;
    });
}

[[gnu::always_inline]] inline void BroadPhase::find_sleeping_partners(const Simulation& game, Object object,
                                                                      const Box& box) {
    game.sleep_index_.for_each_near(SleepIndex::all, box, [&](const SleepIndex::Entry& other) {
        if (other.box.overlaps(box)) add_if_partners(object, other.object);
    });
}

[[gnu::noinline]] void BroadPhase::find_passive_partners(const Simulation& game, Object object,
                                                         const Box& box) {
    const ObjectSet& passive_objects = get_collision_matrix().passive_objects;
    game.grid_.for_each_near(box, [&](Slot slot) {
        const Instance& block = game.arena_[slot];
        if (passive_objects.contains(block.object) && block.is_active() &&
            get_bounding_box(block).overlaps(box))
            add_if_partners(object, block.object);
    });
}

std::span<const BroadPhase::ObjectPair> BroadPhase::find_pairs(const Simulation& game) {
    const CollisionMatrix& matrix = get_collision_matrix();
    const ActiveInstanceIndex& index = game.active_index_;
    if (sleeping_objects_ != index.get_sleeping_objects()) update_sleeping_classes(game);
    pairs_.clear();
    colliders_.clear();
    ClassMask visited_classes = 0;
    std::array<int, CollisionMatrix::class_count> list_heads;  // Only those of `visited_classes` are set.
    const auto visit_instance = [&] [[gnu::always_inline]] (const Instance& instance) {
        const CollisionMatrix::Filter& filter = matrix.filters[to_index(instance.object)];
        if ((filter.partner_classes | filter.passive_layers) == 0) return;
        const Box box = get_bounding_box(instance);
        if ((filter.partner_classes & sleeping_classes_) != 0)
            find_sleeping_partners(game, instance.object, box);
        if (filter.passive_layers != 0 &&
            (game.grid_.get_area_coverage(box).get_touched_layers() & filter.passive_layers) != 0)
            find_passive_partners(game, instance.object, box);
        for (ClassMask classes = filter.partner_classes & visited_classes; classes != 0;
             classes &= classes - 1) {
            for (int next = list_heads[static_cast<std::size_t>(std::countr_zero(classes))]; next >= 0;) {
                const Collider& other = colliders_[static_cast<std::size_t>(next)];
                if (other.box.overlaps(box)) add_if_partners(instance.object, other.object);
                next = other.next_index;
            }
        }
        const ClassMask class_bit = ClassMask{1} << filter.class_index;
        const int next_index = (visited_classes & class_bit) != 0 ? list_heads[filter.class_index] : -1;
        list_heads[filter.class_index] = static_cast<int>(colliders_.size());
        colliders_.push_back({box, instance.object, next_index});
        visited_classes |= class_bit;
    };
    for (const Instance* instance : index.get_awake_dynamic_instances()) visit_instance(*instance);
    for (const Instance* instance : index.get_awake_terrain_instances()) visit_instance(*instance);
    return pairs_;
}

}  // namespace plumbline::engine
