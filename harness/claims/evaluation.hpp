#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "claims/claim.hpp"
#include "formats/scenario/play.hpp"
#include "support/error.hpp"

namespace plumbline {

/// A claim's outcome on the recording or on the engine. The outcome of several checks is their maximum.
enum class Outcome : std::uint8_t {
    unchecked,
    holds,
    contradicted,  ///< A fact that the page predicts fails.
    unmodelled,    ///< The engine stopped at an unmodelled feature.
    inconclusive,  ///< A control fails, or a fact of the claim's finding.
    differs,       ///< The engine diverges from the recording.
    error,         ///< The golden is missing, damaged or out of date.
};

/// Returns the enumerator's name.
std::string_view get_outcome_name(Outcome outcome);

/// The result of one check, on the recording or on the engine.
struct CheckResult {
    Outcome outcome = Outcome::unchecked;
    std::vector<FactResult> facts{};  ///< In the check's order. Empty if `error_message` is set.
    std::string error_message{};      ///< Why the check could not be evaluated.
};

struct Evidence {
    const Check* check = nullptr;
    CheckResult recording, engine;
};

struct ClaimResult {
    const Claim* claim = nullptr;
    Outcome recording = Outcome::unchecked;
    Outcome engine = Outcome::unchecked;
    std::vector<Evidence> evidence;

    /// The recording is authoritative. A contradiction is `ok` if the claim has a `finding` and the engine
    /// agrees. A contradiction without a `finding` fails, and so does a `finding` without a contradiction.
    ExitStatus get_status() const;
};

/// Checks each claim on its goldens and on the engine. The results point into `claims`.
std::vector<ClaimResult> evaluate_claims(std::span<const Claim> claims, const PlayOptions& options,
                                         int job_count);

bool has_no_checks(std::span<const ClaimResult> results);

/// Returns the worst status in `results`, or `ExitStatus::bad_input` if no claim has a check.
ExitStatus compute_overall_status(std::span<const ClaimResult> results);

}  // namespace plumbline
