#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "compare/options.hpp"
#include "formats/trace/delta.hpp"

namespace plumbline {

/// The entries in a report's exclusions for draw calls that were not compared.
inline constexpr std::string_view unselected_draw_calls_description = "draw calls";
inline constexpr std::string_view unshared_draw_calls_description = "draw calls, which only one side has";

/// Returns the pseudo-field of the world that reports a difference in the draw calls.
Name get_draw_calls_field();

/// The draw calls of a step on which they differ.
struct DrawCallMismatch {
    std::size_t index = 0;  ///< Of the first call that differs. It may be the size of one list.
    TracedDrawCalls expected, actual;
};

/// Returns the call at `index` in readable form, or "no call" past the end of `calls`.
std::string format_draw_call_at(const TracedDrawCalls& calls, std::size_t index);

/// Returns indented lines that list the calls around the first difference on each side.
std::string format_draw_call_mismatch(const DrawCallMismatch& mismatch);

/// Compares the draw calls of two runs, step by step, and records the steps that it cannot compare.
class DrawCallComparer {
public:
    /// `options` must outlive the comparer.
    explicit DrawCallComparer(const CompareOptions& options) : options_(options) {}

    /// Returns the index of the first call that differs, if both deltas have calls to compare.
    std::optional<std::size_t> compare_step(int step, const Delta& expected, const Delta& actual);

    bool has_compared_calls() const { return has_compared_calls_; }
    /// Returns the entry for a report's exclusions, if a side has calls that were not compared.
    const std::optional<std::string>& get_exclusion() const { return exclusion_; }
    /// Returns an error message if the options require draw calls and a side lacks them on some step.
    const std::optional<std::string>& get_coverage_error() const { return coverage_error_; }

private:
    void record_missing_calls(int step, const Delta& expected, const Delta& actual);

    const CompareOptions& options_;
    bool has_compared_calls_ = false;
    std::optional<std::string> exclusion_, coverage_error_;
};

}  // namespace plumbline
