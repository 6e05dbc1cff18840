#include "recorder/recorder.hpp"

#include <format>
#include <utility>

#include "formats/scenario/play.hpp"

namespace plumbline {
namespace {

class ProgressSource final : public DeltaSource {
public:
    ProgressSource(DeltaSource& source, ProgressBar* progress) : source_(source), progress_(progress) {}

    bool next(Delta& delta) override {
        const bool has_delta = source_.next(delta);
        if (has_delta && std::exchange(started_, true) && progress_ != nullptr) progress_->advance();
        return has_delta;
    }

private:
    DeltaSource& source_;
    ProgressBar* progress_;
    bool started_ = false;
};

}  // namespace

Recorder::Recorder(Installation installation, GameOptions options, ProgressBar* progress)
    : installation_(std::move(installation)), options_(options), progress_(progress) {
    if (!installation_.wine.empty()) wine_.emplace(installation_);
}

void Recorder::record_scenario(const Scenario& scenario, const FieldSelection& selection,
                               const std::function<void(DeltaSource&)>& consume) {
    const RecordingPlan plan{scenario.step_count, selection, scenario.boot.has_value()};
    run_with_retry([&](RunningGame& game) {
        const Job job = Job::make_recording_job(scenario, game.get_symbols().make_watch_list(plan),
                                                selection.has_draw_calls);
        DumpSource dumps(game.submit_job(job), game.get_symbols(), plan);
        ProgressSource source(dumps, progress_);
        consume(source);
        for (Delta unread; source.next(unread);) {
        }
    });
}

Deltas Recorder::record_scenario(const Scenario& scenario) {
    Deltas deltas;
    record_scenario(scenario, {.has_draw_calls = scenario.has_draw_calls},
                    [&](DeltaSource& source) { deltas = collect_deltas(source); });
    return deltas;
}

RecordedStart Recorder::record_start(Scenario scenario) {
    scenario.step_count = 0;
    scenario.start.reset();
    scenario.has_draw_calls = false;
    const Deltas recording = record_scenario(scenario);
    scenario.start = make_recorded_start(scenario, {installation_.game});
    if (EngineSource restored(scenario); collect_deltas(restored) != recording)
        throw Unmodelled("this level's start, which the engine does not make as the original does");
    return *scenario.start;
}

double Recorder::measure_steps_per_second(const Scenario& scenario) {
    constexpr double min_seconds = 1;  // The resolution of Wine's processor clock is 10 ms.
    // A timing job sends no report until it ends, and runs at no less than the game's 30 steps per second.
    const ChildProcess::Seconds extra_timeout{scenario.step_count / 30.0};
    double seconds = 0, steps = 0;
    run_with_retry([&](RunningGame& game) {
        for (const Job job = Job::make_timing_job(scenario); seconds < min_seconds;) {
            ReportReader& reports = game.submit_job(job, extra_timeout);
            std::vector<std::pair<double, std::uint32_t>> readings;
            while (reports.next() == protocol::ReportType::clock) {
                const auto clock = reports.get_body().read<double>();
                readings.emplace_back(clock, reports.get_body().read<std::uint32_t>());
            }
            const std::uint32_t step_count = readings.at(1).second - readings.at(0).second;
            if (step_count == 0)
                throw GameError("the program exits before its first step, so there are no steps to time");
            seconds += readings.at(1).first - readings.at(0).first;
            steps += step_count;
        }
    });
    return steps / seconds;
}

void Recorder::run_with_retry(const std::function<void(RunningGame&)>& action) {
    try {
        run_on_game(action);
    } catch (const GameProcessError&) {
        try {
            run_on_game(action);
        } catch (const GameProcessError& retry_error) {
            throw GameProcessError(
                std::format("{}, also after a retry; see plumbline doctor", retry_error.what()));
        }
    }
}

/// Returns the game process to the pool only if `action` completes.
void Recorder::run_on_game(const std::function<void(RunningGame&)>& action) {
    std::unique_ptr<RunningGame> game = acquire_game();
    action(*game);
    if (options_.is_unoptimized || !game->try_remove_files()) return;
    const std::scoped_lock lock(mutex_);
    idle_games_.push_back(std::move(game));
}

std::unique_ptr<RunningGame> Recorder::acquire_game() {
    if (const std::scoped_lock lock(mutex_); !idle_games_.empty()) {
        std::unique_ptr<RunningGame> game = std::move(idle_games_.back());
        idle_games_.pop_back();
        return game;
    }
    return std::make_unique<RunningGame>(installation_, wine_ ? &*wine_ : nullptr, options_);
}

}  // namespace plumbline
