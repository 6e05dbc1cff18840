#include "compare/draw_call_comparer.hpp"

#include <algorithm>
#include <format>

#include "support/text.hpp"

namespace plumbline {
namespace {

std::string format_neighbouring_calls(std::string_view side, const TracedDrawCalls& calls,
                                      std::size_t mismatch_index) {
    constexpr std::size_t neighbour_count = 3;
    std::string text = std::format("  {}, of {}:\n", side, format_count(std::ssize(calls), "draw call"));
    const std::size_t end =
        std::clamp(calls.size(), mismatch_index + 1, mismatch_index + 1 + neighbour_count);
    for (std::size_t index = mismatch_index - std::min(mismatch_index, neighbour_count); index < end;
         ++index) {
        text += std::format("  {} {:>4}  {}\n", index == mismatch_index ? '>' : ' ', index,
                            sanitize_line(format_draw_call_at(calls, index)));
    }
    return text;
}

}  // namespace

Name get_draw_calls_field() {
    static const Name field(draw_calls_key);
    return field;
}

std::string format_draw_call_at(const TracedDrawCalls& calls, std::size_t index) {
    return index < calls.size() ? format_draw_call(calls[index]) : "no call";
}

std::string format_draw_call_mismatch(const DrawCallMismatch& mismatch) {
    return format_neighbouring_calls("expected", mismatch.expected, mismatch.index) +
           format_neighbouring_calls("actual", mismatch.actual, mismatch.index);
}

std::optional<std::size_t> DrawCallComparer::compare_step(int step, const Delta& expected,
                                                          const Delta& actual) {
    // `StepComparer` reports the steps that a side skips.
    if (step < options_.first_step || std::min(expected.dump_level, actual.dump_level) == DumpLevel::nothing)
        return std::nullopt;
    if (!expected.draw_calls || !actual.draw_calls) {
        record_missing_calls(step, expected, actual);
        return std::nullopt;
    }
    if (!options_.should_compare_draw_calls()) {
        exclusion_ = unselected_draw_calls_description;
        return std::nullopt;
    }
    has_compared_calls_ = true;
    const auto [expected_call, actual_call] = std::ranges::mismatch(*expected.draw_calls, *actual.draw_calls);
    if (expected_call == expected.draw_calls->end() && actual_call == actual.draw_calls->end())
        return std::nullopt;
    return static_cast<std::size_t>(expected_call - expected.draw_calls->begin());
}

void DrawCallComparer::record_missing_calls(int step, const Delta& expected, const Delta& actual) {
    if (!exclusion_ && (expected.draw_calls || actual.draw_calls))
        exclusion_ = options_.should_compare_draw_calls() ? unshared_draw_calls_description
                                                          : unselected_draw_calls_description;
    if (coverage_error_ || !options_.requires_draw_calls) return;
    coverage_error_ = std::format("draw calls cannot be compared: the {} trace has none at {}{}",
                                  expected.draw_calls ? "actual" : "expected", format_step(step),
                                  expected.draw_calls ? "" : "; make it with --draw-calls");
}

}  // namespace plumbline
