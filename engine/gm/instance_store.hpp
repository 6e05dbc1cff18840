#pragma once

#include <cassert>
#include <span>
#include <utility>
#include <vector>

#include "gm/active_instance_index.hpp"
#include "gm/arena.hpp"
#include "gm/grid.hpp"
#include "gm/list_order.hpp"
#include "gm/sleep_index.hpp"

namespace plumbline::gm {

/// The instances of a room and their indexes, with the queries that change nothing. `Room` keeps the indexes
/// up to date.
///
/// Every query takes a family, which is an object and its descendants, and considers only active instances.
/// If several instances match, the query returns the first in the runner's order.
class InstanceStore {
public:
    // ---- Tests of an area

    [[gnu::always_inline]] bool has_instance_at(Object family, Real x, Real y) const {
        if (!terrain_objects.contains(family))
            return may_exist(family) && has_dynamic_in(family, make_pixel_box(x, y));
        return is_layer_used(family) && test_terrain(family, grid_.get_point_coverage(x, y), [&] {
                   return search_boxes(family, make_pixel_box(x, y));
               });
    }
    [[gnu::always_inline]] bool has_instance_in(Object family, const Box& area) const {
        if (terrain_objects.contains(family))
            return is_layer_used(family) && test_terrain(family, grid_.get_area_coverage(area),
                                                         [&] { return search_boxes(family, area); });
        return may_exist(family) && has_dynamic_in(family, area);
    }

    /// Whether a terrain instance has its bounding box in `box_area` and a pixel in `area`.
    [[gnu::always_inline]] bool has_terrain_covering(Object family, const Box& box_area,
                                                     const Box& area) const {
        assert(terrain_objects.contains(family));
        return may_have_terrain_in(family, box_area) && search_covering(family, box_area, area) != nullptr;
    }
    /// Whether terrain has a pixel in `area`. Most terrain fills its cell, so this is usually one lookup.
    [[gnu::always_inline]] bool has_terrain_covering(Object family, const Box& area) const {
        assert(terrain_objects.contains(family));
        return test_terrain(family, grid_.get_area_coverage(area),
                            [&] { return search_covering(family, area, area); });
    }

    // ---- Counts and loops

    /// False only if no terrain of the family is in `area`.
    [[gnu::always_inline]] bool may_have_terrain_in(Object family, const Box& area) const {
        return is_layer_used(family) &&
               (grid_.get_area_coverage(area).get_touched_layers() & get_layer_info(family).query_layer) != 0;
    }
    /// False only if the family has no active instance.
    [[gnu::always_inline]] bool may_exist(Object family) const {
        return get_family(family).intersects(active_index_.get_present_objects()) ||
               (terrain_objects.contains(family) && get_family(family).intersects(unindexed_objects_));
    }
    [[gnu::always_inline]] int count_instances(Object family) const {
        int instance_count = 0;
        scan_indexed(get_family(family), [&](const Instance&) { ++instance_count; });
        return instance_count;
    }

    /// Calls `visit` for each active instance that is not terrain. `visit` must not add instances.
    template <class Visitor>
    void for_each_dynamic(Visitor visit) const {
        static constexpr ObjectSet dynamic_objects = ~terrain_objects;
        scan_indexed(dynamic_objects, [&](const Instance& instance) { visit(instance); });
    }
    /// Like `for_each_dynamic`, but in unspecified order, and may skip instances whose position is outside
    /// `area`.
    template <class Visitor>
    void for_each_dynamic_near(const Box& area, Visitor visit) const {
        scan_instances(active_index_.get_awake_dynamic_instances(),
                       [&](const Instance& instance) { visit(instance); });
        sleep_index_.for_each_near(SleepIndex::dynamic, area, [&](const SleepIndex::Entry& entry) {
            visit(std::as_const(arena_[entry.slot]));
        });
    }
    /// Returns an upper bound on the number of instances that `for_each_dynamic` visits.
    std::size_t get_dynamic_count() const {
        return active_index_.get_awake_dynamic_instances().size() + active_index_.get_sleeping_count();
    }

    /// Calls `visit` once for every instance, active or inactive, in unspecified order.
    template <class Visitor>
    void for_each_existing(Visitor visit) const {
        for_each_existing_in(registered_objects_, visit);
    }
    template <class Visitor>
    void for_each_existing_in(const ObjectSet& objects, Visitor visit) const {
        if (!objects.intersects(registered_objects_)) return;
        grid_.for_each_once(arena_, objects, [&](const Instance& instance) {
            if (!instance.destroyed) visit(instance);
        });
        for_each_dynamic([&](const Instance& instance) {
            if (objects.contains(instance.object)) visit(instance);
        });
    }

    // ---- For drawing

    const ListOrder& get_list_order() const { return order_; }
    /// Returns the active instances of the indexed `family` in the order in which `for_each_instance` visits
    /// them.
    std::vector<const Instance*> list_instances(Object family) const;

protected:
    InstanceStore() = default;
    InstanceStore& operator=(const InstanceStore&) = default;

    Instance* resolve_handle(Handle handle) const {
        return handle && arena_[handle.slot].serial == handle.serial ? &arena_[handle.slot] : nullptr;
    }
    Instance* search_first(Object family) const;
    Instance* search_nearest(Object family, Real x, Real y) const;
    Instance* search_boxes(Object family, const Box& area, const Instance* except = nullptr) const;
    Instance* search_touching(Object family, const Instance& instance, Real x, Real y) const;
    Instance* search_covering(Object family, const Box& box_area, const Box& area,
                              const Instance* except = nullptr) const;

    template <class Visitor>
    [[gnu::always_inline]] void scan_instances(std::span<Instance* const> instances, Visitor&& visit) const {
        [[maybe_unused]] const Serial initial_serial = last_serial_;
        for (Instance* instance : instances) {
            if (!instance->destroyed) visit(*instance);
            assert(last_serial_ == initial_serial &&
                   "a visitor that creates instances needs `for_each_instance`");
        }
    }

    /// A faster `for_each_indexed`, for a `visit` that creates and activates nothing.
    template <class Visitor>
    [[gnu::always_inline]] void scan_indexed(const ObjectSet& objects, Visitor visit) const {
        assert(!objects.intersects(unindexed_objects_) && "static terrain is not indexed");
        objects.for_each_in(active_index_.get_present_objects(), [&](Object object) {
            scan_instances(active_index_.get_instances(object), visit);
        });
    }

    /// Calls `visit` for the active instances of the dynamic `family` that may overlap `area`.
    template <class Visitor>
    [[gnu::always_inline]] void scan_dynamic_near(Object family, const Box& area, Visitor visit) const {
        const ObjectSet& members = get_family(family);
        members.for_each_in(active_index_.get_awake_objects(), [&](Object object) {
            scan_instances(active_index_.get_instances(object), [&](Instance& instance) {
                if (!instance.is_asleep()) visit(instance);
            });
        });
        if (!members.intersects(active_index_.get_sleeping_objects())) return;
        sleep_index_.for_each_near(SleepIndex::dynamic, area, [&](const SleepIndex::Entry& entry) {
            if (members.contains(entry.object)) visit(arena_[entry.slot]);
        });
    }

    /// Calls `visit` for the active instances of `family` that may overlap `area`. Terrain may be visited
    /// more than once.
    template <class Visitor>
    void for_each_candidate(Object family, const Box& area, const Instance* except, Visitor visit) const {
        const Slot excluded_slot = except != nullptr ? except->slot : 0;
        if (!terrain_objects.contains(family)) {
            return scan_dynamic_near(family, area, [&](Instance& instance) {
                if (&instance != except) visit(instance);
            });
        }
        grid_.for_each_near(area, [&](Slot slot) {
            if (slot == excluded_slot) return;
            if (Instance& instance = arena_[slot]; instance.is_a(family) && instance.is_active())
                visit(instance);
        });
    }

    /// Calls `visit` for the active instances of `family` in unspecified order. Terrain may be visited more
    /// than once.
    template <class Visitor>
    void for_each_unordered(Object family, Visitor visit) const {
        if (!get_family(family).intersects(unindexed_objects_))
            return scan_indexed(get_family(family), visit);
        grid_.for_each_on_layer(get_layer_info(family).query_layer, [&](Slot slot) {
            if (Instance& instance = arena_[slot]; instance.is_a(family) && instance.is_active())
                visit(instance);
        });
    }

    Arena arena_;
    Grid grid_;
    ActiveInstanceIndex active_index_{arena_};
    SleepIndex sleep_index_;
    ListOrder order_;
    Serial last_serial_ = 0;
    ObjectSet registered_objects_;
    ObjectSet unindexed_objects_;  // The registered objects that `active_index_` omits.

private:
    /// False only if the room has never had terrain of `family`. Nearly every room uses the first layer, so
    /// the test would be wasted on it.
    [[gnu::always_inline]] bool is_layer_used(Object family) const {
        return family == layered_families.front() ||
               (grid_.get_used_layers() & get_layer_info(family).query_layer) != 0;
    }

    /// Calls `search` only if the layer bits in `coverage` do not determine the result.
    template <class Search>
    [[gnu::always_inline]] static bool test_terrain(Object family, Grid::Coverage coverage, Search search) {
        const LayerInfo& layer_info = get_layer_info(family);
        const LayerMask filled =
            layer_info.is_exact ? coverage.get_filled_layers() & layer_info.query_layer : 0;
        if ((coverage.get_touched_layers() & layer_info.query_layer) != filled) [[unlikely]]
            return search() != nullptr;
        return filled != 0;
    }

    [[gnu::always_inline]] bool has_dynamic_in(Object family, const Box& area) const {
        bool found = false;
        scan_dynamic_near(family, area,
                          [&](const Instance& instance) { found = found || overlaps_box(instance, area); });
        return found;
    }

    template <class Matches>
    Instance* search_area(Object family, const Box& area, const Instance* except, Matches matches) const;
    Instance* select_earlier(Instance* best, Instance& other) const;
};

}  // namespace plumbline::gm
