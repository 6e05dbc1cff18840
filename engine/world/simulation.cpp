#include "world/simulation.hpp"

#include "gm/prefetch.hpp"

namespace plumbline::engine {

// Each group of reads needs only addresses that an earlier group has loaded, so the reads of a group overlap.
void Simulation::prefetch() const {
    gm::prefetch(&sleep_index_, this + 1);
    active_index_.prefetch();
    sleep_index_.prefetch();
    const Box area = view.get_expanded_box(observed_view_margin);
    grid_.prefetch(area);

    for (const Instance* instance : active_index_.get_awake_dynamic_instances())
        gm::prefetch(instance, Arena::prefetch_size);
    for (const Instance* instance : active_index_.get_awake_terrain_instances())
        gm::prefetch(instance, sizeof(Instance));
    if (has_player()) gm::prefetch(&arena_[player_slot_], get_event_table(oPlayer1).instance_size);
    sleep_index_.for_each_near(SleepIndex::dynamic, area, [&](const SleepIndex::Entry& entry) {
        gm::prefetch(arena_.get_address(entry.slot), Arena::prefetch_size);
    });
}

void Simulation::clear_level() {
    static const Level empty_level;
    const Serial serial = get_last_serial();
    Level::operator=(empty_level);
    set_last_serial(serial);
}

void Simulation::serialize(BinarySerializer& serializer) {
    Level::serialize(serializer, [](void* memory, BinarySerializer& stream) {
        auto* instance = static_cast<Instance*>(memory);
        Object object = stream.is_loading() ? oNone : instance->object;
        stream(object);
        const EventTable& event_table = *event_tables_by_object.at(to_index(object));
        event_table.serialize(stream.is_loading() ? event_table.construct_instance(memory) : *instance,
                              stream);
        return event_table.instance_size;
    });
    serializer(run, random, keys, program, devices);
}

}  // namespace plumbline::engine
