#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/facts/fact.hpp"
#include "plumbline/boot.hpp"
#include "plumbline/buttons.hpp"
#include "plumbline/generation.hpp"
#include "plumbline/setup.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace plumbline {

inline constexpr std::string_view scenario_format = "plumbline-scenario/1";

/// `button` is down from `step` for `hold_steps` steps.
struct Press {
    int step = 0;
    Button button{};
    int hold_steps = 1;

    bool operator==(const Press&) const = default;
};

/// A raw input event, which is applied before `step` begins.
struct TimedEvent {
    int step = 0;
    InputEvent event;

    bool operator==(const TimedEvent&) const = default;
};

/// The steps that a clip shows, inclusive, and the step of its poster.
struct ClipRange {
    int first_step = 0, last_step = 0, poster_step = 0;

    bool operator==(const ClipRange&) const = default;
};

/// A starting point, a seed and the inputs. The run starts in `level`, in the level `generate`, or at `boot`.
struct Scenario {
    std::filesystem::path file;  ///< The source file, for error messages.
    std::string title;
    std::string origin;
    Setup setup;
    int step_count = 0;
    std::vector<std::string> level;  ///< Used unless there is `generate` or `boot`.
    std::optional<Generate> generate;
    std::optional<Boot> boot;            ///< Holds its own seed. `setup` is then unused.
    std::optional<Layouts> rooms;        ///< Replaces the game's layouts.
    std::optional<RecordedStart> start;  ///< The original's output for `generate` and `setup.seed`.
    std::vector<Press> inputs;
    std::vector<TimedEvent> events;  ///< Only with `boot`. Sorted by step, and in order within a step.
    std::vector<Fact> expect;
    std::vector<std::string> omitted_story_entries;  ///< Each entry that has no fact, with the reason.
    std::optional<ClipRange> clip;                   ///< Has no effect on play or on the hash.
    bool has_draw_calls = false;  ///< Whether its golden holds draw calls. Has no effect on the hash.
    /// For a clip spec that is cut from a replay: the whole replay, which starts with this scenario's steps.
    std::shared_ptr<const Scenario> source_replay;

    std::int32_t get_seed() const { return boot ? boot->seed : setup.seed; }

    /// The scenario that is recorded to make this one's golden. It has at least `step_count` steps.
    const Scenario& get_recorded_scenario() const { return source_replay ? *source_replay : *this; }

    /// Whether its levels come from the game's layouts, directly or through a recorded start.
    bool uses_game_rooms() const { return (generate || boot) && !rooms; }
};

/// A valid replay uses a feature that no scenario can express, such as a joystick.
class UnsupportedReplayError : public InputError {
public:
    UnsupportedReplayError(const std::filesystem::path& file, std::string_view location,
                           std::string_view feature);

    /// A noun phrase, such as "a joystick".
    const std::string& get_feature() const { return feature_; }

private:
    std::string feature_;
};

/// Parses JSON. Throws `InputError` with `file`, the location and the likely fix.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file);

/// Formats `scenario` as JSON, with one row, press, fact or instance on each line.
std::string format_scenario(const Scenario& scenario);

/// Files whose content is exactly this scenario's text, with or without its checksum.
OutputSignature get_scenario_copy_kind(const Scenario& scenario);

/// Copies of `scenario`, and unmodified scenarios with the same `origin`, or from the same command if the
/// origin has the form "plumbline COMMAND: ...". Without an origin, only the copies.
OutputSignature get_same_origin_kind(const Scenario& scenario);

/// Writes `format_scenario` with a checksum, by which a later call detects edits. Replaces only a file of the
/// kind `replaces`, which is `get_same_origin_kind(scenario)` by default.
void write_scenario(const std::filesystem::path& file, const Scenario& scenario,
                    const std::optional<OutputSignature>& replaces = {});

/// Returns a canonical text of the keys that affect play on the original game. It is independent of layout,
/// defaults, padding, and the order and splitting of presses. Goldens store its hash, so it must never change
/// for a scenario that is valid today.
std::string format_canonical_scenario(const Scenario& scenario);

/// The SHA-256 of `format_canonical_scenario`, and the key of a golden's `source` that holds it.
std::string compute_scenario_hash(const Scenario& scenario);
inline constexpr std::string_view scenario_hash_key = "scenario_sha256";

/// Returns the hash of the parts of `setup` that can affect level generation, other than the seed. A recorded
/// start stores it. It is empty if all of those parts have their default values.
std::string compute_loadout_hash(Setup setup);

/// Returns the names of the player's initial equipment.
std::vector<std::string_view> get_equipment_names(const Scenario& scenario);

/// Whether `symbol` is one of the editor's tiles, or the empty one.
bool is_tile(char symbol);

/// Crops `level` to the smallest rectangle from the top left corner that contains all non-empty tiles. The
/// game pads the rest.
std::vector<std::string> remove_level_padding(std::vector<std::string> level);

/// Clips `presses` to `step_count` steps, merges those that touch or overlap, and sorts them by step and then
/// by button.
std::vector<Press> merge_presses(std::span<const Press> presses, int step_count);

/// Returns the buttons that are down on each step of `scenario`. With `boot`, a button is down if its key is
/// down after the step's events.
std::vector<Buttons> make_button_timeline(const Scenario& scenario);

/// Returns the input of each step of a scenario with `boot`: its `events`, followed by its `inputs` as events
/// of the keys that are bound to their buttons.
std::vector<std::vector<InputEvent>> make_event_timeline(const Scenario& scenario);

/// The inverse of `make_button_timeline`: returns each interval in which a button is down, sorted by step and
/// then by button.
std::vector<Press> extract_presses(std::span<const Buttons> timeline);

/// Returns the buttons that are down on `step`, or `std::nullopt` if `step` is out of range.
std::optional<Buttons> get_step_buttons(const Scenario& scenario, int step);

std::vector<std::string_view> get_button_names(Buttons buttons);

/// Returns "right jump", or "none".
std::string format_buttons(Buttons buttons);

}  // namespace plumbline
