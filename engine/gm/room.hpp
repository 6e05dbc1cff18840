#pragma once

#include <cassert>
#include <concepts>
#include <span>
#include <utility>
#include <vector>

#include "gm/instance_store.hpp"
#include "gm/view.hpp"

namespace plumbline::gm {

/// The instances of a level, with the operations that change their positions, order, activation and sleep.
///
/// An instance can change only through a mutable reference. A query on a mutable room therefore wakes the
/// instance that it returns, and a query on a `const` room returns a `const` instance and leaves it asleep.
class Room : public InstanceStore {
public:
    Room() = default;
    Room(const Room& other) : InstanceStore() { *this = other; }

    int width = 672, height = 544;
    View view;

    // ---- Queries by bounding box

    auto* find_first_at(this auto& self, Object family, Real x, Real y) {
        return self.find_first_in(family, make_pixel_box(x, y));
    }
    auto* find_first_in(this auto& self, Object family, const Box& area, const Instance* except = nullptr) {
        return self.grant_access(self.search_boxes(family, area, except));
    }

    // ---- Queries by hit shape

    [[gnu::always_inline]] auto* find_first_covering(this auto& self, Object family, const Box& area) {
        const bool may_match = !terrain_objects.contains(family) || self.may_have_terrain_in(family, area);
        return self.grant_access(may_match ? self.search_covering(family, area, area) : nullptr);
    }
    auto* find_first_covering(this auto& self, Object family, const Box& area, const Instance* except) {
        return self.grant_access(self.search_covering(family, area, area, except));
    }
    /// Returns the first instance of `family` that `instance` would collide with at (x, y).
    auto* find_first_touching(this auto& self, Object family, const Instance& instance, Real x, Real y) {
        return self.grant_access(self.search_touching(family, instance, x, y));
    }

    // ---- Other queries

    Terrain get_terrain() const { return grid_.get_terrain(width, height); }
    auto* find_first(this auto& self, Object family) { return self.grant_access(self.search_first(family)); }
    auto* find_nearest(this auto& self, Object family, Real x, Real y) {
        return self.grant_access(self.search_nearest(family, x, y));
    }

    auto* find_instance(this auto& self, Handle handle) {
        Instance* instance = self.resolve_handle(handle);
        return self.grant_access(instance != nullptr && instance->is_active() ? instance : nullptr);
    }

    /// Calls `visit` for `family` in the runner's order, as GML's `with` does, excluding instances created
    /// during the loop.
    ///
    /// Quirk: the runner iterates over the index by position. If `visit` activates an instance, the index is
    /// rebuilt in sorted order during the loop, which may then skip some instances and visit others twice.
    template <class Visitor>
    void for_each_instance(Object family, Visitor visit) {
        const std::size_t begin = push_family(family);
        for (std::size_t i = begin, end = visit_stack_.size(); i < end; ++i) {
            const std::uint32_t index = index_version_;
            if (Instance& instance = arena_[visit_stack_[i].slot]; !instance.destroyed)
                visit(*grant_access(&instance));
            if (index != index_version_) sort_by_index(begin);
        }
        visit_stack_.resize(begin);
    }

    /// Calls `visit` for `family` in creation order. Valid only while the level is being built.
    template <class Visitor>
    void for_each_in_creation_order(Object family, Visitor visit) {
        const ObjectSet members = get_family(family) & registered_objects_;
        if (members.empty()) return;
        const std::size_t record_count = creation_order_.size();  // `visit` may append entries.
        for (std::size_t i = 0; i < record_count; ++i) {
            if (!members.contains(creation_order_[i].object)) continue;
            if (Instance& instance = arena_[creation_order_[i].slot]; !instance.destroyed) visit(instance);
        }
    }

    /// Calls `visit` for the indexed instances of `objects`, grouped by object. `visit` must not add an
    /// instance of `objects`. A visitor that takes a mutable reference wakes them.
    template <std::invocable<const Instance&> Visitor>
    [[gnu::always_inline]] void for_each_indexed(const ObjectSet& objects, Visitor visit) const {
        assert(!objects.intersects(unindexed_objects_) &&
               "static terrain is not indexed: use `for_each_instance`");
        objects.for_each_in(active_index_.get_present_objects(),
                            [&](Object object) { active_index_.for_each_instance(object, visit); });
    }
    template <class Visitor>
        requires(!std::invocable<Visitor, const Instance&>)
    void for_each_indexed(const ObjectSet& objects, Visitor visit) {
        for_each_indexed(objects,
                         [&](const Instance& instance) { visit(*grant_access(&arena_[instance.slot])); });
    }
    /// Like `for_each_indexed`, but skips the instances that are asleep when their turn comes.
    template <class Visitor>
    [[gnu::always_inline]] void for_each_awake(const ObjectSet& objects, Visitor visit) {
        objects.for_each_in(active_index_.get_awake_objects(), [&](Object object) {
            active_index_.for_each_instance(object, [&](Instance& instance) {
                if (!instance.is_asleep()) visit(instance);
            });
        });
    }

    // ---- Changes

    /// Returns the first of `serial_count` consecutive serials that no instance has had.
    Serial reserve_serials(std::size_t serial_count) {
        return std::exchange(last_serial_, last_serial_ + static_cast<Serial>(serial_count)) + 1;
    }
    void set_sprite(Instance& instance, Sprite sprite);
    void set_position(Instance& instance, Real x, Real y);
    /// Calls `move`, which may assign the position of the terrain `instance` directly. Queries do not find
    /// `instance` during the call.
    template <class Move>
    void move_terrain(Instance& instance, Move move) {
        const Box previous_box = remove_from_grid(instance);
        move();
        insert_into_grid(instance, previous_box);
    }
    void set_depth(Instance& instance, int depth) {
        if (instance.depth == depth) return;
        if (instance.depth == instance.sorted_depth) depth_changes_.push_back(instance.get_handle());
        instance.depth = static_cast<std::int16_t>(depth);
    }

    [[gnu::always_inline]] void wake_instance(Instance& instance) {
        if (instance.is_asleep()) [[unlikely]]
            end_sleep(instance);
    }
    void wake_all_instances();

    void activate_instances(const Box& region);
    void activate_instances(Object family);
    void activate_all_instances();
    void deactivate_instances(const ObjectSet& objects);

    /// Sorts the list stably by descending depth, as each draw stage does.
    void sort_by_depth();

    // ---- For traces

    /// Returns the instances that this step activated or deactivated, and the terrain that it created or
    /// changed.
    std::span<const Handle> get_changed_handles() const { return changed_handles_; }
    std::span<const Serial> get_removed_serials() const { return removed_serials_; }
    auto* find_including_inactive(this auto& self, Handle handle) {
        return self.grant_access(self.resolve_handle(handle));
    }

protected:
    struct SortEntry {
        ListOrder::Key key;
        Slot slot;
    };

    /// What wakes a sleeping instance, besides mutable access.
    struct WakeEvents {
        bool terrain_change = false;  ///< Terrain changes within one block.
        bool view_entry = false;      ///< The position comes within `View::max_activity_margin` of the view.
    };

    Room& operator=(const Room&) = default;

    bool may_sleep(const Instance& instance, bool waits_for_view) const {
        // The first activation pass deactivates most instances, so sleep would not last.
        if (view_region_.empty() || instance.destroyed) return false;
        return !waits_for_view || !watched_view_.contains(floor(instance.x), floor(instance.y));
    }
    /// Requires `may_sleep`. `box` is the bounding box of `instance`.
    void put_to_sleep(Instance& instance, const Box& box, WakeEvents events);
    /// Whether the view has moved since the last call of `wake_entering_view`.
    [[gnu::always_inline]] bool has_view_moved() const {
        return view.x - View::max_activity_margin != watched_view_.left ||
               view.y - View::max_activity_margin != watched_view_.top;
    }
    void wake_entering_view();

    /// Must be called once in every step.
    void apply_activation_plan(const ActivationPlan& plan);
    /// Returns the instance of the exempt `object` that would be first in the list after `plan` is applied.
    const Instance* find_first_after_plan(const ActivationPlan& plan, Object object) const;

    Serial get_last_serial() const { return last_serial_; }
    /// Continues the serial numbers of an earlier room.
    void set_last_serial(Serial serial) { last_serial_ = serial; }
    void serialize(BinarySerializer& serializer, Arena::InstanceTransfer transfer_instance);
    void begin_step();
    void register_instance(Instance& instance, Handle handle, Object object, Real x, Real y);
    void mark_destroyed(Instance& instance);
    /// Frees the destroyed instances. `get_size` returns the size in bytes of an object's instances.
    void remove_destroyed(std::size_t (*get_size)(Object));
    static void sort_entries(std::span<SortEntry> entries);
    /// Sorts `visit_stack_` from index `begin` to the end.
    void sort_visits(std::size_t begin) { sort_entries(std::span{visit_stack_}.subspan(begin)); }

    std::vector<SortEntry> visit_stack_;  ///< The instances of each loop in progress.
    ObjectSet reactivated_objects_;       ///< The objects with a reactivated instance.

private:
    class ActivationPass;

    struct CreationRecord {
        Object object;
        Slot slot;
    };

    /// The queues of an activation pass. They are empty between passes, and are members so that their
    /// capacity is reused.
    struct ActivationChanges {
        std::vector<SortEntry> to_deactivate, to_activate_in_view, to_make_exempt;
        /// Instances that an exemption reactivates, but that cannot become exempt until they have been
        /// sorted.
        std::vector<SortEntry> to_activate_outside, to_keep_outside;
    };

    [[gnu::always_inline]] Instance* grant_access(Instance* instance) {
        if (instance != nullptr) wake_instance(*instance);
        return instance;
    }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): constness selects the overload.
    const Instance* grant_access(const Instance* instance) const { return instance; }
    void end_sleep(Instance& instance);
    /// Must be called when `terrain` changes for queries, with each bounding box that it has or had.
    void wake_near_terrain(const Instance& terrain);

    std::size_t push_family(Object family);
    void sort_by_index(std::size_t begin);

    Box remove_from_grid(Instance& instance);
    void insert_into_grid(Instance& instance, const Box& previous_box);
    void mark_changed(Instance& instance);
    template <class Predicate>
    void activate_matching(const Box& area, Predicate predicate);
    void activate_instance(Instance& instance);
    void deactivate_instance(Instance& instance);
    void rebuild_index();

    Box view_region_;  // From the last plan, as is `exempt_regions_`.
    std::array<Box, max_exempt_regions> exempt_regions_{};
    // No instance that waits for the view has its position in this box.
    Box watched_view_ = View{}.get_expanded_box(View::max_activity_margin);
    int exempt_count_ = 0;
    ActivationChanges changes_;
    std::uint32_t index_version_ = 0;
    std::vector<CreationRecord> creation_order_;     // Cleared by the first activation pass.
    std::vector<Handle> pending_activation_checks_;  // The next activation pass checks these at any position.
    std::vector<Handle> depth_changes_;
    ObjectSet unsorted_objects_,
        previously_unsorted_objects_;  // The objects whose group in `active_index_` may be out of order.
    std::vector<Slot> pending_removals_;
    std::vector<Handle> changed_handles_;
    std::vector<Serial> removed_serials_;
};

}  // namespace plumbline::gm
