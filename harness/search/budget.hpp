#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace plumbline::search {

/// The limits of a search. Without `timeout`, the result is independent of `job_count` and of the machine.
struct SearchLimits {
    std::uint64_t seed = 0;
    int job_count = 1;
    std::optional<std::chrono::duration<double>> timeout{};
    std::optional<std::int64_t> step_limit{};
    std::size_t memory_limit_bytes = std::size_t{1} << 30U;  ///< For the archived worlds.
    bool should_shorten = false;     ///< Whether to search on for a faster route. Implies `should_trim`.
    bool should_trim = false;        ///< Whether to delete the steps that a route does not need.
    bool absorbs_interrupt = false;  ///< Whether Ctrl-C ends only the search, and not its caller.
};

/// The time and steps that a search has consumed, and its limits.
struct SearchBudget {
    SearchLimits limits;
    std::function<void()> on_progress{};
    std::int64_t step_count = 0;
    bool is_interrupted = false;
    std::chrono::steady_clock::time_point start_time = std::chrono::steady_clock::now();

    std::chrono::duration<double> get_elapsed_time() const {
        return std::chrono::steady_clock::now() - start_time;
    }
    bool is_exhausted() const {
        return is_interrupted || (limits.step_limit && step_count >= *limits.step_limit) ||
               (limits.timeout && get_elapsed_time() >= *limits.timeout);
    }
};

}  // namespace plumbline::search
