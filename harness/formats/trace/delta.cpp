#include "formats/trace/delta.hpp"

#include <algorithm>

namespace plumbline {
namespace {

template <typename T>
void sort_if_unsorted(std::vector<T>& elements) {
    if (!std::is_sorted(elements.begin(), elements.end())) std::sort(elements.begin(), elements.end());
}

}  // namespace

Value Delta::get_entered_room() const {
    const auto room = std::ranges::find(world, fields::room, &Assignment::field);
    return room == world.end() ? Value() : room->value;
}

void Delta::clear() {
    world.clear();
    change.clear();
    spawn.clear();
    destroy.clear();
    dump_level = DumpLevel::everything;
    draw_calls.reset();
}

bool Delta::has_same_changes(const Delta& other) const {
    return world == other.world && change == other.change && spawn == other.spawn &&
           destroy == other.destroy && dump_level == other.dump_level;
}

void Delta::sort() {
    sort_if_unsorted(world);
    sort_if_unsorted(change);
    sort_if_unsorted(spawn);
    sort_if_unsorted(destroy);
}

Deltas collect_deltas(DeltaSource& source) {
    Deltas deltas;
    for (Delta delta; source.next(delta);) deltas.push_back(delta);
    return deltas;
}

bool MemorySource::next(Delta& delta) {
    if (remaining_deltas_.empty()) return false;
    delta = remaining_deltas_.front();
    remaining_deltas_ = remaining_deltas_.subspan(1);
    return true;
}

std::string format_step(int step) {
    return step == start_step ? "the start" : "step " + std::to_string(step);
}
std::string format_step_argument(int step) { return step == start_step ? "start" : std::to_string(step); }

}  // namespace plumbline
