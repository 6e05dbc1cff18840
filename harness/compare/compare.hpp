#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compare/comparison_coverage.hpp"
#include "compare/draw_call_comparer.hpp"
#include "compare/filter.hpp"
#include "compare/options.hpp"
#include "formats/trace/replay.hpp"
#include "plumbline/draws.hpp"

namespace plumbline {

/// Returns the pseudo-field that reports different ids in a pair of instances.
Name get_id_field();

/// One field that differs. For an instance that exists on only one side, the field is "object", and its value
/// is absent on the other side.
struct Difference {
    std::optional<Id> expected_id, actual_id;  ///< `world_id` for the world; empty for a missing instance.
    Name object;                               ///< Empty for the world.
    Name field;
    Value expected, actual;
    Value previous;  ///< The expected side's value one step earlier.

    bool is_paired() const { return expected_id && actual_id; }

    /// Makes the difference for a step with different dump levels. Its field is "step" or "instances", and
    /// its value is absent on the side with less data.
    static Difference from_missing_data(DumpLevel expected, DumpLevel actual);
    bool is_missing_data() const;

    /// Makes the difference whose field is "draw_calls", and whose values are the two calls as text.
    static Difference from_draw_calls(const DrawCallMismatch& mismatch);

    /// Returns the key that groups failures: "oPlayer1.yVel", "rng", "oSplash missing" or "oSplash extra".
    std::string format_label() const;
};

/// A field's value on both sides at one step.
struct HistorySample {
    int step = 0;
    Value expected, actual;
};

/// The first step on which two runs differ, with diagnostic data.
struct Divergence {
    int step = start_step;
    std::vector<Difference> differences;  ///< In priority order: likely causes first.
    std::vector<HistorySample> history;   ///< The first difference's values on nearby steps.
    std::optional<int> step_delay;        ///< Steps by which the actual side lags; negative if it leads.
    std::optional<int> rng_call_offset;   ///< The actual side's RNG call count minus the expected side's.
    Value room, level;                    ///< Of the expected side. Absent until the first room change.
    bool enters_room = false;             ///< Whether the expected side changes room on this step.
    std::optional<DrawLog> rng_log;       ///< The original's RNG calls, set by `attach_rng_log`.
    TraceState expected, actual;          ///< The full state of each side on this step.
    /// Set if the states match and only the draw calls differ. `actual` may then be empty.
    std::optional<DrawCallMismatch> draw_calls;
};

struct Comparison {
    int matched_step_count = 0;  ///< Complete steps that match, before the first difference.
    bool is_start_matched = false;
    bool is_start_omitted = false;         ///< Whether one side's format has no start state.
    int expected_step_count = 0;           ///< The expected side's length, capped at the step limit.
    int recorded_step_count = 0;           ///< The expected side's full length.
    std::optional<int> actual_step_count;  ///< Set only if the lengths are the only difference.
    std::optional<Divergence> divergence;
    std::optional<std::string>
        stop_message;                  ///< Set if the engine stopped as unmodelled before any difference.
    std::string unmodelled_feature;    ///< `stop_message` without the step number.
    bool has_compared_values = false;  ///< Whether the filters selected any value.
    bool has_compared_draw_calls = false;
    /// Why a comparison without differences does not pass: the sides share no field, a field or object in the
    /// options is not shared, both sides omit a step, or a side lacks the required draw calls.
    std::optional<std::string> coverage_error;
    bool is_lenient = false;  ///< Whether fields that only one side has were skipped.
    MatchedPatterns matched_patterns;
    ComparisonCoverage coverage;
    std::vector<std::string> exclusions;  ///< Items not compared, or not compared exactly.

    bool is_match() const {
        return has_compared_values && !coverage_error && !divergence && !actual_step_count && !stop_message;
    }
};

/// Compares two runs, in time proportional to their deltas and memory proportional to one state. Always reads
/// `expected_source` to its end, so that a corrupt golden never passes.
Comparison compare_traces(DeltaSource& expected_source, DeltaSource& actual_source,
                          const CompareOptions& options = {});
/// An overload for a caller that also observes `expected`, which must not have advanced yet.
Comparison compare_traces(Replay& expected, DeltaSource& actual_source, const CompareOptions& options = {});

/// The changes that one step makes to the pairs and the differences.
struct ComparisonUpdate {
    /// New pairs of expected and actual ids. A pair lasts until either instance is destroyed or paired again.
    std::vector<std::pair<Id, Id>> pairs;
    /// The differences that start or end on this step. The ids and the field identify a difference; its
    /// values may change while it lasts.
    std::vector<Difference> added_differences, removed_differences;
};

struct StepReport {
    int step;
    bool is_compared;  ///< False if a side skips the step.
    const Replay& expected;
    const Replay& actual;
    const ComparisonUpdate& update;
    /// The index of the first draw call that differs. The calls are in the delta of each replay.
    std::optional<std::size_t> draw_call_mismatch_index{};
};

/// Calls `visit` for the start and for each step that both sides reach, until `visit` returns false. It
/// continues after a difference. The first added differences or draw call mismatch are those that
/// `compare_traces` reports.
void compare_every_step(DeltaSource& expected_source, DeltaSource& actual_source,
                        const CompareOptions& options, const std::function<bool(const StepReport&)>& visit);

}  // namespace plumbline
