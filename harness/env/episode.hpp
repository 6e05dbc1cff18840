#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "env/observer.hpp"
#include "formats/scenario/play.hpp"

namespace plumbline::env {

inline constexpr int max_frame_skip = 1000;

/// The settings that all episodes of an environment share.
struct EpisodeConfig {
    Scenario scenario;  ///< An episode starts after the last step of this scenario.
    PlayOptions play_options{};
    std::vector<int> levels{};  ///< The levels to sample from. If empty, the scenario's level is used.
    /// The seeds to sample from. An empty list means all seeds, and `nullopt` means the scenario's seed.
    std::optional<std::vector<std::int32_t>> seeds{};
    bool whole_run = false;  ///< Whether an episode continues through exits.
    ObservationConfig observation{};
    int frame_skip = 1;                      ///< The number of world steps for each action.
    std::optional<int> max_episode_steps{};  ///< The number of actions after which an episode is truncated.
};

inline constexpr std::array<std::string_view, 4> reward_names{"reward_exit", "reward_death", "reward_money",
                                                              "reward_depth"};

/// The result of one action. Python reads an array of these structs as NumPy records.
struct StepResult {
    double reward = 0;  ///< The sum of `reward_components`.
    std::array<double, reward_names.size()> reward_components{};
    std::int32_t level = 0, seed = 0;
    StepOutcome outcome{};
    bool terminated = false, truncated = false, failed = false;
    bool was_reset = false;  ///< Whether the call started an episode.
};

/// One world of an environment, from each reset to the next. A copy is a snapshot.
class Episode {
public:
    /// The scalar state that is not part of the world.
    struct Counters {
        std::int32_t level = 0, seed = 0;
        std::int64_t action_count = 0;
        double money = 0;
        double max_depth = 0;  ///< The player's greatest y in this level.
        bool has_started = false, is_truncated = false;
    };

    /// `placeholder` can be any world: `reset` replaces it.
    explicit Episode(World placeholder) : world(std::move(placeholder)) {}

    /// Returns an episode that starts in `start`. Throws `std::invalid_argument` unless the player is alive
    /// and in a level.
    static Episode from_world(World start);

    /// Starts an episode. `random_word` determines the sampled level and seed, which `level` and `seed`
    /// override. If `config.seeds` is `nullopt`, the episode starts from a copy of `initial_world`. Throws
    /// like `play_scenario`.
    void reset(const EpisodeConfig& config, const World& initial_world, std::uint64_t random_word,
               std::optional<int> level = {}, std::optional<std::int32_t> seed = {});
    /// Plays one action, and writes the exit and death rewards to `result`. Does nothing after the end.
    void apply_action(const EpisodeConfig& config, Buttons buttons, StepResult& result);
    /// Completes `result` with the episode's status, and with the money and depth gained since the last call.
    void complete_result(const WorldSummary& summary, StepResult& result);

    bool has_ended() const { return counters.is_truncated || world.outcome() != StepOutcome::playing; }

    /// Returns a scenario that replays the episode so far. Throws `std::runtime_error` before the first
    /// reset, and if the episode did not start as `config` describes.
    Scenario to_scenario(const EpisodeConfig& config) const;

    World world;
    Counters counters;
    std::vector<Buttons> button_history;  ///< After a failure, it ends with the step that failed.
    std::string failure_message;  ///< The message of the `Unmodelled` that stopped the world, or empty.

private:
    Scenario make_initial_scenario(const EpisodeConfig& config) const;
    void start_counters();
    StepOutcome play_step(Buttons buttons);
    void advance_to_next_level();
};

}  // namespace plumbline::env
