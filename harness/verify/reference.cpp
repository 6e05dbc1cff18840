#include "verify/reference.hpp"

#include <format>

#include "compare/compare.hpp"
#include "compare/explain.hpp"
#include "formats/import/scenario_paths.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

void validate_provenance(const Provenance& provenance, const std::filesystem::path& golden,
                         const Scenario& scenario) {
    if (provenance["kind"] != "original") {
        throw InputError(
            golden, "source.kind",
            std::format(
                "is {}, so this is not a recording of the original game; make one with plumbline record",
                quote_text(provenance["kind"])));
    }
    if (!provenance[scenario_hash_key].empty() &&
        provenance[scenario_hash_key] != compute_scenario_hash(scenario.get_recorded_scenario())) {
        throw InputError(golden, "",
                         "the scenario changed since it was recorded; undo the change, or record it again");
    }
}

void validate_unhashed_golden(const Provenance& provenance, const std::filesystem::path& golden,
                              const Scenario& scenario, const PlayOptions& options) {
    if (!provenance[scenario_hash_key].empty()) return;
    std::string mismatch;
    try {
        GoldenSource recording(golden, scenario);
        EngineSource engine(scenario, options);
        const Comparison comparison = compare_traces(recording, engine);
        if (comparison.is_match()) return;
        mismatch = format_headline(comparison);
    } catch (const UnmodelledStepError& stop) {
        mismatch = stop.what();
    }
    throw InputError(
        golden, "",
        std::format("the golden has no {}, and the engine does not reproduce it ({}), so the scenario "
                    "may have changed; undo the change, or record it again",
                    scenario_hash_key, sanitize_line(mismatch)));
}

ReferenceRun::ReferenceRun(const Scenario& scenario, const PlayOptions& options,
                           const std::filesystem::path& golden_directory)
    : scenario_(scenario), options_(options), golden_file_(get_golden_path(scenario.file, golden_directory)) {
    if (exists(golden_file_)) {
        golden_ = std::make_unique<GoldenSource>(golden_file_, scenario);
    } else {
        engine_ = std::make_unique<EngineSource>(scenario, options);
    }
}

bool ReferenceRun::next(Delta& delta) {
    if (engine_) return engine_->next(delta);
    if (golden_->next(delta)) return true;
    validate_provenance(golden_->get_provenance(), golden_file_, scenario_);
    validate_unhashed_golden(golden_->get_provenance(), golden_file_, scenario_, options_);
    return false;
}

}  // namespace plumbline
