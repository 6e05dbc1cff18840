#include "compare/compare.hpp"

#include <algorithm>
#include <format>

#include "compare/diagnosis.hpp"
#include "compare/selection.hpp"
#include "compare/step_comparer.hpp"
#include "formats/scenario/play.hpp"

namespace plumbline {
namespace {

/// One side of a comparison, which ends early if the engine stops.
class ComparisonSide {
public:
    ComparisonSide(Replay& replay, SelectionFilter& filter) : replay_(replay), filter_(filter) {}

    const Replay& get_replay() const { return replay_; }
    int get_step_count() const { return std::max(replay_.get_step() + 1, 0); }
    const std::optional<UnmodelledStepError>& get_stop() const { return stop_; }

    /// Whether `step_count` is within one stride of the end of a trace that skips steps.
    bool can_reach_step_count(int step_count) const { return step_count - get_step_count() < max_stride_; }

    bool advance() {
        try {
            if (stop_ || !replay_.advance()) return false;
        } catch (const UnmodelledStepError& stopped) {
            stop_ = stopped;
            return false;
        }
        if (!filter_.includes_everything()) register_names_with_filter();
        if (replay_.get_delta().dump_level != DumpLevel::nothing) {
            const int step = replay_.get_step();
            max_stride_ = std::max(max_stride_, step - last_dumped_step_.value_or(step));
            last_dumped_step_ = step;
        }
        return true;
    }

    void read_to_end() {
        while (advance()) {
        }
    }

private:
    /// Ensures that a pattern counts as matched even if its name occurs only after the first difference.
    void register_names_with_filter() {
        const Delta& delta = replay_.get_delta();
        for (const Assignment& assignment : delta.world)
            filter_.is_included(get_world_name(), assignment.field);
        if (delta.draw_calls) filter_.is_included(get_world_name(), get_draw_calls_field());
        const auto register_fields = [&](Id id, std::span<const Assignment> assignments) {
            const Name object = replay_.get_state().get_value(id, fields::object).get_name();
            for (const Assignment& assignment : assignments) filter_.is_included(object, assignment.field);
        };
        for_each_instance(delta.change, register_fields);
        for_each_instance(delta.spawn, register_fields);
    }

    Replay& replay_;
    SelectionFilter& filter_;
    std::optional<int> last_dumped_step_;
    int max_stride_ = 1;
    std::optional<UnmodelledStepError> stop_;
};

/// The two sides of a comparison, with their options, filter and comparer.
struct ComparisonContext {
    ComparisonContext(Replay& expected_replay, DeltaSource& actual_source, const CompareOptions& user_options)
        : options(adapt_options_to_sources(expected_replay, actual_source, user_options)),
          actual_replay(actual_source),
          expected(expected_replay, filter),
          actual(actual_replay, filter),
          comparer(expected_replay, actual_replay, options, filter) {}

    int get_step() const { return expected.get_replay().get_step(); }
    bool advance() { return get_step() + 1 < step_limit && expected.advance() && actual.advance(); }
    std::optional<std::size_t> compare_draw_calls() {
        return draw_call_comparer.compare_step(get_step(), expected.get_replay().get_delta(),
                                               actual_replay.get_delta());
    }

    const CompareOptions options;
    const int step_limit = options.step_limit.value_or(max_steps + 1);
    SelectionFilter filter{options};
    Replay actual_replay;
    ComparisonSide expected, actual;
    StepComparer comparer;
    DrawCallComparer draw_call_comparer{options};
};

Divergence diagnose_draw_calls(const ComparisonContext& context, std::size_t index) {
    const Replay& expected = context.expected.get_replay();
    const Replay& actual = context.actual.get_replay();
    DrawCallMismatch mismatch{index, expected.get_delta().draw_calls.value_or(TracedDrawCalls()),
                              actual.get_delta().draw_calls.value_or(TracedDrawCalls())};
    Divergence divergence =
        diagnose_divergence({Difference::from_draw_calls(mismatch)}, expected, actual, true, {});
    divergence.draw_calls = std::move(mismatch);
    return divergence;
}

/// Records an engine stop or a length difference, for sides that match on all common steps.
void compare_lengths(const ComparisonContext& context, Comparison& result) {
    const ComparisonSide& expected = context.expected;
    const ComparisonSide& actual = context.actual;
    const int common_step_count = std::min(expected.get_step_count(), actual.get_step_count());
    for (const ComparisonSide* side : {&expected, &actual}) {
        if (const auto& stop = side->get_stop();
            stop && side->get_step_count() == common_step_count && stop->get_step() < context.step_limit) {
            result.stop_message = stop->what();
            result.unmodelled_feature = stop->get_feature();
        }
    }
    const int actual_step_count = std::min(actual.get_step_count(), context.step_limit);
    if (!result.stop_message && !(actual.can_reach_step_count(result.expected_step_count) &&
                                  expected.can_reach_step_count(actual_step_count)))
        result.actual_step_count = actual_step_count;
}

/// Returns an error message if a comparison without differences covered too few steps to pass.
std::optional<std::string> find_step_coverage_error(const ComparisonContext& context,
                                                    const CompareOptions& user_options,
                                                    const Comparison& result) {
    if (user_options.allows_sparse_traces) {
        if (result.matched_step_count > 0 || result.expected_step_count == 0 || result.stop_message ||
            result.actual_step_count)
            return std::nullopt;
        return "no step was compared: there is no step that both traces hold, with its instances";
    }
    const int first_step = std::max(user_options.first_step, context.options.omits_start() ? 0 : start_step);
    const auto step =
        context.options.first_step > first_step ? first_step : context.comparer.get_first_shared_gap();
    if (!step) return std::nullopt;
    return std::format("both traces lack {} or its instances; to compare only what they hold, add --sparse",
                       format_step(*step));
}

void compute_coverage(const ComparisonContext& context, const CompareOptions& user_options,
                      Comparison& result) {
    ComparisonCoverage& coverage = result.coverage = context.filter.get_coverage();
    coverage.gap_descriptions = context.comparer.get_gap_descriptions();
    const std::vector<std::string> user_exclusions = user_options.list_exclusions();
    for (const std::string& exclusion : context.options.list_exclusions()) {
        if (!std::ranges::contains(user_exclusions, exclusion)) coverage.gap_descriptions.insert(exclusion);
    }
    for (const SourceCoverage& source_coverage : context.options.source_coverages) {
        if (!source_coverage.unread_data.empty())
            coverage.gap_descriptions.insert(source_coverage.unread_data);
    }
    const DrawCallComparer& draw_calls = context.draw_call_comparer;
    if (const auto& exclusion = draw_calls.get_exclusion()) coverage.gap_descriptions.insert(*exclusion);
    result.has_compared_draw_calls = draw_calls.has_compared_calls();
    result.exclusions = list_exclusions(user_options, coverage);
    result.is_lenient = context.options.is_lenient();
    result.matched_patterns = context.filter.get_matched_patterns();
    result.has_compared_values = context.comparer.has_compared_values() || result.has_compared_draw_calls;
    if (result.divergence) return;

    result.coverage_error = draw_calls.get_coverage_error();
    if (!result.coverage_error) result.coverage_error = find_unshared_name_error(user_options, coverage);
    const bool has_any_field = !coverage.compared_fields.empty() || !coverage.get_uncompared_fields().empty();
    if (!result.coverage_error && !result.has_compared_values && has_any_field)
        result.coverage_error = "nothing was compared: the two sides share no field on any step";
    if (!result.coverage_error)
        result.coverage_error = find_step_coverage_error(context, user_options, result);
    if (result.coverage_error || !result.has_compared_values) result.matched_step_count = 0;
}

Value get_present_marker() {
    static const Name marker("present");
    return marker;
}

}  // namespace

Name get_id_field() {
    static const Name name("id");
    return name;
}

Difference Difference::from_missing_data(DumpLevel expected, DumpLevel actual) {
    const Name field(std::min(expected, actual) == DumpLevel::nothing ? "step" : "instances");
    Difference difference{world_id, world_id, {}, field, {}, {}, {}};
    (actual < expected ? difference.expected : difference.actual) = get_present_marker();
    return difference;
}

Difference Difference::from_draw_calls(const DrawCallMismatch& mismatch) {
    const auto make_value = [&](const TracedDrawCalls& calls) {
        return Name(format_draw_call_at(calls, mismatch.index).substr(0, Name::max_length));
    };
    return {world_id,
            world_id,
            {},
            get_draw_calls_field(),
            make_value(mismatch.expected),
            make_value(mismatch.actual),
            {}};
}

bool Difference::is_missing_data() const {
    return expected_id == world_id && (field.get_text() == "step" || field.get_text() == "instances") &&
           (expected == get_present_marker() || actual == get_present_marker());
}

std::string Difference::format_label() const {
    if (is_missing_data())
        return std::format("{} {}", field.get_text(), actual.is_absent() ? "missing" : "extra");
    if (expected_id == world_id) return std::string(field.get_text());
    if (!is_paired()) return std::format("{} {}", object.get_text(), actual_id ? "extra" : "missing");
    return std::format("{}.{}", object.get_text(), field.get_text());
}

Comparison compare_traces(DeltaSource& expected_source, DeltaSource& actual_source,
                          const CompareOptions& options) {
    Replay expected(expected_source);
    return compare_traces(expected, actual_source, options);
}

Comparison compare_traces(Replay& expected, DeltaSource& actual_source, const CompareOptions& options) {
    ComparisonContext context(expected, actual_source, options);
    // In a complete and exact comparison, identical deltas need neither a second state nor instance pairs.
    if (!options.allows_sparse_traces && !context.options.is_lenient() &&
        context.options.list_exclusions().empty())
        context.actual_replay.share_state_with(expected);
    StepComparer& comparer = context.comparer;
    Comparison result;
    result.is_start_omitted = context.options.omits_start();
    while (!result.divergence && context.advance()) {
        const bool is_compared = comparer.compare_step();
        const std::optional<std::size_t> mismatch_index = context.compare_draw_calls();
        if (!is_compared && !mismatch_index) continue;
        if (!comparer.is_match()) {
            const bool is_sparse = comparer.has_gap();
            result.divergence = diagnose_divergence(
                comparer.list_differences(), context.expected.get_replay(), context.actual.get_replay(),
                is_sparse, [&] { return context.advance(); });
        } else if (mismatch_index) {
            result.divergence = diagnose_draw_calls(context, *mismatch_index);
        } else if (context.get_step() == start_step) {
            result.is_start_matched = comparer.is_step_complete();
        } else if (comparer.is_step_complete()) {
            ++result.matched_step_count;
        }
    }
    // A difference in draw calls does not end state sharing, and the owner of a shared state must not run
    // ahead.
    while (result.divergence && context.actual_replay.is_sharing_state() && context.advance()) {
    }
    context.expected.read_to_end();
    if (context.actual.get_step_count() < context.step_limit) context.actual.read_to_end();

    result.recorded_step_count = context.expected.get_step_count();
    result.expected_step_count = std::min(result.recorded_step_count, context.step_limit);
    if (!result.divergence) compare_lengths(context, result);
    compute_coverage(context, options, result);
    return result;
}

void compare_every_step(DeltaSource& expected_source, DeltaSource& actual_source,
                        const CompareOptions& options, const std::function<bool(const StepReport&)>& visit) {
    Replay expected(expected_source);
    ComparisonContext context(expected, actual_source, options);
    while (context.advance()) {
        const bool is_compared = context.comparer.compare_step();
        if (!visit({context.get_step(), is_compared, context.expected.get_replay(),
                    context.actual.get_replay(), context.comparer.get_update(),
                    context.compare_draw_calls()}))
            return;
    }
}

}  // namespace plumbline
