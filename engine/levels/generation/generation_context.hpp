#pragma once

#include <vector>

#include "core/game.hpp"
#include "levels/generation/shop_items.hpp"
#include "levels/generation/slot_table.hpp"
#include "levels/generation/tile_table.hpp"
#include "levels/level_initialization.hpp"

namespace plumbline::engine {

struct GenerationContext;
class RoomSelector;

/// The concatenated rows of a room or an obstacle.
using Layout = std::string_view;

/// The data and functions specific to one theme. Each theme has a file in levels/themes.
struct ThemeRules {
    std::string_view script_name;  ///< The GML script whose string literals are the layouts.
    const SlotTable& slots;
    const TileTable& tile_table;
    Object terrain_object;  ///< The block under doors and in shop walls.
    Layout (*choose_room)(RoomSelector&);
    void (*populate_level)(GenerationContext&);
    Layout (*choose_obstacle)(RoomSelector&, LayoutSlot) = nullptr;  ///< Null for a uniform choice.
};

/// The area around a door or an idol in which no floor treasure is placed.
struct ExclusionZone {
    const Instance* instance;
    int radius;
};

/// The state of a level during generation.
struct GenerationContext {
    Game& game;
    const Layouts& layouts;
    Theme theme;
    const ThemeRules& rules;
    LevelPlan plan;

    UniqueFeatures unique_features{};
    bool has_altar = false, has_idol = game.level.sacrifice_pit, has_damsel = game.level.sacrifice_pit;
    bool has_locked_chest = false;
    int locked_chest_odds = 8;  ///< The next alcove gets the chest with probability 1/odds.
    MarketShopAllocator market_shops{};
    const Instance *entrance = nullptr, *idol = nullptr;  ///< The first instance of each.
    std::vector<ExclusionZone> exclusion_zones{};

    Instance& add_door(Object door, Real x, Real y) {
        constexpr int radius = 32;
        Instance& instance = game.create_instance(door, x, y);
        exclusion_zones.push_back({&instance, radius});
        if (door == oEntrance && entrance == nullptr) entrance = &instance;
        return instance;
    }
    void add_idol(Object idol_object, Real x, Real y) {
        constexpr int radius = 64;
        exclusion_zones.push_back({&game.create_instance(idol_object, x, y), radius});
        if (idol == nullptr) idol = exclusion_zones.back().instance;
    }

    Real get_distance_to_entrance(const Instance& block) const {
        return hypot(entrance->x - block.x, entrance->y - block.y);
    }
};

}  // namespace plumbline::engine
