#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace plumbline::fuzz {

/// The category of a random scenario. docs/recording.md describes each kind.
enum class ScenarioKind : std::uint8_t {
    // Custom levels.
    terrain,
    jungle,
    tiles,
    objects,
    weapons,
    // Generated levels.
    generated,
    mines,
    snake_pit,
    lush,
    flooded,
    graveyard,
    market,
    ice_caves,
    yeti_lair,
    mothership,
    moai,
    temple,
    pit,
    city_of_gold,
    olmec,
    dark,
    idols,
    shops,
    altars,
    secrets,
    exits,
    // A solver plays the first part.
    runs,
    feats,
    // Each of these kinds targets one class of rare branch, and places objects.
    held,
    last_step,
    placed,
    // These kinds start at boot.
    intro,
    title,
    shortcuts,
    tutorial,
    scores,
    challenges,
    characters,
    donations,
    restarts,
    pause,
    load_menu,
    chains,
    credits,
    endings,
};
inline constexpr auto kind_names = std::to_array<std::string_view>(
    {"terrain", "jungle",    "tiles",        "objects", "weapons",    "generated",  "mines",      "snake-pit",
     "lush",    "flooded",   "graveyard",    "market",  "ice-caves",  "yeti-lair",  "mothership", "moai",
     "temple",  "pit",       "city-of-gold", "olmec",   "dark",       "idols",      "shops",      "altars",
     "secrets", "exits",     "runs",         "feats",   "held",       "last-step",  "placed",     "intro",
     "title",   "shortcuts", "tutorial",     "scores",  "challenges", "characters", "donations",  "restarts",
     "pause",   "load-menu", "chains",       "credits", "endings"});

constexpr std::string_view get_kind_name(ScenarioKind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}
constexpr bool is_generated(ScenarioKind kind) { return kind >= ScenarioKind::generated; }
constexpr bool starts_at_boot(ScenarioKind kind) { return kind >= ScenarioKind::intro; }

}  // namespace plumbline::fuzz
