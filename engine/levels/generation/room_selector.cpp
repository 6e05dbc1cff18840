#include "levels/generation/room_selector.hpp"

#include <algorithm>

namespace plumbline::engine {

const SelectedRoom& RoomSelector::select_room() {
    const SlotTable& slots = context.rules.slots;
    std::ranges::copy(context.rules.choose_room(*this), room.tiles.begin());
    for (std::size_t tile_index = 0; tile_index < room.tiles.size(); ++tile_index) {
        if (slots.is_marker(room.tiles[tile_index]))
            insert_obstacle(slots.get_slot_for_marker(room.tiles[tile_index]), tile_index);
    }
    return room;
}

bool RoomSelector::is_below_drop() const {
    const auto [column, row] = room.grid_position;
    return row > 0 && context.game.level.rooms.at({column, row - 1}) == RoomRole::drop;
}

Layout RoomSelector::resolve_paired_choice(LayoutSlot slot, int choice, std::initializer_list<int> pairs) {
    int index = choice;
    for (const int pair : pairs) {
        if (pair < choice || (pair == choice && !random.roll_one_in(2))) ++index;
    }
    return get_layout(slot, index);
}

Layout RoomSelector::pick_paired_layout(LayoutSlot slot, std::initializer_list<int> pairs) {
    const int choice_count = context.rules.slots[slot].layout_count - static_cast<int>(pairs.size());
    return resolve_paired_choice(slot, random.next_int(0, choice_count - 1), pairs);
}

bool RoomSelector::roll_for_altar(int odds, bool allowed) {
    const bool is_placed = random.roll_one_in(odds) && allowed && !context.has_altar;
    context.has_altar |= is_placed;
    return is_placed;
}

int RoomSelector::pick_side_room_index(int plain_count, bool idol_allowed) {
    const int choice = random.next_int(0, idol_allowed && !context.has_idol ? plain_count : plain_count - 1);
    context.has_idol |= choice == plain_count;
    return choice;
}

Layout RoomSelector::pick_side_or_idol_layout(LayoutSlot idol_room, bool idol_allowed) {
    const int plain_count = context.rules.slots[LayoutSlot::side].layout_count;
    const int chosen = pick_side_room_index(plain_count, idol_allowed);
    return chosen < plain_count ? get_layout(LayoutSlot::side, chosen) : get_layout(idol_room);
}

Layout RoomSelector::pick_shop_layout(bool parlour_allowed) {
    using enum LayoutSlot;
    const bool right = get_role() == RoomRole::shop_open_right;
    room.shop_type = pick_shop_type(random, parlour_allowed);
    if (room.shop_type == ShopType::dice) return get_layout(right ? dice_right : dice_left);
    if (room.shop_type != ShopType::kissing) return get_layout(right ? shop_right : shop_left);
    context.has_damsel = true;
    return get_layout(right ? parlour_right : parlour_left);
}

/// Copies an obstacle with its top left corner at `marker_index`. Tiles past the right edge wrap to the next
/// row.
void RoomSelector::insert_obstacle(LayoutSlot slot, std::size_t marker_index) {
    const auto choose = context.rules.choose_obstacle;
    const Layout obstacle = choose != nullptr ? choose(*this, slot) : pick_layout(slot);
    const auto columns = static_cast<std::size_t>(get_slot_shape(slot).columns);
    for (std::size_t source_index = 0, target_index = marker_index;
         source_index < obstacle.size() && target_index < room.tiles.size();
         source_index += columns, target_index += room_columns) {
        obstacle.copy(&room.tiles[target_index], std::min(columns, room.tiles.size() - target_index),
                      source_index);
    }
}

}  // namespace plumbline::engine
