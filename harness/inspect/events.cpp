#include "inspect/events.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <utility>

#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr Name life_field = Name::from_standard_field("life");
constexpr Name hp_field = Name::from_standard_field("hp");
constexpr std::array event_fields{fields::level,
                                  life_field,
                                  Name::from_standard_field("bombs"),
                                  Name::from_standard_field("ropes"),
                                  Name::from_standard_field("money"),
                                  hp_field,
                                  Name::from_standard_field("dead")};

void append_change_events(const TraceState& before, std::span<const Assignment> changes,
                          std::vector<Event>& events) {
    for (const auto& [id, field, value] : changes) {
        if (!std::ranges::contains(event_fields, field)) continue;
        const Record& record = *before.find_record(id);
        if (const Value previous_value = record[field];
            previous_value != value && (field == fields::level || !previous_value.is_absent()))
            events.push_back({Event::Type::changed, id, record.get_object(), field, previous_value, value});
    }
}

std::string format_change_event(const Event& event) {
    if (event.field == fields::room || event.field == fields::level)
        return std::format("{} {}", event.field.get_text(), event.new_value.to_string());
    const std::string change = std::format("{} {} -> {}", event.field.get_text(), event.old_value.to_string(),
                                           event.new_value.to_string());
    return event.id == world_id ? change
                                : std::format("{}.{} #{}", event.object.get_text(), change, event.id);
}

}  // namespace

bool Event::is_damage() const {
    return (field == life_field || field == hp_field) && new_value.get_number() < old_value.get_number();
}

std::vector<Event> extract_events(const TraceState& before, const Delta& delta) {
    std::vector<Event> events;
    const Value room = delta.get_entered_room();
    const bool changes_room = delta.enters_room() && room != before.get_world()[fields::room];
    if (changes_room) events.push_back({.type = Event::Type::room, .field = fields::room, .new_value = room});
    append_change_events(before, delta.world, events);
    if (changes_room) return events;

    append_change_events(before, delta.change, events);
    for (const auto& [id, field, value] : delta.spawn) {
        if (field == fields::object) events.push_back({Event::Type::created, id, value.get_name()});
    }
    for (const Id id : delta.destroy)
        events.push_back({Event::Type::destroyed, id, before.get_value(id, fields::object).get_name()});
    return events;
}

std::string format_events(int step, std::span<const Event> events) {
    constexpr std::size_t max_id_count = 6;
    std::string text;
    std::map<std::pair<Event::Type, Name>, std::vector<Id>> groups;
    for (const Event& event : events) {
        if (event.type == Event::Type::created || event.type == Event::Type::destroyed) {
            groups[{event.type, event.object}].push_back(event.id);
        } else {
            text += std::format("{} {}\n", step, sanitize_line(format_change_event(event)));
        }
    }
    for (const auto& [group, ids] : groups) {
        text += std::format("{} {}{}{} #{}{}\n", step, group.first == Event::Type::created ? '+' : '-',
                            sanitize_line(group.second.get_text()),
                            ids.size() > 1 ? std::format("={}", ids.size()) : "",
                            join_text(std::span(ids).first(std::min(ids.size(), max_id_count)), " #"),
                            ids.size() > max_id_count ? " ..." : "");
    }
    return text;
}

}  // namespace plumbline
