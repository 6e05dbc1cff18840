#include "formats/trace/port_rooms.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/trace/room_type.hpp"
#include "formats/trace/variable_names.hpp"
#include "support/glob.hpp"

namespace plumbline {
namespace {

constexpr const char* player_object_name = "oPlayer1";

const PortInstanceEntry* find_player(const PortFrame& frame) {
    static const Name player(player_object_name);
    const auto found = std::ranges::find(frame.instances, player, &PortInstanceEntry::get_object);
    return found == frame.instances.end() ? nullptr : &*found;
}

bool includes_player(const Selection& filter) {
    const auto matches_player = [](const std::string& pattern) {
        return matches_glob(pattern, player_object_name);
    };
    return (filter.objects.empty() || std::ranges::any_of(filter.objects, matches_player)) &&
           std::ranges::none_of(filter.ignored_objects, matches_player);
}

/// Applies the rule that a run from a level has no instances between levels.
void keep_transition_controllers(PortFrame& frame) {
    std::erase_if(frame.instances, [](const PortInstanceEntry& entry) {
        return !is_transition_controller(entry.get_object());
    });
    frame.controllers = std::exchange(frame.instances, {});
    frame.dump_level = DumpLevel::everything;
}

}  // namespace

PlayStatus get_play_status(const PortFrame& frame, const Selection& filter) {
    if (!frame.room) return PlayStatus::unknown;
    if (get_room_type(*frame.room) != RoomType::after_play) return PlayStatus::playing;
    // The menu that loads a custom level has the same room as that level.
    if (frame.room->get_text() != custom_level_room) return PlayStatus::menu;
    if (frame.is_custom_level) return *frame.is_custom_level ? PlayStatus::playing : PlayStatus::menu;
    if (frame.dump_level < DumpLevel::active_instances || !includes_player(filter))
        return PlayStatus::unknown;
    return find_player(frame) != nullptr ? PlayStatus::playing : PlayStatus::menu;
}

PortRoomTracker::Ages PortRoomTracker::list_ages(const PortFrame& frame) {
    static const std::array room_controllers{Name("oGame"), Name("oLoadLevel"), Name("oTitle"),
                                             Name("oHighscores"), Name("oLevelEditor")};
    Ages ages;
    for (const auto* entries : {&frame.instances, &frame.controllers}) {
        for (const auto& [instance, is_active] : *entries) {
            if (instance->age && std::ranges::contains(room_controllers, instance->object))
                ages.emplace(instance->id, *instance->age);
        }
    }
    return ages;
}

bool PortRoomTracker::apply_room_rules(PortFrame& frame, PlayStatus status) {
    bool enters_room = false;
    if (frame.room && !has_play_ended_) {
        const RoomType room_type = is_from_boot_ ? RoomType::level : get_room_type(*frame.room);
        // A run never starts in a transition, so a trace that begins in one has changed room.
        enters_room = current_room_ ? frame.room != current_room_ || has_room_restarted(frame)
                                    : is_from_boot_ || room_type == RoomType::transition;
        current_room_ = frame.room;
        has_play_ended_ = enters_room && has_play_started_ && room_type == RoomType::after_play;
        has_play_started_ = has_play_started_ || status != PlayStatus::menu;
        if (enters_room) {
            entered_room_ = *frame.room;
            entered_level_ = frame.level;
        }
        store_restart_markers(frame);
        frame.world.set_field(fields::room, entered_room_);
        frame.world.set_field(fields::level, entered_level_);
        if (room_type == RoomType::transition) keep_transition_controllers(frame);
    }
    if (has_play_ended_) {
        frame.world = last_world_;
        frame.world.set_field(fields::room, entered_room_);
        frame.instances.clear();
        frame.dump_level = DumpLevel::everything;
    } else if (frame.dump_level != DumpLevel::nothing) {
        last_world_ = frame.world;
    }
    return enters_room;
}

/// The format has no signal for a restart. Every room that can restart defines a controller without a sprite,
/// which keeps its id and loses its age. The other signals apply to a trace that omits those controllers.
bool PortRoomTracker::has_room_restarted(const PortFrame& frame) const {
    const Ages ages = list_ages(frame);
    if (std::ranges::any_of(ages, [&](const auto& entry) {
            const auto previous = ages_.find(entry.first);
            return previous != ages_.end() && entry.second < previous->second;
        }))
        return true;
    if (is_from_boot_ && !ages.empty()) return false;
    if (was_custom_level_ && frame.is_custom_level == false) return true;
    return frame.dump_level >= DumpLevel::active_instances && !dynamic_ids_.empty() &&
           std::ranges::none_of(frame.instances, [&](const PortInstanceEntry& instance) {
               return std::ranges::binary_search(dynamic_ids_, instance.get_id());
           });
}

void PortRoomTracker::store_restart_markers(const PortFrame& frame) {
    was_custom_level_ = frame.is_custom_level.value_or(was_custom_level_);
    if (frame.dump_level < DumpLevel::active_instances) return;
    ages_ = list_ages(frame);
    dynamic_ids_.clear();
    const PortInstanceEntry* player = find_player(frame);
    if (player == nullptr) return;
    for (const PortInstanceEntry& instance : frame.instances) {
        if (instance.get_id() >= player->get_id()) dynamic_ids_.push_back(instance.get_id());
    }
}

}  // namespace plumbline
