#pragma once

#include "catalogue/rooms.hpp"
#include "levels/generation/generation_context.hpp"

namespace plumbline::engine {

inline constexpr int olmec_room_height = get_room_properties(rOlmec).height;

namespace themes {

extern const ThemeRules mines, jungle, market, ice_caves, yeti_lair, temple, city_of_gold, olmec;

// ---- Functions that themes share

/// The yeti lair uses the drop and pit selection of the Mines.
Layout choose_mine_drop_layout(RoomSelector& selector);
void populate_ice_caves(GenerationContext& context);

/// The Black Market uses the obstacles and population of the Jungle.
Layout choose_jungle_obstacle(RoomSelector& selector, LayoutSlot slot);
void populate_jungle(GenerationContext& context);

}  // namespace themes

inline const ThemeRules& get_theme_rules(Theme theme) {
    using namespace themes;
    static constexpr std::array rules_by_theme{&jungle,    &market,    &temple,       &mines,
                                               &ice_caves, &yeti_lair, &city_of_gold, &olmec};
    static_assert(rules_by_theme.size() == all_themes.size());
    return *rules_by_theme.at(static_cast<std::size_t>(theme));
}

}  // namespace plumbline::engine
