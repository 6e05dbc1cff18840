#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "core/room_map.hpp"
#include "plumbline/generation.hpp"

namespace plumbline::engine {

/// The properties of a slot that are the same in every theme.
struct SlotShape {
    std::string_view name;
    char marker = 0;  ///< The room tile that this obstacle replaces.
    int columns = room_columns, rows = room_rows;
};

// In the order of `LayoutSlot`.
// clang-format off
inline constexpr std::array<SlotShape, layout_slot_count> slot_shapes{{
    {"entrance"}, {"entrance_drop"}, {"exit"}, {"exit_landing"}, {"exit_lake"},
    {"corridor"}, {"landing"}, {"drop"}, {"side"}, {"idol"}, {"crypt"}, {"altar"},
    {"shop_right"}, {"dice_right"}, {"parlour_right"}, {"shop_left"}, {"dice_left"}, {"parlour_left"}, {"ankh_shop"},
    {"lake_surface"}, {"lake_bed"}, {"lair"}, {"pit_top"}, {"pit_middle"}, {"pit_bottom"},
    {"moai"}, {"ship_front"}, {"ship_middle"}, {"ship_back"}, {"statue"}, {"hall"}, {"foundation"},

    {"door", '8', 5, 3}, {"ground", '5', 5, 3}, {"grove", 0, 5, 3}, {"air", '6', 5, 3},
    {"vines", 'V', 5, 4}, {"ledge", 'r', 4, 3}, {"floes", 'F', 3, 3},
}};
// clang-format on

constexpr const SlotShape& get_slot_shape(LayoutSlot slot) {
    return slot_shapes[static_cast<std::size_t>(slot)];
}

constexpr bool is_obstacle(LayoutSlot slot) { return slot >= LayoutSlot::door; }
constexpr bool is_shop(LayoutSlot slot) {
    return slot >= LayoutSlot::shop_right && slot <= LayoutSlot::ankh_shop;
}

/// The properties of a slot in one theme.
struct SlotEntry {
    LayoutSlot slot{};
    int layout_count = 0;
    /// The index of the first layout among the string literals of the theme's script. The other layouts
    /// follow it, with one literal for each room or obstacle row.
    std::uint32_t first_literal_index = 0;
};

/// The slots of a theme.
class SlotTable {
public:
    constexpr SlotTable(std::initializer_list<SlotEntry> entries) {
        for (const SlotEntry& entry : entries) {
            entries_[static_cast<std::size_t>(entry.slot)] = entry;
            if (const char marker = get_slot_shape(entry.slot).marker)
                slots_by_marker_[static_cast<unsigned char>(marker)] = entry.slot;
        }
    }

    /// Returns an entry with no layouts if the theme lacks `slot`.
    constexpr const SlotEntry& operator[](LayoutSlot slot) const {
        return entries_[static_cast<std::size_t>(slot)];
    }

    constexpr bool is_marker(char symbol) const { return is_obstacle(get_slot_for_marker(symbol)); }
    constexpr LayoutSlot get_slot_for_marker(char symbol) const {
        return slots_by_marker_[static_cast<unsigned char>(symbol)];
    }

private:
    std::array<SlotEntry, layout_slot_count> entries_{};
    std::array<LayoutSlot, 256> slots_by_marker_{};
};

}  // namespace plumbline::engine
