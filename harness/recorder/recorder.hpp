#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "formats/scenario/scenario.hpp"
#include "recorder/dump_source.hpp"
#include "recorder/running_game.hpp"
#include "support/parallel.hpp"

namespace plumbline {

/// Plays scenarios on the original game. Thread-safe: each call takes a booted game process from a pool, or
/// boots one. If the process hangs or exits, the call retries once with a new process. Every method throws
/// `GameError` if the game cannot play the scenario.
class Recorder {
public:
    /// `progress`, if given, advances with each step that is recorded.
    explicit Recorder(Installation installation, GameOptions options = {}, ProgressBar* progress = nullptr);

    /// Streams the recording to `consume`. On a retry, `consume` is called again from the start.
    void record_scenario(const Scenario& scenario, const FieldSelection& selection,
                         const std::function<void(DeltaSource&)>& consume);

    /// Returns the whole recording in memory, with draw calls if `scenario` asks for them. Intended for short
    /// scenarios.
    Deltas record_scenario(const Scenario& scenario);

    /// Returns the start of the generated level of `scenario`. Throws `Unmodelled` unless the original game
    /// generates the same start.
    RecordedStart record_start(Scenario scenario);

    /// Returns the steps of `scenario` that the game plays per second of processor time, without dumps.
    double measure_steps_per_second(const Scenario& scenario);

private:
    void run_with_retry(const std::function<void(RunningGame&)>& action);
    void run_on_game(const std::function<void(RunningGame&)>& action);
    std::unique_ptr<RunningGame> acquire_game();

    Installation installation_;
    GameOptions options_;
    ProgressBar* progress_;
    std::optional<WinePrefix> wine_;  ///< Empty if the game runs without Wine.
    std::mutex mutex_;
    std::vector<std::unique_ptr<RunningGame>> idle_games_;
};

}  // namespace plumbline
