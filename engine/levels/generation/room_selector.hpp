#pragma once

#include <array>
#include <initializer_list>

#include "levels/generation/generation_context.hpp"

namespace plumbline::engine {

/// The top left corner of a room, in pixels.
struct RoomOrigin {
    int x = 0, y = 0;
};

/// The final tiles of a room, with its obstacles inserted.
struct SelectedRoom {
    RoomOrigin origin;
    RoomCoordinates grid_position;
    ShopType shop_type = ShopType::general;
    std::array<char, std::size_t{room_columns} * room_rows> tiles{};
};

/// Selects the layout of one room. Provides the selection methods that themes share.
class RoomSelector {
public:
    RoomSelector(GenerationContext& level_context, RoomOrigin origin)
        : context(level_context),
          random(level_context.game.random),
          room{origin, get_room_coordinates(origin.x, origin.y)} {}

    /// Asks the theme for a layout that matches the room's role, and for an obstacle at each marker.
    const SelectedRoom& select_room();

    GenerationContext& context;
    Random& random;
    SelectedRoom room;

    RoomRole get_role() const { return context.game.level.rooms.at(room.grid_position); }
    bool is_entrance() const { return room.grid_position == context.plan.entrance; }
    bool is_exit() const { return room.grid_position == context.plan.exit; }
    bool is_below_drop() const;

    /// Makes no RNG call.
    Layout get_layout(LayoutSlot slot, int index = 0) const {
        return context.layouts.at(context.theme, slot, index);
    }
    /// Makes one RNG call, even if `first` equals `last`.
    Layout pick_in_range(LayoutSlot slot, int first, int last) {
        return get_layout(slot, random.next_int(first, last));
    }
    Layout pick_layout(LayoutSlot slot) {
        return pick_in_range(slot, 0, context.rules.slots[slot].layout_count - 1);
    }

    /// Each choice listed in `pairs` maps to two layouts, and one more RNG call selects between them.
    Layout resolve_paired_choice(LayoutSlot slot, int choice, std::initializer_list<int> pairs);
    Layout pick_paired_layout(LayoutSlot slot, std::initializer_list<int> pairs);

    /// Below a drop, picks among the first `open_top_count` layouts of `slot`. Otherwise picks among all.
    Layout pick_reachable_layout(LayoutSlot slot, int open_top_count) {
        return is_below_drop() ? pick_in_range(slot, 0, open_top_count - 1) : pick_layout(slot);
    }

    Layout pick_entrance_layout() {
        return pick_layout(get_role() == RoomRole::drop ? LayoutSlot::entrance_drop : LayoutSlot::entrance);
    }

    /// A level has at most one altar.
    bool roll_for_altar(int odds, bool allowed = true);
    /// Returns a random index below `plain_count`. If an idol is allowed and the level has none, may also
    /// return `plain_count`, which selects the idol room.
    int pick_side_room_index(int plain_count, bool idol_allowed = true);

    /// As `pick_side_room_index`, with one choice for each side layout of the theme. Returns the layout.
    Layout pick_side_or_idol_layout(LayoutSlot idol_room, bool idol_allowed = true);
    /// Also picks the shop type.
    Layout pick_shop_layout(bool parlour_allowed = true);

private:
    void insert_obstacle(LayoutSlot slot, std::size_t marker_index);
};

}  // namespace plumbline::engine
