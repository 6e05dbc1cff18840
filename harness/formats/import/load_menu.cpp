#include "formats/import/load_menu.hpp"

#include <array>
#include <format>

#include "formats/scenario/events.hpp"
#include "formats/trace/port_trace.hpp"

namespace plumbline {
namespace {

constexpr int menu_rng_call_count = 691;

/// Each RNG call maps the state to `state * rng_multiplier + 1`, modulo 2^32.
constexpr std::uint32_t rng_multiplier = 0x08088405;

/// Newton's method for an odd `value`: each iteration doubles the number of correct low bits, from 3.
constexpr std::uint32_t compute_modular_inverse(std::uint32_t value) {
    std::uint32_t inverse = value;
    while (value * inverse != 1) inverse *= 2 - value * inverse;
    return inverse;
}

/// Skips the intro and the title's animation, opens the menu, selects its only level and loads it.
constexpr std::array<std::string_view, 6> menu_event_lines{"20 hold X 2",        "60 hold X 2",
                                                           "200 hold f3 2",      "228 mouse 180 348",
                                                           "230 hold mb_left 2", "240 hold enter 2"};

std::string format_level_file(const Scenario& scenario) {
    std::vector<std::string> rows = scenario.level;
    rows.resize(level_rows);
    std::string text;
    for (const std::string& row : rows) text += std::format("{:0<{}}\r\n", row, level_columns);
    // The author, the music, the supplies, the next level, and the numbers of door names and of signs.
    const Setup& setup = scenario.setup;
    return text +
           std::format("WIKI\r\nCAVE\r\n{}\r\n{}\r\n{}\r\n\r\n0\r\n0", setup.life, setup.bombs, setup.ropes);
}

}  // namespace

std::int32_t compute_seed_after_menus(std::int32_t boot_seed) {
    auto state = static_cast<std::uint32_t>(boot_seed);
    for (int call = 0; call < menu_rng_call_count; ++call) state = state * rng_multiplier + 1;
    return static_cast<std::int32_t>(state);
}

std::int32_t compute_seed_before_menus(std::int32_t level_seed) {
    constexpr std::uint32_t inverse_multiplier = compute_modular_inverse(rng_multiplier);
    auto state = static_cast<std::uint32_t>(level_seed);
    for (int call = 0; call < menu_rng_call_count; ++call) state = (state - 1) * inverse_multiplier;
    return static_cast<std::int32_t>(state);
}

Scenario make_load_menu_scenario(const Scenario& scenario) {
    Scenario result;
    result.step_count = staged_clip_frame + scenario.step_count;
    result.boot = Boot{.seed = compute_seed_before_menus(scenario.setup.seed),
                       .files = {{"levels/wiki.lvl", format_level_file(scenario)}}};
    for (const std::string_view line : menu_event_lines) parse_event_line(line, result.events);
    sort_events(result.events);
    result.inputs = merge_presses(scenario.inputs, scenario.step_count);
    for (Press& press : result.inputs) press.step += staged_clip_frame;
    return result;
}

}  // namespace plumbline
