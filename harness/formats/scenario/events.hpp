#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario/scenario.hpp"

/// The text form of raw input events, which scenarios and replays share: `STEP press KEY`, `STEP release
/// KEY`, `STEP hold KEY N`, `STEP mouse X Y`, `STEP wheel up`, `STEP wheel down` and `STEP close`. The
/// parsers throw `InputError` without a location.
namespace plumbline {

/// A `hold` counts as two events.
inline constexpr std::size_t max_event_count = 400'000;

/// Parses a letter, a digit, a name such as `enter`, or a virtual-key code such as `13` or `vk13`.
KeyCode parse_key_name(std::string_view name);
std::string format_key_name(KeyCode key);

/// Appends the one or two events of `line` to `events`.
void parse_event_line(std::string_view line, std::vector<TimedEvent>& events);

/// Sorts by step, and keeps the order within a step.
void sort_events(std::vector<TimedEvent>& events);

/// Returns one line for each event of `make_event_timeline`. `format_canonical_scenario` includes the text,
/// so it must never change.
std::string format_played_events(const Scenario& scenario);

/// Returns lines that parse and sort to `events`, with `hold` wherever it keeps the order.
std::vector<std::string> format_event_lines(std::span<const TimedEvent> events);

}  // namespace plumbline
