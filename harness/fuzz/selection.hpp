#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/dry_run.hpp"
#include "fuzz/novelty.hpp"
#include "fuzz/random_scenario.hpp"
#include "support/seed_range.hpp"

namespace plumbline::fuzz {

/// The source of the room layouts of generated levels and of runs from boot.
enum class RoomSource : std::uint8_t { own, game, both };
inline constexpr std::array<std::string_view, 3> room_source_names{"own", "game", "both"};

struct Candidate {
    ScenarioKind kind{};
    std::string name;  ///< "jungle-17", or "mines-6-game" on the game's rooms.
    DryRun dry_run;
};

/// The set of random scenarios that a campaign samples.
struct ScenarioSpace {
    SeedRange seeds;
    std::vector<ScenarioKind> kinds{ScenarioKind::terrain};  ///< Assigned to seeds round-robin.
    ScenarioConstraints constraints{};
    RoomSource room_source = RoomSource::own;  ///< `both` alternates after each cycle of `kinds`.
    PlayOptions play_options{};

    Candidate make_candidate(std::uint64_t seed) const;
};

/// Plays seeds in order on the engine, and selects the scenario with the highest novelty score from each
/// batch. Thread-safe. The selection is deterministic if only one thread calls `next`.
class SeedSelector {
public:
    SeedSelector(ScenarioSpace space, int batch_size)
        : scenario_space_(std::move(space)), batch_size_(batch_size) {}

    /// Returns the best candidate of the next batch, or `std::nullopt` if the seeds are exhausted.
    std::optional<Candidate> next();

    std::uint64_t get_tried_seed_count() const {
        return std::min(next_seed_index_.load(), scenario_space_.seeds.size());
    }
    /// Must not be called concurrently with `next`.
    std::size_t get_feature_count() const { return novelty_.get_feature_count(); }

private:
    ScenarioSpace scenario_space_;
    int batch_size_;
    std::atomic<std::uint64_t> next_seed_index_ = 0;
    std::mutex mutex_;  ///< Guards `novelty_`.
    NoveltyScorer novelty_;
};

}  // namespace plumbline::fuzz
