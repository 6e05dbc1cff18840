#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "catalogue/terrain.hpp"
#include "gm/arena.hpp"

namespace plumbline::gm {

/// The active instances that take part in a step, grouped by object. Static terrain is excluded. A
/// sleeping instance keeps its position in its group, so that it needs no sorting when it wakes.
///
/// Every stage iterates over this index, so it stores pointers instead of slots.
class ActiveInstanceIndex {
public:
    explicit ActiveInstanceIndex(const Arena& arena) : arena_(arena) {}
    ActiveInstanceIndex(const ActiveInstanceIndex&) = delete;
    /// The arena must already be a copy of the arena of `other`.
    ActiveInstanceIndex& operator=(const ActiveInstanceIndex& other);
    /// Must be called after the arena is serialized. All loaded instances are awake.
    void serialize(BinarySerializer& serializer);
    /// Prefetches the index, but not the instances.
    void prefetch() const;

    /// Returns the objects that have an instance in the index.
    const ObjectSet& get_present_objects() const { return present_objects_; }
    const ObjectSet& get_awake_objects() const { return awake_objects_; }
    const ObjectSet& get_sleeping_objects() const { return sleeping_objects_; }
    std::size_t get_sleeping_count() const { return sleeping_count_; }

    /// The span is valid until any instance is added, or an instance of `object` is removed.
    std::span<Instance*> get_instances(Object object) {
        const Group& group = groups_[to_index(object)];
        return {instances_.data() + group.offset, group.size};
    }
    std::span<Instance* const> get_instances(Object object) const {
        return const_cast<ActiveInstanceIndex&>(*this).get_instances(object);
    }

    /// Calls `visit` for the instances of `object`, excluding those destroyed and those added during the
    /// loop.
    template <class Visitor>
    [[gnu::always_inline]] void for_each_instance(Object object, Visitor&& visit) const {
        const Group& group = groups_[to_index(object)];
        for (std::size_t i = 0, end = group.size; i < end; ++i) {
            if (Instance& instance = *instances_[group.offset + i]; !instance.destroyed) visit(instance);
        }
    }

    /// Returns the awake instances that are not terrain, in unspecified order.
    std::span<Instance* const> get_awake_dynamic_instances() const { return awake_dynamic_instances_; }
    /// Returns the awake terrain that is `Instance::is_polled`, in unspecified order.
    std::span<Instance* const> get_awake_terrain_instances() const { return awake_terrain_instances_; }

    void add(Instance& instance) {
        Group& group = groups_[to_index(instance.object)];
        if (group.size == group.capacity) grow_group(group);
        instances_[group.offset + group.size++] = &instance;
        present_objects_.add(instance.object);
        add_awake(instance);
    }

    /// `instance` must be awake.
    void remove(const Instance& instance) {
        const std::span<Instance*> members = get_instances(instance.object);
        const auto found = std::ranges::find(members, &instance);
        std::copy(found + 1, members.end(), found);
        if (--groups_[to_index(instance.object)].size == 0) present_objects_.remove(instance.object);
        remove_awake(instance);
    }

    void mark_asleep(const Instance& instance) {
        remove_awake(instance);
        sleeping_objects_.add(instance.object);
        ++sleeping_count_;
    }

    void mark_awake(Instance& instance) {
        add_awake(instance);
        const std::size_t object = to_index(instance.object);
        if (awake_counts_[object] == groups_[object].size) sleeping_objects_.remove(instance.object);
        --sleeping_count_;
    }

private:
    struct Group {
        std::uint32_t offset = 0;
        std::uint16_t size = 0, capacity = 0;
    };

    void grow_group(Group& group);

    std::vector<Instance*>& get_awake_list(const Instance& instance) {
        return terrain_objects.contains(instance.object) ? awake_terrain_instances_
                                                         : awake_dynamic_instances_;
    }

    void add_awake(Instance& instance) {
        ++awake_counts_[to_index(instance.object)];
        awake_objects_.add(instance.object);
        if (instance.is_polled) get_awake_list(instance).push_back(&instance);
    }

    void remove_awake(const Instance& instance) {
        if (--awake_counts_[to_index(instance.object)] == 0) awake_objects_.remove(instance.object);
        if (!instance.is_polled) return;
        std::vector<Instance*>& list = get_awake_list(instance);
        *std::ranges::find(list, &instance) = list.back();
        list.pop_back();
    }

    const Arena& arena_;
    std::vector<Instance*> instances_, awake_dynamic_instances_, awake_terrain_instances_;
    ObjectSet present_objects_, awake_objects_, sleeping_objects_;
    std::size_t sleeping_count_ = 0;
    std::array<Group, object_type_count> groups_{};
    std::array<std::uint16_t, object_type_count> awake_counts_{};
};

}  // namespace plumbline::gm
