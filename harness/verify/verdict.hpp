#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compare/compare.hpp"
#include "formats/facts/fact.hpp"
#include "plumbline/buttons.hpp"
#include "support/error.hpp"

namespace plumbline {

/// A scenario's result relative to its baseline entry.
struct Trend {
    enum class Direction : std::uint8_t { same, better, worse, added };

    Direction direction = Direction::same;
    int baseline_step_count = 0;
    std::string description{};  ///< "57 steps, down from 240". Empty if unchanged.
    bool is_accepted = true;    ///< Whether the baseline allows this result.
};

/// The classification of a verdict in reports.
enum class Grade : std::uint8_t {
    passed,
    skipped,   ///< The options select no data in the scenario, or it is refused.
    expected,  ///< The scenario fails, but no earlier than its baseline entry.
    worse,     ///< The result is worse than the baseline entry.
    failed,
    stopped,
    error,
};
/// Indexed by `Grade`.
inline constexpr std::array<std::string_view, 7> grade_names{"passed", "skipped", "expected", "worse",
                                                             "failed", "stopped", "error"};

inline std::string_view get_grade_name(Grade grade) { return grade_names.at(std::to_underlying(grade)); }

/// The result of verifying one scenario.
struct Verdict {
    std::filesystem::path scenario_file;
    std::filesystem::path golden_file;
    std::string name;  ///< Such as `tree/climb`.
    std::string title;
    ExitStatus status = ExitStatus::ok;  ///< Independent of the baseline.
    bool matches_golden = false;         ///< Whether every check except the facts passed.
    /// Whether the golden contradicts the scenario's length, or facts that are not a story. No baseline
    /// accepts that.
    bool contradicts_golden = false;
    /// How the engine or port differs from the golden, in one line. Empty if it matches, or stops as not
    /// modelled.
    std::string difference;
    std::string unmodelled_feature;  ///< Set if the engine or port stopped as not modelled.
    std::string refusal;             ///< Why the scenario was not played, such as "it uses a joystick".
    std::string summary;             ///< One line.
    std::string details;             ///< Indented lines that explain a failure.
    std::string cause;               ///< The grouping key: the first differing field, or the fault type.
    std::string fault;               ///< The port's fault, if any, even if a difference precedes it.
    std::string port_output;         ///< The port's last output lines. Empty if the scenario passed.
    std::optional<Comparison> comparison;  ///< Excludes the two full states, which `details` renders.
    std::optional<Buttons> buttons;        ///< The buttons held on the first differing step.
    std::vector<FactResult> facts;         ///< The results of the facts that were checked.
    std::optional<Trend> trend;            ///< Set if there is a baseline.
    double duration_seconds = 0;

    int get_matched_step_count() const { return comparison ? comparison->matched_step_count : 0; }
    int get_expected_step_count() const { return comparison ? comparison->expected_step_count : 0; }
    bool has_trend(Trend::Direction direction) const { return trend && trend->direction == direction; }

    /// Returns the facts that the golden refutes. It omits the facts that the golden cannot answer.
    std::vector<const FactResult*> list_false_facts() const;

    Grade get_grade() const;
    /// Returns the program's exit status for this verdict, after the baseline is applied.
    ExitStatus get_exit_status() const;
};

}  // namespace plumbline
