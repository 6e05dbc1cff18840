#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <span>
#include <string>

#include "verify/baseline.hpp"
#include "verify/verify.hpp"

namespace plumbline {

struct BaselineOptions {
    std::filesystem::path file;
    bool should_update = false;      ///< Whether to write the results to `file`.
    bool allow_regressions = false;  ///< Whether an update may lower entries and narrow the comparison.
    bool is_sharded = false;
};

/// Compares one run of `verify` with a baseline file, and updates that file on request.
class BaselineCheck {
public:
    /// `scenarios` are those that this shard runs, and `selected` are those of all shards. Throws
    /// `InputError` if the file does not apply to this run. `verify_options` must outlive this object.
    BaselineCheck(BaselineOptions options, const VerifyOptions& verify_options,
                  std::span<const std::filesystem::path> scenarios,
                  std::span<const std::filesystem::path> selected);

    /// Whether the baseline, as it was at construction, accepts the failure `verdict`.
    bool is_expected_failure(Verdict verdict) const;

    /// Sets each verdict's trend, writes the update if there is one, and returns the number of entries that
    /// have no verdict. If it throws `InputError`, the file is
    /// unchanged.
    std::size_t apply_baseline(std::span<Verdict> verdicts) const;

private:
    Baseline load_baseline() const;
    Trend judge_verdict(const Baseline& baseline, const Verdict& verdict) const;
    void require_port_output(const Baseline& baseline, std::span<const Verdict> verdicts) const;

    BaselineOptions options_;
    const VerifyOptions& verify_options_;
    Baseline initial_baseline_;
    std::set<std::string> unselected_names_;  ///< The entries that no shard runs.
};

}  // namespace plumbline
