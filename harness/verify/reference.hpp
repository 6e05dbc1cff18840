#pragma once

#include <filesystem>
#include <memory>

#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"
#include "verify/golden_source.hpp"

namespace plumbline {

/// Throws `InputError` unless `provenance`, which was read from `golden`, identifies the original game's
/// recording of `scenario`.
void validate_provenance(const Provenance& provenance, const std::filesystem::path& golden,
                         const Scenario& scenario);

/// Throws `InputError` if `provenance` has no `scenario_sha256` and `golden` differs from the built-in
/// engine's run of `scenario`. Without a hash, only the content can show that a golden is current.
void validate_unhashed_golden(const Provenance& provenance, const std::filesystem::path& golden,
                              const Scenario& scenario, const PlayOptions& options);

/// Streams the scenario's golden, or the built-in engine's run if there is no golden. `scenario` must outlive
/// this object. Exceptions of the underlying source propagate, and the two functions above validate a golden
/// after its last step.
class ReferenceRun final : public DeltaSource {
public:
    ReferenceRun(const Scenario& scenario, const PlayOptions& options,
                 const std::filesystem::path& golden_directory = {});

    bool next(Delta& delta) override;
    bool is_original() const { return golden_ != nullptr; }

private:
    const Scenario& scenario_;
    PlayOptions options_;
    std::filesystem::path golden_file_;
    std::unique_ptr<GoldenSource> golden_;
    std::unique_ptr<EngineSource> engine_;
};

}  // namespace plumbline
