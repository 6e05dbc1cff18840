#include "gm/active_instance_index.hpp"

#include "gm/prefetch.hpp"

namespace plumbline::gm {

ActiveInstanceIndex& ActiveInstanceIndex::operator=(const ActiveInstanceIndex& other) {
    if (this == &other) return *this;
    const auto to_local_pointer = [&](const Instance* source) { return &arena_[source->slot]; };
    groups_ = other.groups_;
    awake_counts_ = other.awake_counts_;
    present_objects_ = other.present_objects_;
    awake_objects_ = other.awake_objects_;
    sleeping_objects_ = other.sleeping_objects_;
    sleeping_count_ = other.sleeping_count_;
    instances_.resize(other.instances_.size());
    present_objects_.for_each([&](Object object) {
        std::ranges::transform(other.get_instances(object), get_instances(object).begin(), to_local_pointer);
    });
    const auto copy_list = [&](std::vector<Instance*>& list, const std::vector<Instance*>& source) {
        list.resize(source.size());
        std::ranges::transform(source, list.begin(), to_local_pointer);
    };
    copy_list(awake_dynamic_instances_, other.awake_dynamic_instances_);
    copy_list(awake_terrain_instances_, other.awake_terrain_instances_);
    return *this;
}

void ActiveInstanceIndex::serialize(BinarySerializer& serializer) {
    serializer(groups_, present_objects_);
    serializer.transfer_size(instances_);
    present_objects_.for_each([&](Object object) {
        for (Instance*& instance : get_instances(object)) {
            Slot slot = serializer.is_loading() ? 0 : instance->slot;
            serializer(slot);
            if (!serializer.is_loading()) continue;
            instance = &arena_[slot];
            add_awake(*instance);
        }
    });
}

// A full group moves to the end of the shared vector, with twice the capacity.
void ActiveInstanceIndex::grow_group(Group& group) {
    const std::size_t first = instances_.size();
    group.capacity = static_cast<std::uint16_t>(std::max(4, 2 * group.capacity));
    instances_.resize(first + group.capacity);
    std::copy_n(instances_.data() + group.offset, group.size, instances_.data() + first);
    group.offset = static_cast<std::uint32_t>(first);
}

void ActiveInstanceIndex::prefetch() const {
    gm::prefetch(this, groups_.data());
    present_objects_.for_each([&](Object object) { gm::prefetch(&groups_[to_index(object)], 1); });
    gm::prefetch(instances_);
    gm::prefetch(awake_dynamic_instances_);
    gm::prefetch(awake_terrain_instances_);
}

}  // namespace plumbline::gm
