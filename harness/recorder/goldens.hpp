#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "recorder/recorder.hpp"

namespace plumbline {

/// The result of recording one scenario.
struct RecordingResult {
    std::filesystem::path trace;
    bool written = false;
    /// Why the existing golden's provenance does not match the scenario. Empty if it matches.
    std::string provenance_error{};
    std::optional<Comparison> difference{};  ///< Between the existing golden and the new recording.
    std::vector<FactResult> fact_results{};  ///< Of the scenario's facts on the recording, in order.

    bool is_golden_valid() const { return written || (provenance_error.empty() && !difference); }
};

/// Records to `trace`, with `requested` and whatever the scenario and its facts need. Without `force` it
/// replaces only a recording of the same scenario.
RecordingResult record_to_file(Recorder& recorder, const Scenario& scenario,
                               const std::filesystem::path& trace, const FieldSelection& requested = {},
                               bool force = false);

/// Records `scenario` and compares the recording with `golden`, which is not modified. The comparison
/// includes the extra fields and draw calls that `golden` has.
RecordingResult check_golden(Recorder& recorder, const Scenario& scenario,
                             const std::filesystem::path& golden, const FieldSelection& requested = {});

/// Writes `golden` if it is missing, or if its steps match the recording but its provenance does not, or it
/// lacks something that `requested` or the scenario needs. Keeps any other golden, and never removes data.
RecordingResult update_golden(Recorder& recorder, const Scenario& scenario,
                              const std::filesystem::path& golden, const FieldSelection& requested = {});

}  // namespace plumbline
