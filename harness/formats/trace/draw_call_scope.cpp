#include "formats/trace/draw_call_scope.hpp"

#include <algorithm>
#include <utility>

#include "formats/trace/draw_call_conversion.hpp"

namespace plumbline {
namespace {

/// A Draw stage begins by clearing its target, and then sets the view.
void keep_last_draw_stage(TracedDrawCalls& calls) {
    auto first = std::ranges::find_last(calls, DrawCallType::view, &TracedDrawCall::type).begin();
    if (first != calls.end() && first != calls.begin() && first[-1].type == DrawCallType::clear) --first;
    calls.erase(calls.begin(), first);
}

/// The Room End event of oScreen selects the scene and clears it.
void keep_through_room_end(TracedDrawCalls& calls) {
    const TracedDrawCalls room_end = trace_draw_calls({SetTarget{Surface::scene}, ClearTarget{}});
    calls.erase(std::ranges::find_end(calls, room_end).end(), calls.end());
}

}  // namespace

void DrawCallScope::restrict_calls(Delta& delta) {
    const bool began_in_scope = !std::exchange(is_start_, false) && room_type_ == RoomType::level;
    if (delta.enters_room()) room_type_ = get_room_type(delta.get_entered_room().get_name(), is_from_boot_);
    if (!delta.draw_calls) return;
    if (room_type_ == RoomType::level) {
        if (!began_in_scope) keep_last_draw_stage(*delta.draw_calls);
    } else if (began_in_scope && delta.get_entered_room() != Name()) {
        keep_through_room_end(*delta.draw_calls);
    } else {
        delta.draw_calls->clear();
    }
}

}  // namespace plumbline
