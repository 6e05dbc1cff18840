#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>

#include "compare/compare.hpp"
#include "fuzz/dry_run.hpp"
#include "verify/external_engine.hpp"

namespace plumbline::fuzz {

/// The comparison target could not play a scenario that the engine played.
class TargetError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An implementation that the engine is compared with. Its methods must be thread-safe.
class ComparisonTarget {
public:
    ComparisonTarget() = default;
    ComparisonTarget(const ComparisonTarget&) = delete;
    ComparisonTarget& operator=(const ComparisonTarget&) = delete;
    virtual ~ComparisonTarget() = default;

    /// Plays the scenario of `dry_run` and compares the result with the engine's deltas. A target that
    /// records the original game writes the recording to `golden`, unless `golden` is empty. Throws
    /// `TargetError`.
    virtual Comparison compare_with_engine(const DryRun& dry_run,
                                           const std::filesystem::path& golden) const = 0;

    /// Returns whether the original game is known to fail on `scenario`.
    virtual bool is_fatal_in_original(const Scenario& /*scenario*/) const { return false; }
};

/// The original game, which is the expected side.
class OriginalTarget final : public ComparisonTarget {
public:
    /// Throws `GameError`.
    using RecordFunction = std::function<Deltas(const Scenario&)>;

    explicit OriginalTarget(RecordFunction record) : record_(std::move(record)) {}

    Comparison compare_with_engine(const DryRun& dry_run, const std::filesystem::path& golden) const override;
    bool is_fatal_in_original(const Scenario& scenario) const override;

private:
    RecordFunction record_;
};

/// A user's port, which is the actual side. Neither its traces nor the engine's are saved as goldens.
class PortTarget final : public ComparisonTarget {
public:
    /// `play_options` is used to export scenarios that need the game's rooms.
    PortTarget(ExternalEngine program, CompareOptions options, PlayOptions play_options)
        : program_(std::move(program)),
          options_(std::move(options)),
          play_options_(std::move(play_options)) {}

    Comparison compare_with_engine(const DryRun& dry_run, const std::filesystem::path& golden) const override;

private:
    ExternalEngine program_;
    CompareOptions options_;
    PlayOptions play_options_;
};

}  // namespace plumbline::fuzz
