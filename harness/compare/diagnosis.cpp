#include "compare/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace plumbline {
namespace {

constexpr std::size_t max_delay_steps = 30;
constexpr std::size_t delay_window_steps = 8;
constexpr std::size_t history_steps_after = 2;
constexpr int max_rng_call_offset = 100'000;

/// Returns the number of steps for which `delayed` stays at `previous_value` before it repeats `reference`.
std::optional<int> detect_delay(std::span<const Value> delayed, std::span<const Value> reference,
                                Value previous_value) {
    const auto delay = static_cast<std::size_t>(
        std::ranges::find_if(delayed, [&](Value value) { return value != previous_value; }) -
        delayed.begin());
    const auto repeated = delayed.subspan(delay, std::min(delayed.size() - delay, delay_window_steps));
    if (delay == 0 || repeated.size() < 2 || !std::ranges::equal(repeated, reference.first(repeated.size())))
        return std::nullopt;
    return static_cast<int>(delay);
}

std::optional<int> find_rng_call_offset(Value expected, Value actual) {
    const auto is_rng_state = [](double value) {
        return value == std::floor(value) && std::abs(value) < 0x1p32;
    };
    if (!is_rng_state(expected.get_number()) || !is_rng_state(actual.get_number())) return std::nullopt;
    const auto to_state_bits = [](Value value) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(value.get_number()));
    };
    const auto advance_rng = [](std::uint32_t& state) { return state = state * 0x08088405U + 1; };
    std::uint32_t expected_state = to_state_bits(expected);
    std::uint32_t actual_state = to_state_bits(actual);
    if (expected_state == actual_state) return 0;
    for (int call_count = 1; call_count <= max_rng_call_offset; ++call_count) {
        if (advance_rng(expected_state) == to_state_bits(actual)) return call_count;
        if (advance_rng(actual_state) == to_state_bits(expected)) return -call_count;
    }
    return std::nullopt;
}

double count_object_instances(const TraceState& state, Name object) {
    return static_cast<double>(std::ranges::count(state.list_instances(), object, &Record::get_object));
}

/// Collects the history and delay of the first difference. For an unpaired instance, the tracked value is the
/// instance count of its object.
void analyze_first_difference(Divergence& divergence, const TraceState& previous_state,
                              const Replay& expected, const Replay& actual,
                              const std::function<bool()>& advance_both) {
    const Difference& first_difference = divergence.differences.front();
    const bool is_paired = first_difference.is_paired();
    const auto get_sample = [&](int steps_ago) -> HistorySample {
        const int step = expected.get_step() - steps_ago;
        if (!is_paired)
            return {step, count_object_instances(expected.get_state(), first_difference.object),
                    count_object_instances(actual.get_state(), first_difference.object)};
        return {step,
                expected.get_past_value(*first_difference.expected_id, first_difference.field, steps_ago),
                actual.get_past_value(*first_difference.actual_id, first_difference.field, steps_ago)};
    };
    if (is_paired && first_difference.expected != get_sample(0).expected)
        return;  // An id difference has no history.

    for (int steps_ago = is_paired ? Replay::history_length : 0; steps_ago > 0; --steps_ago) {
        if (!get_sample(steps_ago).expected.is_absent()) divergence.history.push_back(get_sample(steps_ago));
    }
    const Value previous_value = is_paired ? first_difference.previous
                                           : count_object_instances(previous_state, first_difference.object);
    std::vector<Value> expected_values, actual_values;
    do {
        const HistorySample current_sample = get_sample(0);
        if (is_paired && expected_values.size() <= history_steps_after)
            divergence.history.push_back(current_sample);
        expected_values.push_back(current_sample.expected);
        actual_values.push_back(current_sample.actual);
    } while (expected_values.size() < max_delay_steps + delay_window_steps && advance_both());

    divergence.step_delay = detect_delay(actual_values, expected_values, previous_value);
    if (const auto lead_steps = detect_delay(expected_values, actual_values, previous_value))
        divergence.step_delay = -*lead_steps;
}

}  // namespace

Divergence diagnose_divergence(std::vector<Difference> differences, const Replay& expected,
                               const Replay& actual, bool is_sparse,
                               const std::function<bool()>& advance_both) {
    Divergence divergence;
    divergence.step = expected.get_step();
    divergence.differences = std::move(differences);
    divergence.enters_room = expected.get_delta().enters_room();
    divergence.room = expected.get_state().get_world()[fields::room];
    divergence.level = expected.get_state().get_world()[fields::level];
    divergence.expected = expected.get_state();
    divergence.actual = actual.get_state();
    const TraceState previous_state = expected.compute_previous_state();
    for (Difference& difference : divergence.differences) {
        if (difference.expected_id)
            difference.previous = previous_state.get_value(*difference.expected_id, difference.field);
        if (difference.expected_id == world_id && difference.field == fields::rng) {
            divergence.rng_call_offset = find_rng_call_offset(difference.expected, difference.actual);
        }
    }
    if (!is_sparse) analyze_first_difference(divergence, previous_state, expected, actual, advance_both);
    return divergence;
}

}  // namespace plumbline
