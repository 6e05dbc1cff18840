#include "formats/scenario/rooms.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "support/sha256.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::string read_layout(const JsonInput& input, const SlotInfo& slot) {
    const std::vector<JsonInput> rows = input.get_elements();
    if (std::ssize(rows) != slot.rows) {
        input.throw_error(std::format("has {}, but a layout for {} has {}",
                                      format_count(std::ssize(rows), "row"), slot.name, slot.rows));
    }
    std::string layout;
    for (const JsonInput& row : rows) {
        if (std::ssize(row.get_string()) != slot.columns) {
            row.throw_error(std::format("must be {} tiles wide; use 0 for empty space", slot.columns));
        }
        layout += row.get_string();
    }
    return layout;
}

std::string_view get_theme_key(Theme theme) { return theme_keys.at(static_cast<std::size_t>(theme)); }

SlotInfo find_slot(std::string_view name, const JsonInput& input, Theme theme) {
    std::vector<std::string_view> names;
    for (const SlotInfo& slot : slots_of(theme)) {
        if (slot.name == name) return slot;
        names.push_back(slot.name);
    }
    input.throw_error(std::format("the {} has no such slot; use one of {}",
                                  theme_names.at(static_cast<std::size_t>(theme)), join_text(names, ", ")));
}

void read_slot(Layouts& layouts, Theme theme, std::string_view name, const JsonInput& list) {
    const SlotInfo slot = find_slot(name, list, theme);
    std::vector<std::string> slot_layouts;
    for (const JsonInput& layout : list.get_elements()) slot_layouts.push_back(read_layout(layout, slot));
    try {
        layouts.set(theme, slot.slot, std::move(slot_layouts));
    } catch (const std::invalid_argument& error) {
        list.throw_error(error.what());
    }
}

nlohmann::ordered_json make_layout_json(std::string_view layout, const SlotInfo& slot) {
    auto rows = nlohmann::ordered_json::array();
    for (; !layout.empty(); layout.remove_prefix(slot.columns))
        rows.push_back(layout.substr(0, slot.columns));
    return rows;
}

/// Returns an object with a member for each slot of `theme` that differs from the built-in layouts.
nlohmann::ordered_json make_theme_json(const Layouts& layouts, Theme theme) {
    auto slots = nlohmann::ordered_json::object();
    for (const SlotInfo& slot : slots_of(theme)) {
        if (layouts.of(theme, slot.slot) == Layouts().of(theme, slot.slot)) continue;
        auto& list = slots[std::string(slot.name)] = nlohmann::ordered_json::array();
        for (const std::string& layout : layouts.of(theme, slot.slot))
            list.push_back(make_layout_json(layout, slot));
    }
    return slots;
}

/// Returns the canonical text of the layout that each of the game's random choices selects.
std::string format_layout_choices(const Layouts& layouts, Theme theme) {
    std::string text;
    for (const SlotInfo& slot : slots_of(theme)) {
        for (int choice = 0; choice < slot.layouts; ++choice)
            text += std::format("layout {} {}\n", slot.name, layouts.at(theme, slot.slot, choice));
    }
    return text;
}

}  // namespace

Layouts read_rooms(const JsonInput& input, Theme first_theme) {
    Layouts layouts(first_theme);
    for (const auto& [name, member] : input.get_members()) {
        const auto* theme = std::ranges::find(all_themes, name, get_theme_key);
        if (theme == all_themes.end()) {
            read_slot(layouts, first_theme, name, member);
            continue;
        }
        for (const auto& [slot, list] : member.get_members()) {
            if (*theme == first_theme && input.find_member(slot))
                list.throw_error("this slot is given twice");
            read_slot(layouts, *theme, slot, list);
        }
    }
    return layouts;
}

nlohmann::ordered_json make_rooms_json(const Layouts& layouts, Theme first_theme) {
    auto rooms = make_theme_json(layouts, first_theme);
    for (const Theme theme : all_themes) {
        if (theme == first_theme) continue;
        if (auto slots = make_theme_json(layouts, theme); !slots.empty())
            rooms[std::string(get_theme_key(theme))] = std::move(slots);
    }
    return rooms;
}

std::string compute_rooms_hash(const Layouts& layouts, Theme first_theme) {
    std::string text = format_layout_choices(layouts, first_theme);
    if (layouts.origin() == Layouts::Origin::own) return compute_sha256_hex(text);
    for (const Theme theme : all_themes) {
        const std::string choices = format_layout_choices(layouts, theme);
        if (theme != first_theme && choices != format_layout_choices(Layouts(), theme))
            text += std::format("theme {}\n{}", get_theme_key(theme), choices);
    }
    return compute_sha256_hex(text);
}

}  // namespace plumbline
