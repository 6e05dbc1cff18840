// Instance creation and removal, and the runner's list.
#include "gm/room.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "catalogue/hit_shapes.hpp"
#include "plumbline/world.hpp"

namespace plumbline::gm {

void Room::begin_step() {
    if (order_.is_near_overflow())
        throw Unmodelled("a level long enough to overflow the list sequence number");
    for (const Handle handle : changed_handles_) {
        if (Instance* instance = resolve_handle(handle)) instance->changed = false;
    }
    changed_handles_.clear();
    removed_serials_.clear();
    sleep_index_.clear_subset(SleepIndex::new_in_this_step);
    // The first activation pass checks every instance, and some rooms never have a pass.
    if (view_region_.empty()) pending_activation_checks_.clear();
}

void Room::mark_changed(Instance& instance) {
    if (!instance.changed) changed_handles_.push_back(instance.get_handle());
    instance.changed = true;
}

void Room::register_instance(Instance& instance, Handle handle, Object object, Real x, Real y) {
    instance.slot = handle.slot;
    instance.serial = handle.serial;
    instance.object = object;
    registered_objects_.add(object);
    instance.x = x;
    instance.y = y;
    instance.sprite = get_properties(object).sprite;
    instance.depth = instance.sorted_depth = get_properties(object).depth;
    order_.move_to_end(instance);
    if (view_region_.empty()) {
        creation_order_.push_back({object, handle.slot});
    } else {
        pending_activation_checks_.push_back(instance.get_handle());
    }
    if (terrain_objects.contains(object)) {
        grid_.add(instance);
        wake_near_terrain(instance);
        mark_changed(instance);
    }
    if (instance.indexed) {
        active_index_.add(instance);
        unsorted_objects_.add(object);
    } else {
        unindexed_objects_.add(object);
    }
}

void Room::mark_destroyed(Instance& instance) {
    if (instance.destroyed) return;
    wake_instance(instance);
    instance.destroyed = true;
    if (terrain_objects.contains(instance.object)) {
        grid_.refresh_coverage(arena_, instance);
        wake_near_terrain(instance);
    }
    pending_removals_.push_back(instance.slot);
    removed_serials_.push_back(instance.serial);
}

void Room::remove_destroyed(std::size_t (*get_size)(Object)) {
    if (pending_removals_.empty()) return;
    std::erase_if(creation_order_, [&](CreationRecord record) { return arena_[record.slot].destroyed; });
    for (const Slot slot : pending_removals_) {
        Instance& instance = arena_[slot];
        if (instance.activation_state == ActivationState::exempt) --exempt_count_;
        if (terrain_objects.contains(instance.object)) grid_.remove(arena_, instance);
        if (instance.indexed) active_index_.remove(instance);
        arena_.release_slot(slot, get_size(instance.object));
    }
    pending_removals_.clear();
    rebuild_index();
}

void Room::set_sprite(Instance& instance, Sprite sprite) {
    if (instance.sprite == sprite) return;
    mark_changed(instance);
    if (instance.fills_cell && is_block_shaped(sprite)) return instance.switch_sprite(sprite);
    const auto get_sprite_box = [](Sprite source) {
        const SpriteProperties& properties = get_properties(source);
        return Box{properties.left, properties.top, properties.right, properties.bottom};
    };
    const bool needs_grid_update = terrain_objects.contains(instance.object) &&
                                   !instance.detached_from_grid &&
                                   (get_sprite_box(instance.sprite) != get_sprite_box(sprite) ||
                                    collides_by_box(instance.sprite) != collides_by_box(sprite));
    if (terrain_objects.contains(instance.object)) wake_near_terrain(instance);
    if (!needs_grid_update) return instance.switch_sprite(sprite);
    grid_.remove(arena_, instance);
    instance.switch_sprite(sprite);
    grid_.add(instance);
    wake_near_terrain(instance);
    pending_activation_checks_.push_back(instance.get_handle());
}

void Room::set_position(Instance& instance, Real x, Real y) {
    if (instance.detached_from_grid || (!terrain_objects.contains(instance.object) &&
                                        instance.activation_state != ActivationState::inactive)) {
        instance.x = x;
        instance.y = y;
        return;
    }
    move_terrain(instance, [&] { set_position(instance, x, y); });
}

Box Room::remove_from_grid(Instance& instance) {
    assert(!instance.detached_from_grid);
    grid_.remove(arena_, instance);
    wake_near_terrain(instance);
    instance.detached_from_grid = true;
    return get_bounding_box(instance);
}

void Room::insert_into_grid(Instance& instance, const Box& previous_box) {
    instance.detached_from_grid = false;
    grid_.add(instance);
    wake_near_terrain(instance);
    if (get_bounding_box(instance) != previous_box)
        pending_activation_checks_.push_back(instance.get_handle());
    mark_changed(instance);
}

// A stable sort puts an instance whose depth decreased before the others at its new depth, and an instance
// whose depth increased after them. No other instance needs an update.
void Room::sort_by_depth() {
    if (depth_changes_.empty()) return order_.mark_sorted();
    const std::size_t begin = visit_stack_.size();
    for (const Handle handle : depth_changes_) {
        Instance* instance = resolve_handle(handle);
        if (instance == nullptr || instance->depth == instance->sorted_depth) continue;
        order_.save_index_position(*instance);
        const bool keeps_its_rank = instance->activation_state == ActivationState::inactive ||
                                    (instance->activation_state == ActivationState::active &&
                                     order_.was_appended_since_sort(*instance));
        if (keeps_its_rank) {
            instance->sorted_depth = instance->depth;
        } else {
            visit_stack_.push_back({order_.get_list_key(*instance), instance->slot});
        }
    }
    depth_changes_.clear();
    sort_visits(begin);
    const std::span moved_entries = std::span{visit_stack_}.subspan(begin);
    for (std::size_t i = moved_entries.size(); i-- > 0;) {
        Instance& instance = arena_[moved_entries[i].slot];
        if (instance.depth < instance.sorted_depth) order_.move_to_front_of_ties(instance);
    }
    for (const SortEntry& visit : moved_entries) {
        Instance& instance = arena_[visit.slot];
        if (instance.depth > instance.sorted_depth) order_.move_to_back_of_ties(instance);
        instance.sorted_depth = instance.depth;
    }
    visit_stack_.resize(begin);
    order_.mark_sorted();
}

void Room::rebuild_index() {
    ++index_version_;
    const bool sorted_since = order_.mark_indexed([&](Handle handle) {
        Instance* instance = resolve_handle(handle);
        if (instance == nullptr) return;
        instance->has_stale_index = false;
        unsorted_objects_.add(instance->object);
    });
    ((unsorted_objects_ | previously_unsorted_objects_) & active_index_.get_present_objects())
        .for_each([&](Object object) { order_.sort_by_index(active_index_.get_instances(object)); });
    // A new instance reaches its final position at the first index rebuild that follows a sort.
    if (sorted_since) previously_unsorted_objects_ = std::exchange(unsorted_objects_, {});
}

void Room::sort_entries(std::span<SortEntry> entries) {
    if (entries.size() < 2) return;
    const auto is_less = [](const SortEntry& a, const SortEntry& b) { return a.key < b.key; };
    if (!std::ranges::is_sorted(entries, is_less)) std::ranges::sort(entries, is_less);
}

void Room::serialize(BinarySerializer& serializer, Arena::InstanceTransfer transfer_instance) {
    arena_.serialize(serializer, transfer_instance);
    serializer.transfer_unhashed(grid_);
    serializer(width, height, view, active_index_, order_, reactivated_objects_, last_serial_,
               registered_objects_, unindexed_objects_);
    serializer(view_region_, exempt_regions_, exempt_count_, index_version_, creation_order_,
               pending_activation_checks_, depth_changes_);
    serializer(unsorted_objects_, previously_unsorted_objects_, pending_removals_, changed_handles_,
               removed_serials_);
}

void Room::sort_by_index(std::size_t begin) {
    for (SortEntry& visit : std::span{visit_stack_}.subspan(begin))
        visit.key = order_.get_index_key(arena_[visit.slot]);
    sort_visits(begin);
}

std::size_t Room::push_family(Object family) {
    const std::size_t begin = visit_stack_.size();
    for_each_unordered(family,
                       [&](const Instance& instance) { visit_stack_.push_back({{}, instance.slot}); });
    sort_by_index(begin);
    visit_stack_.erase(
        std::unique(visit_stack_.begin() + static_cast<std::ptrdiff_t>(begin), visit_stack_.end(),
                    [](const SortEntry& a, const SortEntry& b) { return a.slot == b.slot; }),
        visit_stack_.end());
    return begin;
}

}  // namespace plumbline::gm
