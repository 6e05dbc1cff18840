#pragma once

#include <cstdint>

#include "formats/scenario/scenario.hpp"

/// The route by which a run from boot reaches a custom level: the intro, the title screen and the load-level
/// menu. The wiki's scenes take it.
namespace plumbline {

/// Converts between the seed at boot and the RNG state when the custom level is built.
std::int32_t compute_seed_after_menus(std::int32_t boot_seed);
std::int32_t compute_seed_before_menus(std::int32_t level_seed);

/// Returns a scenario with `boot` that loads the custom level of `scenario` and then plays its inputs. Its
/// step `staged_clip_frame` is step 0 of `scenario`. It uses only the seed, the supplies, the level and the
/// inputs.
Scenario make_load_menu_scenario(const Scenario& scenario);

}  // namespace plumbline
