#include "recorder/goldens.hpp"

#include <format>

#include "formats/facts/recorded_fields.hpp"
#include "recorder/original.hpp"
#include "support/error.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;

/// Records, and returns the results of the scenario's facts on the recording.
std::vector<FactResult> record_and_check_facts(Recorder& recorder, const Scenario& scenario,
                                               const FieldSelection& selection,
                                               const std::function<void(DeltaSource&)>& consume) {
    std::vector<FactResult> results;
    recorder.record_scenario(scenario, selection, [&](DeltaSource& recording) {
        Replay run(recording);
        FactChecker checker(scenario.expect, run);
        consume(run);
        results = checker.finish_checks();
    });
    return results;
}

std::string find_provenance_error(const Provenance& source, const Scenario& scenario) {
    if (source["kind"] != "original") return "it is not a recording of the original game";
    if (source[scenario_hash_key].empty()) return "it does not say which scenario it is of";
    return source[scenario_hash_key] == compute_scenario_hash(scenario)
               ? ""
               : "the scenario changed since it was recorded";
}

FieldSelection select_fields(const Scenario& scenario, const FieldSelection& requested) {
    FieldSelection selection{.extra_fields = list_extra_fields(scenario.expect),
                             .has_draw_calls = scenario.has_draw_calls};
    selection.merge(requested);
    return selection;
}

/// Returns the union of `selection` and the fields that `golden` has.
FieldSelection add_golden_fields(const FieldSelection& selection, const fs::path& golden) {
    FieldSelection merged = FieldSelection::from_provenance(TraceReader(golden).get_provenance());
    merged.merge(selection);
    return merged;
}

RecordingResult compare_with_golden(Recorder& recorder, const Scenario& scenario, const fs::path& golden,
                                    const FieldSelection& required) {
    RecordingResult result{golden};
    const FieldSelection selection = add_golden_fields(required, golden);
    result.fact_results = record_and_check_facts(recorder, scenario, selection, [&](DeltaSource& recording) {
        TraceReader stored(golden);
        const FieldSelection stored_selection = FieldSelection::from_provenance(stored.get_provenance());
        SelectedSource comparable(recording, stored_selection);
        result.difference = compare_traces(stored, comparable);
        if (result.difference->is_match()) result.difference.reset();
        result.provenance_error = find_provenance_error(stored.get_provenance(), scenario);
        if (!result.provenance_error.empty()) return;
        if (selection.has_draw_calls && !stored.get_coverage().has_draw_calls) {
            result.provenance_error = "it lacks draw calls";
        } else if (stored_selection != selection) {
            result.provenance_error = "it lacks a variable that the recording needs";
        }
    });
    return result;
}

RecordingResult write_recording(Recorder& recorder, const Scenario& scenario, const fs::path& trace,
                                const FieldSelection& selection, bool force) {
    Provenance provenance = make_original_provenance(scenario);
    selection.add_to_provenance(provenance);
    OutputSignature replaceable = OutputSignature::make_wildcard();
    if (!force) {
        replaceable = make_trace_signature(provenance);
        replaceable.description = "a recording of this scenario";
        replaceable.markers.push_back(compute_scenario_hash(scenario));
        replaceable.hint = "choose another name, or add --force";
    }
    require_replaceable(trace, replaceable);
    const auto write = [&](DeltaSource& source) { write_trace(trace, provenance, source, replaceable); };
    return {.trace = trace,
            .written = true,
            .fact_results = record_and_check_facts(recorder, scenario, selection, write)};
}

}  // namespace

RecordingResult record_to_file(Recorder& recorder, const Scenario& scenario, const fs::path& trace,
                               const FieldSelection& requested, bool force) {
    return write_recording(recorder, scenario, trace, select_fields(scenario, requested), force);
}

RecordingResult check_golden(Recorder& recorder, const Scenario& scenario, const fs::path& golden,
                             const FieldSelection& requested) {
    if (!exists(golden))
        throw InputError(golden, "", "there is no golden to check; record it without --check");
    return compare_with_golden(recorder, scenario, golden, select_fields(scenario, requested));
}

RecordingResult update_golden(Recorder& recorder, const Scenario& scenario, const fs::path& golden,
                              const FieldSelection& requested) {
    const FieldSelection required = select_fields(scenario, requested);
    if (!exists(golden)) return write_recording(recorder, scenario, golden, required, false);
    try {
        RecordingResult result = compare_with_golden(recorder, scenario, golden, required);
        if (result.difference || result.provenance_error.empty()) return result;
    } catch (const InputError& error) {
        throw InputError(std::format("{}\nTo replace the golden, record with --force.", error.what()));
    }
    return write_recording(recorder, scenario, golden, add_golden_fields(required, golden), true);
}

}  // namespace plumbline
