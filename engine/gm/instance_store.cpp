#include "gm/instance_store.hpp"

#include <algorithm>

namespace plumbline::gm {

Instance* InstanceStore::select_earlier(Instance* best, Instance& other) const {
    return best == nullptr || order_.get_index_key(other) < order_.get_index_key(*best) ? &other : best;
}

template <class Matches>
Instance* InstanceStore::search_area(Object family, const Box& area, const Instance* except,
                                     Matches matches) const {
    Instance* best = nullptr;
    for_each_candidate(family, area, except, [&](Instance& instance) {
        if (&instance != best && matches(instance)) best = select_earlier(best, instance);
    });
    return best;
}

Instance* InstanceStore::search_boxes(Object family, const Box& area, const Instance* except) const {
    return search_area(family, area, except,
                       [&](const Instance& instance) { return overlaps_box(instance, area); });
}

Instance* InstanceStore::search_covering(Object family, const Box& box_area, const Box& area,
                                         const Instance* except) const {
    return search_area(family, box_area, except, [&](const Instance& instance) {
        return overlaps_box(instance, box_area) && shape_intersects_area(instance, area);
    });
}

Instance* InstanceStore::search_touching(Object family, const Instance& instance, Real x, Real y) const {
    if (instance.destroyed) return nullptr;
    ExtendedInstance moved;
    static_cast<Instance&>(moved) = instance;
    if (instance.rotated) moved.angle = static_cast<const ExtendedInstance&>(instance).angle;
    moved.x = x;
    moved.y = y;
    const Box box = get_bounding_box(moved);
    return search_area(family, box, &instance, [&](const Instance& other) {
        return overlaps_box(other, box) && shapes_intersect(moved, other);
    });
}

Instance* InstanceStore::search_first(Object family) const {
    Instance* best = nullptr;
    for_each_unordered(family, [&](Instance& instance) { best = select_earlier(best, instance); });
    return best;
}

Instance* InstanceStore::search_nearest(Object family, Real x, Real y) const {
    if (!may_exist(family)) return nullptr;
    Instance* best = nullptr;
    double min_squared_distance = 1e10;
    for_each_unordered(family, [&](Instance& instance) {
        const Real dx = instance.x - x;
        const Real dy = instance.y - y;
        const double squared = (dx * dx + dy * dy).to_double();
        if (squared > min_squared_distance) return;
        best = squared < min_squared_distance ? &instance : select_earlier(best, instance);
        min_squared_distance = squared;
    });
    return best;
}

std::vector<const Instance*> InstanceStore::list_instances(Object family) const {
    std::vector<const Instance*> instances;
    scan_indexed(get_family(family), [&](const Instance& instance) { instances.push_back(&instance); });
    std::ranges::sort(instances, {},
                      [&](const Instance* instance) { return order_.get_index_key(*instance); });
    return instances;
}

}  // namespace plumbline::gm
