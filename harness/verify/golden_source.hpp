#pragma once

#include <filesystem>
#include <optional>

#include "formats/scenario/scenario.hpp"
#include "formats/trace/trace_file.hpp"

namespace plumbline {

/// Streams the steps of `scenario` from its golden. A clip that is cut from a replay ends before its golden
/// does; the remaining steps are then read and discarded, so that a corrupt golden is still detected.
class GoldenSource final : public DeltaSource {
public:
    GoldenSource(const std::filesystem::path& golden, const Scenario& scenario);

    bool next(Delta& delta) override;
    SourceCoverage get_coverage() const override { return reader_.get_coverage(); }

    /// The result is final only after `next` has returned false.
    const Provenance& get_provenance() const { return reader_.get_provenance(); }

private:
    TraceReader reader_;
    std::optional<int> clip_step_count_;
    int next_step_ = start_step;
};

/// Forwards the deltas of `source`, which must outlive it, without their extra fields.
class StandardFieldSource final : public DeltaSource {
public:
    explicit StandardFieldSource(DeltaSource& source) : source_(source) {}

    bool next(Delta& delta) override;

private:
    DeltaSource& source_;
};

}  // namespace plumbline
