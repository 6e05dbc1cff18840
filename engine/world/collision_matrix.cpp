#include "world/collision_matrix.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "core/event_table.hpp"

namespace plumbline::engine {

[[gnu::cold, gnu::noinline]] CollisionMatrix::CollisionMatrix() {
    constexpr ObjectSet all_objects = ObjectSet::from_predicate([](Object) { return true; });
    constexpr ObjectSet bulk_terrain = get_families({oSolid, oWater});
    all_objects.for_each([&](Object object) {
        const EventTable& event_table = get_event_table(object);
        if (event_table.moves_into_solids) solid_colliders.add(object);
        if (event_table.collision_targets.empty() && bulk_terrain.contains(object))
            passive_objects.add(object);
        event_table.collision_targets.for_each([&](Object other) {
            partners[to_index(object)].add(other);
            partners[to_index(other)].add(object);
        });
    });

    const ObjectSet colliding_objects = ~passive_objects & ObjectSet::from_predicate([&](Object object) {
        return !partners[to_index(object)].empty();
    });
    std::vector<ObjectSet> class_partners;
    colliding_objects.for_each([&](Object object) {
        assert(!terrain_objects.contains(object) || get_event_table(object).is_polled ||
               get_event_table(object).construct_instance == nullptr);
        const ObjectSet& object_partners = partners[to_index(object)];
        const auto class_number = static_cast<std::size_t>(
            std::ranges::find(class_partners, object_partners) - class_partners.begin());
        if (class_number == class_partners.size()) class_partners.push_back(object_partners);
        Filter& filter = filters[to_index(object)];
        filter.class_index = static_cast<std::uint8_t>(class_number % class_count);
        object_partners.for_each([&](Object partner) {
            if (passive_objects.contains(partner)) {
                filter.passive_layers |= get_layer_info(partner).query_layer;
            } else {
                filters[to_index(partner)].partner_classes |= ClassMask{1} << filter.class_index;
            }
        });
    });
}

}  // namespace plumbline::engine
