#include <algorithm>
#include <stdexcept>

#include "gm/binary_serializer.hpp"
#include "gm/grid.hpp"
#include "levels/layouts/builtin_layouts.hpp"
#include "levels/layouts/layout_data.hpp"
#include "levels/themes/themes.hpp"

namespace plumbline {
namespace {

SlotInfo get_slot_info(Theme theme, LayoutSlot slot) {
    const engine::SlotShape& shape = engine::slot_shapes.at(static_cast<std::size_t>(slot));
    return {slot, shape.name, engine::get_theme_rules(theme).slots[slot].layout_count, shape.columns,
            shape.rows};
}

bool is_room_tile(char symbol, const engine::ThemeRules& rules, bool in_shop) {
    const engine::TileRule& tile = rules.tile_table[symbol];
    return symbol == '0' || rules.slots.is_marker(symbol) ||
           (symbol != 0 && tile.symbol == symbol &&
            (in_shop || tile.requirement != engine::TileRequirement::shop));
}

[[noreturn]] void throw_layout_error(std::size_t index, const std::string& message) {
    throw std::invalid_argument("layout " + std::to_string(index + 1) + " " + message);
}

void validate_layout(const std::string& layout, std::size_t index, const SlotInfo& slot, Theme theme) {
    if (std::ssize(layout) != std::ptrdiff_t{slot.columns} * slot.rows) {
        throw_layout_error(
            index, "is not " + std::to_string(slot.columns) + " tiles by " + std::to_string(slot.rows));
    }
    // The rooms of the City of Gold use the Temple's obstacles.
    const engine::ThemeRules& rules =
        engine::get_theme_rules(theme == Theme::city_of_gold ? Theme::temple : theme);
    const auto is_allowed = [&](char symbol) {
        return is_room_tile(symbol, rules, engine::is_shop(slot.slot));
    };
    const auto invalid_tile = std::ranges::find_if_not(layout, is_allowed);
    if (invalid_tile == layout.end()) return;

    std::string allowed;
    for (char symbol = '!'; symbol <= '~'; ++symbol) {
        if (is_allowed(symbol)) allowed += symbol;
    }
    const std::ptrdiff_t tile_index = invalid_tile - layout.begin();
    throw_layout_error(
        index, std::string{is_room_tile(*invalid_tile, rules, true) ? "has a tile that only a shop can have"
                                                                    : "has an unknown tile"} +
                   " in row " + std::to_string(tile_index / slot.columns + 1) + ", column " +
                   std::to_string(tile_index % slot.columns + 1) + "; use one of " + allowed);
}

}  // namespace

std::string_view engine::get_room_object_name(int number) {
    const auto found = std::ranges::find(room_objects, number, &RoomObject::object_index);
    if (found == room_objects.end())
        throw std::invalid_argument("Olmec's room has an unknown object index " + std::to_string(number));
    return found->name;
}

std::vector<SlotInfo> slots_of(Theme theme) {
    std::vector<SlotInfo> slots;
    for (std::size_t slot = 0; slot < layout_slot_count; ++slot) {
        const SlotInfo info = get_slot_info(theme, static_cast<LayoutSlot>(slot));
        if (info.layouts > 0) slots.push_back(info);
    }
    return slots;
}

void Layouts::Data::set_slot(Theme theme, LayoutSlot slot, std::vector<std::string> layouts) {
    const SlotInfo info = get_slot_info(theme, slot);
    if (layouts.empty() || std::ssize(layouts) > info.layouts) {
        throw std::invalid_argument("the " + std::string{theme_names[static_cast<std::size_t>(theme)]} +
                                    " chooses among " + std::to_string(info.layouts) + " for " +
                                    std::string{info.name} + ", so it cannot take " +
                                    std::to_string(layouts.size()) + " layouts");
    }
    for (std::size_t index = 0; index < layouts.size(); ++index)
        validate_layout(layouts[index], index, info, theme);
    slots[static_cast<std::size_t>(theme)][static_cast<std::size_t>(slot)] = std::move(layouts);
}

void Layouts::Data::add_sheet(const engine::LayoutSheet& sheet) {
    const std::vector<std::string> layouts = sheet.split_layouts();
    for (const Theme theme : sheet.themes) {
        for (std::size_t column = 0; column < layouts.size(); ++column) {
            const LayoutSlot slot = sheet.slots[column];
            if (get_slot_info(theme, slot).layouts == 0) continue;
            slots[static_cast<std::size_t>(theme)][static_cast<std::size_t>(slot)].push_back(layouts[column]);
        }
    }
}

void Layouts::Data::set_olmec_room(std::vector<RoomInstance> room) {
    const auto is_inside = [](const RoomInstance& instance) {
        return instance.x >= 0 && instance.x < gm::max_room_width && instance.y >= 0 &&
               instance.y < engine::olmec_room_height;
    };
    const auto has_one = [&](std::string_view name) {
        return std::ranges::count(room, name, &RoomInstance::object) == 1;
    };
    if (!std::ranges::all_of(room, is_inside) || !has_one("oPlayer1") || !has_one("oGame") ||
        !has_one("oLevel"))
        throw std::invalid_argument(
            "Olmec's room needs exactly one each of oPlayer1, oGame and oLevel, and every instance within "
            "its bounds");
    olmec_room = std::move(room);
}

void Layouts::Data::update_hash() {
    gm::BinarySerializer serializer;
    serializer(slots);
    for (RoomInstance& instance : olmec_room) {
        std::string object{instance.object};
        serializer(object, instance.x, instance.y, instance.id);
    }
    hash = serializer.get_hash();
}

Layouts::Layouts() {
    static const Data builtin_data = [] {
        Data data;
        for (const auto sheets : {engine::make_jungle_and_temple_sheets, engine::make_mine_and_ice_sheets,
                                  engine::make_olmec_sheets}) {
            for (const engine::LayoutSheet& sheet : sheets()) data.add_sheet(sheet);
        }
        data.olmec_room = engine::make_builtin_olmec_room();
        data.update_hash();
        return data;
    }();
    // The pointer is non-owning, so copies do not update a reference count.
    data_ = {std::shared_ptr<void>{}, &builtin_data};
}

Layouts::Origin Layouts::origin() const { return data_->origin; }

std::uint64_t Layouts::get_hash() const { return data_->hash; }

void Layouts::set(Theme theme, LayoutSlot slot, std::vector<std::string> layouts) {
    auto edited = std::make_shared<Data>(*data_);
    edited->origin = Origin::edited;
    edited->set_slot(theme, slot, std::move(layouts));
    edited->update_hash();
    if (edited->game_reference) edited->game_reference->edited_slots.emplace(theme, slot);
    data_ = std::move(edited);
}

const std::vector<std::string>& Layouts::of(Theme theme, LayoutSlot slot) const {
    return data_->slots.at(static_cast<std::size_t>(theme)).at(static_cast<std::size_t>(slot));
}

const std::string& Layouts::at(Theme theme, LayoutSlot slot, int index) const {
    const std::vector<std::string>& layouts = of(theme, slot);
    if (layouts.empty()) throw std::invalid_argument("the theme has no such slot");
    return layouts[static_cast<std::size_t>(index) % layouts.size()];
}

const std::vector<RoomInstance>& Layouts::olmec_room() const { return data_->olmec_room; }

const std::vector<RoomInstance>& Layouts::get_room_instances(std::string_view room_name) const {
    const auto room = std::ranges::find(engine::room_properties, room_name, &engine::RoomProperties::name);
    if (room == engine::room_properties.end())
        throw std::invalid_argument("the game has no room named " + std::string{room_name});
    if (room_name == engine::get_room_properties(engine::rOlmec).name) return olmec_room();
    const engine::FixedRooms& rooms = data_->game_rooms ? *data_->game_rooms : engine::get_stand_in_rooms();
    return rooms.instances[static_cast<std::size_t>(room - engine::room_properties.begin())];
}

std::vector<std::string_view> get_fixed_room_names() {
    std::vector<std::string_view> names;
    for (const engine::RoomProperties& room : engine::room_properties) {
        if (engine::is_fixed_room(room)) names.push_back(room.name);
    }
    return names;
}

bool Layouts::operator==(const Layouts& other) const {
    return data_ == other.data_ || (data_->slots == other.data_->slots && olmec_room() == other.olmec_room());
}

}  // namespace plumbline
