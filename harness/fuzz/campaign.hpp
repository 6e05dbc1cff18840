#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "fuzz/comparison_target.hpp"
#include "fuzz/fuzz_statistics.hpp"
#include "fuzz/selection.hpp"

namespace plumbline::fuzz {

struct CampaignOptions {
    using Seconds = std::chrono::duration<double>;

    ScenarioSpace scenario_space{};
    int batch_size = 8;  ///< Seeds run on the engine per scenario that is run on the target.
    int job_count = 1;
    bool compares_draw_calls = false;

    // No new scenario starts after the seeds are exhausted or any of these limits is reached.
    std::optional<Seconds> time_limit{};
    std::optional<std::int64_t> step_limit{};
    int max_failures = 20;

    Seconds shrink_timeout{60};                 ///< Applies to the first differing scenario of each field.
    std::filesystem::path failure_directory{};  ///< Receives failures, under `scenarios/` and `golden/`.
    std::filesystem::path keep_directory{};  ///< If not empty, receives every recording in the same layout.
};

/// A scenario on which the engine and the comparison target disagree.
struct Failure {
    std::filesystem::path file;  ///< The path of the saved scenario.
    Scenario scenario;
    std::variant<Comparison, std::string> cause;  ///< The difference, or the target's error message.
    bool is_shrunk = false;
};
using FailureCallback = std::function<void(const Failure&)>;

/// Compares the engine with `target` on random scenarios. Calls to `on_failure` are serialized.
FuzzStatistics run_campaign(const CampaignOptions& options, const ComparisonTarget& target,
                            const FailureCallback& on_failure);

}  // namespace plumbline::fuzz
