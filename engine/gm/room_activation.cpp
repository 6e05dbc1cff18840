// Activating and deactivating instances.
#include <algorithm>
#include <tuple>
#include <utility>

#include "gm/room.hpp"

namespace plumbline::gm {

static_assert(max_exemptions <= 16, "`Instance::exemption` has four bits");

/// Applies one `ActivationPlan`.
///
/// The runner moves every instance outside the view region to the inactive list, and then appends some to the
/// active list again. This class visits only the instances for which the result differs from the previous
/// step. Instances that an exemption reactivates in every step are `ActivationState::exempt`, and `ListOrder`
/// moves them as a group. `tests/activation_test.cpp` compares the result with a naive list implementation.
class Room::ActivationPass {
public:
    ActivationPass(Room& room, const ActivationPlan& plan)
        : room_(room),
          plan_(plan),
          inner_view_bounds_(get_inner_bounds(plan.view_region)),
          changes_(room.changes_) {}

    /// Returns whether any instance was moved between the lists.
    bool run() {
        find_changes();
        if (has_changes_) {
            apply_changes();
            return true;
        }
        if (room_.exempt_count_ == 0) return false;
        for (ExemptionIndex exemption = 0; exemption < max_exemptions; ++exemption)
            room_.order_.move_exempt_to_end(exemption);
        return true;
    }

private:
    // ---- Detecting changes

    void find_changes() {
        for (const Handle handle : room_.pending_activation_checks_) {
            if (Instance* instance = room_.resolve_handle(handle)) check_instance(*instance);
        }
        room_.pending_activation_checks_.clear();
        room_.scan_instances(room_.active_index_.get_awake_dynamic_instances(),
                             [&](Instance& instance) { check_instance(instance); });
        room_.sleep_index_.for_each(SleepIndex::new_since_plan,
                                    [&](const SleepIndex::Entry& entry) { check_sleeping(entry); });
        room_.sleep_index_.clear_subset(SleepIndex::new_since_plan);

        const Box view_before = std::exchange(room_.view_region_, plan_.view_region);
        const bool is_first_pass = view_before.empty();
        if (is_first_pass) {
            check_all_instances();
        } else {
            check_region_edges(view_before, plan_.view_region, Box{});
        }
        const Box always_in_view = view_before & plan_.view_region;
        for (std::size_t i = 0; i < plan_.regions.size(); ++i) {
            const Box& region = plan_.regions[i].box;
            if (region == room_.exempt_regions_[i]) continue;
            const Box before = std::exchange(room_.exempt_regions_[i], region);
            if (!is_first_pass && !always_in_view.contains(before | region))
                check_region_edges(before, region, always_in_view);
        }
    }

    [[gnu::noinline]] void check_all_instances() {
        room_.grid_.for_each_once(room_.arena_, room_.registered_objects_,
                                  [&](Instance& instance) { check_instance(instance); });
        room_.creation_order_.clear();
    }

    /// Checks the sleeping instances and the grid's instances that a region's edges crossed between `from`
    /// and `to`. Those in `unaffected` may be skipped.
    void check_region_edges(const Box& from, const Box& to, const Box& unaffected) {
        if (from == to) return;
        const auto check_area = [&](const Box& area) {
            room_.grid_.for_each_near_excluding(area, unaffected,
                                                [&](Slot slot) { check_instance(room_.arena_[slot]); });
        };
        if (from.empty() || to.empty()) {
            room_.sleep_index_.for_each(SleepIndex::dynamic,
                                        [&](const SleepIndex::Entry& entry) { check_sleeping(entry); });
            return check_area(from.empty() ? to : from);
        }
        room_.grid_.for_each_swept_strip(from, to, check_area);
        room_.sleep_index_.for_each_swept(SleepIndex::dynamic, from, to, [&](const SleepIndex::Entry& entry) {
            if (entry.box.overlaps(from) != entry.box.overlaps(to)) check_sleeping(entry);
        });
    }

    [[gnu::noinline]] void check_sleeping(const SleepIndex::Entry& entry) {
        check_instance(room_.arena_[entry.slot]);
    }

    [[gnu::always_inline]] void check_instance(Instance& instance) {
        if (instance.activation_state != ActivationState::active || !inner_view_bounds_.contains(instance))
            check_bounding_box(instance);
    }

    [[gnu::always_inline]] void check_bounding_box(Instance& instance) {
        const Box box = get_bounding_box(instance);
        if (box.overlaps(plan_.view_region)) {
            if (instance.activation_state != ActivationState::active) handle_in_view(instance);
            return;
        }
        const ExemptionIndex exemption = plan_.find_exemption(instance.object, box);
        if (exemption == not_exempt) {
            if (instance.activation_state != ActivationState::inactive)
                queue_change(instance, changes_.to_deactivate);
        } else if (instance.activation_state != ActivationState::exempt || instance.exemption != exemption) {
            handle_exempt(instance, exemption);
        }
    }

    void handle_in_view(Instance& instance) {
        if (instance.activation_state == ActivationState::inactive)
            queue_change(instance, changes_.to_activate_in_view);
        if (!instance.destroyed) end_exemption(instance);
    }

    void handle_exempt(Instance& instance, ExemptionIndex exemption) {
        if (instance.queued || instance.destroyed) return;
        end_exemption(instance);
        instance.exemption = exemption;
        if (instance.activation_state == ActivationState::inactive)
            return queue_change(instance, changes_.to_activate_outside);
        queue_change(instance, room_.order_.was_appended_since_sort(instance) ? changes_.to_keep_outside
                                                                              : changes_.to_make_exempt);
    }

    [[gnu::noinline]] void queue_change(Instance& instance, std::vector<SortEntry>& changes) {
        if (instance.queued || instance.destroyed) return;
        changes.push_back({room_.order_.get_list_key(instance), instance.slot});
        instance.queued = has_changes_ = true;
    }

    void end_exemption(Instance& instance) {
        if (instance.activation_state != ActivationState::exempt) return;
        room_.order_.keep_exempt_sequence(instance);
        instance.activation_state = ActivationState::active;
        --room_.exempt_count_;
        room_.unsorted_objects_.add(instance.object);
    }

    // ---- Applying changes, in the runner's order

    void apply_changes() {
        const std::array queues{&changes_.to_deactivate, &changes_.to_activate_in_view,
                                &changes_.to_make_exempt, &changes_.to_activate_outside,
                                &changes_.to_keep_outside};
        for (std::vector<SortEntry>* queue : queues) {
            sort_entries(*queue);
            for (const SortEntry& change : *queue) get_instance(change).queued = false;
        }
        for (const SortEntry& change : changes_.to_deactivate)
            room_.deactivate_instance(get_instance(change));
        for (const SortEntry& change : changes_.to_activate_in_view)
            room_.activate_instance(get_instance(change));
        make_exempt(changes_.to_make_exempt);
        for (ExemptionIndex exemption = 0; exemption < max_exemptions; ++exemption)
            apply_exemption(exemption);
        for (std::vector<SortEntry>* queue : queues) queue->clear();
    }

    /// The runner's inactive list holds the previously inactive instances first, and then the newly
    /// deactivated ones in list order.
    void apply_exemption(ExemptionIndex exemption) {
        for (const SortEntry& change : changes_.to_activate_outside) {
            Instance& instance = get_instance(change);
            if (instance.exemption != exemption) continue;
            room_.activate_instance(instance);
            room_.pending_activation_checks_.push_back(instance.get_handle());
        }
        room_.order_.move_exempt_to_end(exemption);
        for (const SortEntry& change : changes_.to_keep_outside) {
            Instance& instance = get_instance(change);
            if (instance.exemption != exemption) continue;
            room_.order_.move_to_end(instance);
            room_.pending_activation_checks_.push_back(instance.get_handle());
            room_.unsorted_objects_.add(instance.object);
        }
    }

    /// Each instance keeps its order relative to the instances that are already exempt.
    void make_exempt(std::span<const SortEntry> changes) {
        const auto exempt = [&](Instance& instance) {
            instance.activation_state = ActivationState::exempt;
            ++room_.exempt_count_;
            room_.unsorted_objects_.add(instance.object);
        };
        for (std::size_t i = changes.size(); i-- > 0;) {
            Instance& instance = get_instance(changes[i]);
            if (!room_.order_.precedes_exempt_instances(instance)) continue;
            room_.order_.move_to_front_of_ties(instance);
            exempt(instance);
        }
        for (const SortEntry& change : changes) {
            Instance& instance = get_instance(change);
            if (instance.activation_state == ActivationState::exempt) continue;
            room_.order_.move_to_back_of_ties(instance);
            exempt(instance);
        }
    }

    Instance& get_instance(const SortEntry& change) const { return room_.arena_[change.slot]; }

    Room& room_;
    const ActivationPlan& plan_;
    CenteredBounds inner_view_bounds_;
    ActivationChanges& changes_;
    bool has_changes_ = false;
};

void Room::apply_activation_plan(const ActivationPlan& plan) {
    if (ActivationPass{*this, plan}.run() || plan.forces_index_rebuild) rebuild_index();
}

const Instance* Room::find_first_after_plan(const ActivationPlan& plan, Object object) const {
    const Instance* first = nullptr;
    const auto get_sort_key = [&](const Instance& instance) {
        const Box box = get_bounding_box(instance);
        const bool is_in_view = box.overlaps(plan.view_region);
        return std::tuple{is_in_view ? 0 : 1 + plan.find_exemption(object, box),
                          order_.get_list_key(instance)};
    };
    for_each_indexed(get_family(object), [&](const Instance& instance) {
        if (first == nullptr || get_sort_key(instance) < get_sort_key(*first)) first = &instance;
    });
    return first;
}

void Room::activate_instances(const Box& region) {
    if (view_region_.contains(region)) return;
    activate_matching(region,
                      [&](const Instance& instance) { return get_bounding_box(instance).overlaps(region); });
}

void Room::activate_instances(Object family) {
    activate_matching(Grid::unbounded_area, [&](const Instance& instance) { return instance.is_a(family); });
}

void Room::activate_all_instances() {
    activate_matching(Grid::unbounded_area, [](const Instance&) { return true; });
}

void Room::deactivate_instances(const ObjectSet& objects) {
    const std::size_t begin = visit_stack_.size();
    for_each_existing_in(objects & registered_objects_, [&](const Instance& instance) {
        if (instance.is_active()) visit_stack_.push_back({order_.get_list_key(instance), instance.slot});
    });
    if (visit_stack_.size() == begin) return;
    sort_visits(begin);
    for (const SortEntry& visit : std::span{visit_stack_}.subspan(begin)) {
        Instance& instance = arena_[visit.slot];
        deactivate_instance(instance);
        pending_activation_checks_.push_back(instance.get_handle());
    }
    visit_stack_.resize(begin);
    unsorted_objects_ = active_index_.get_present_objects();
    rebuild_index();
}

template <class Predicate>
void Room::activate_matching(const Box& area, Predicate predicate) {
    const std::size_t begin = visit_stack_.size();
    grid_.for_each_near(area, [&](Slot slot) {
        const Instance& instance = arena_[slot];
        if (instance.activation_state == ActivationState::inactive && predicate(instance)) {
            visit_stack_.push_back({order_.get_list_key(instance), slot});
        }
    });
    if (visit_stack_.size() == begin) return;
    sort_visits(begin);
    for (const SortEntry& visit : std::span{visit_stack_}.subspan(begin)) {
        Instance& instance = arena_[visit.slot];
        if (instance.activation_state != ActivationState::inactive) continue;
        activate_instance(instance);
        pending_activation_checks_.push_back(instance.get_handle());
    }
    visit_stack_.resize(begin);
    // Unlike the index after a plan, this index has the exempt instances sorted among the others.
    unsorted_objects_ = active_index_.get_present_objects();
    rebuild_index();
}

void Room::activate_instance(Instance& instance) {
    if (!terrain_objects.contains(instance.object)) grid_.remove(arena_, instance);
    instance.activation_state = ActivationState::active;
    if (terrain_objects.contains(instance.object)) {
        grid_.refresh_coverage(arena_, instance);
        wake_near_terrain(instance);
    }
    order_.move_to_end(instance);
    mark_changed(instance);
    if (!instance.indexed) return;
    active_index_.add(instance);
    unsorted_objects_.add(instance.object);
    reactivated_objects_.add(instance.object);
}

void Room::deactivate_instance(Instance& instance) {
    wake_instance(instance);
    if (instance.activation_state == ActivationState::exempt) --exempt_count_;
    instance.activation_state = ActivationState::inactive;
    if (terrain_objects.contains(instance.object)) {
        grid_.refresh_coverage(arena_, instance);
        wake_near_terrain(instance);
    } else {
        grid_.add(instance);
    }
    order_.move_to_end(instance);
    mark_changed(instance);
    if (instance.indexed) active_index_.remove(instance);
}

}  // namespace plumbline::gm
