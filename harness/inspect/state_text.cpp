#include "inspect/state_text.hpp"

#include <algorithm>
#include <format>

#include "compare/ascii_renderer.hpp"
#include "formats/facts/game_rooms.hpp"
#include "inspect/role.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// The largest room, Olmec's, with its wall.
constexpr TileArea largest_room{0, 0, 44, 56};

/// Returns the area from the origin that contains every instance within `largest_room`.
TileArea compute_occupied_area(const TraceState& state) {
    TileArea area;
    for (const Record* instance : state.list_instances()) {
        const auto tile = find_instance_tile(*instance);
        if (!tile || tile->left >= largest_room.column_count || tile->top >= largest_room.row_count) continue;
        area.column_count = std::max(area.column_count, tile->left + 1);
        area.row_count = std::max(area.row_count, tile->top + 1);
    }
    return area;
}

std::string format_tile_map(const TraceState& state) {
    AsciiRenderer renderer;
    std::string text;
    int row = 0;
    for (const std::string& tiles : renderer.render_area(state, compute_occupied_area(state))) {
        text += std::format("{:5} {}\n", 16 * row++, tiles);
    }
    return text.empty() ? "" : std::format("\n{}      {}\n", text, sanitize_line(renderer.format_legend()));
}

std::string format_record_fields(const Record& record) {
    std::string text;
    record.for_each_field([&](Name field, Value value) {
        if (field != fields::object) text += std::format(" {}={}", field.get_text(), value.to_string());
    });
    return sanitize_line(text);
}

}  // namespace

std::string format_state(const TraceState& state, SelectionFilter& filter) {
    std::string text =
        std::format("world:{}\n{}\n", format_record_fields(state.get_world()), format_tile_map(state));
    if (const Name room = state.get_world()[fields::room].get_name();
        room != Name() && state.get_instance_count() == 0) {
        text += get_room_type(room) == RoomType::transition
                    ? "Between levels: a trace holds no instances there.\n"
                    : "Play is over.\n";
    }
    int unlisted_count = 0;
    for (const Record* instance : state.list_instances()) {
        const bool is_listed_by_default =
            !is_terrain(get_object_role(instance->get_object())) && (*instance)[fields::active] != Value(0.0);
        if (filter.includes_everything() ? is_listed_by_default
                                         : filter.is_included(instance->get_object())) {
            text += std::format("#{} {}:{}\n", instance->get_id(),
                                sanitize_line(instance->get_object().get_text()),
                                format_record_fields(*instance));
        } else {
            ++unlisted_count;
        }
    }
    if (unlisted_count > 0)
        text += std::format("{} more not listed; --object '*' lists all\n", unlisted_count);
    return text;
}

}  // namespace plumbline
