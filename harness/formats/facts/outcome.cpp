#include "formats/facts/outcome.hpp"

#include <algorithm>
#include <vector>

#include "formats/facts/game_rooms.hpp"

namespace plumbline {
namespace {

constexpr Name dead_field = get_field_name(Field::dead);

StepOutcome get_room_outcome(Name room, StepOutcome previous) {
    const RoomType kind = get_room_type(room);
    if (kind == RoomType::transition) return StepOutcome::between_levels;
    if (kind == RoomType::level) return StepOutcome::playing;
    if (room.get_text() == "rEnd") return StepOutcome::won;
    return previous == StepOutcome::dead ? StepOutcome::dead : StepOutcome::left;
}

}  // namespace

void OutcomeTracker::apply_step(const Delta& delta, const TraceState& state) {
    static const Name player("oPlayer1");
    if (!is_from_boot_) is_from_boot_ = delta.enters_room();
    if (*is_from_boot_) {
        for (const auto& [id, field, value] : delta.spawn) {
            if (field == fields::object && value == Value(player)) player_id_ = id;
        }
        outcome_ = compute_outcome_from_boot(state);
        return;
    }
    const auto kills_player = [&](const Assignment& assignment) {
        return assignment.field == dead_field && assignment.value == Value(1.0) &&
               state.get_value(assignment.id, fields::object) == Value(player);
    };
    if (std::ranges::any_of(delta.change, kills_player) || std::ranges::any_of(delta.spawn, kills_player)) {
        outcome_ = StepOutcome::dead;
    } else if (delta.enters_room()) {
        outcome_ = get_room_outcome(delta.get_entered_room().get_name(), outcome_);
    }
}

StepOutcome OutcomeTracker::compute_outcome_from_boot(const TraceState& state) const {
    const Name room = state.get_world()[fields::room].get_name();
    if (room == Name()) return StepOutcome::quit;
    const Record* player = player_id_ ? state.find_record(*player_id_) : nullptr;
    if (player != nullptr && (*player)[dead_field] == Value(1.0)) return StepOutcome::dead;
    const RoomType type = get_room_type(room);
    if (type == RoomType::transition) return StepOutcome::between_levels;
    const bool is_level =
        type == RoomType::level || room.get_text() == custom_level_room || room.get_text() == "rTutorial";
    return is_level && player != nullptr ? StepOutcome::playing : StepOutcome::on_screen;
}

Value get_outcome_value(StepOutcome outcome) {
    static const std::vector<Name> names(outcome_names.begin(), outcome_names.end());
    return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace plumbline
