#include "fuzz/comparison_target.hpp"

#include "formats/trace/trace_file.hpp"
#include "recorder/field_selection.hpp"
#include "recorder/original.hpp"
#include "recorder/reports.hpp"

namespace plumbline::fuzz {

Comparison OriginalTarget::compare_with_engine(const DryRun& dry_run,
                                               const std::filesystem::path& golden) const {
    Deltas recording;
    try {
        recording = record_(dry_run.scenario);
    } catch (const GameError& error) {
        throw TargetError(error.what());
    }
    if (!golden.empty()) {
        MemorySource source(recording);
        Provenance provenance = make_original_provenance(dry_run.scenario);
        FieldSelection{.has_draw_calls = dry_run.scenario.has_draw_calls}.add_to_provenance(provenance);
        write_trace(golden, provenance, source);
    }
    CompareOptions options;
    options.requires_draw_calls = dry_run.scenario.has_draw_calls;
    MemorySource expected(recording), actual(dry_run.deltas);
    return compare_traces(expected, actual, options);
}

// `GameProcessError` also counts, because a crash is one of the original game's failures.
bool OriginalTarget::is_fatal_in_original(const Scenario& scenario) const {
    try {
        record_(scenario);
        return false;
    } catch (const GameError&) {
        return true;
    }
}

Comparison PortTarget::compare_with_engine(const DryRun& dry_run,
                                           const std::filesystem::path& /*golden*/) const {
    const TemporaryDirectory directory;
    write_scenario(directory / "scenario.json", dry_run.scenario);
    ExternalRun run(program_, directory / "scenario.json", play_options_);
    MemorySource expected(dry_run.deltas);
    const auto open_reference = [&] { return std::make_unique<MemorySource>(dry_run.deltas); };
    Comparison comparison =
        compare_traces(expected, *run.open_trace(options_, automatic_first_frame, open_reference), options_);
    if (comparison.divergence) return comparison;
    if (const auto& fault = run.get_fault()) {
        if (fault->status != ExitStatus::unmodelled) throw TargetError(fault->message);
        comparison.stop_message = fault->message;
        comparison.unmodelled_feature = fault->cause;
    } else if (comparison.actual_step_count) {
        throw TargetError("the port's trace has the wrong number of steps");
    }
    return comparison;
}

}  // namespace plumbline::fuzz
