#include "env/batch.hpp"

#include <algorithm>
#include <exception>
#include <format>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "env/actions.hpp"
#include "support/parallel.hpp"

namespace plumbline::env {
namespace {

void validate_range(std::string_view name, int value, int max_value) {
    if (value < 1 || value > max_value)
        throw std::invalid_argument(std::format("{}: expected 1 to {}, got {}", name, max_value, value));
}

void validate_size(std::string_view name, std::size_t size, std::size_t episode_count) {
    if (size != episode_count) {
        throw std::invalid_argument(std::format("{}: expected one value for each of {} environments, got {}",
                                                name, episode_count, size));
    }
}

/// Returns `config`. The messages use the option names of the Python package.
EpisodeConfig validate_config(EpisodeConfig config, const Batch::Options& options) {
    if (config.scenario.boot)
        throw std::invalid_argument("scenario: an environment cannot start at boot; use World.from_scenario");
    for (const int level : config.levels) validate_range("level", level, generated_levels.back());
    if (config.max_episode_steps) validate_range("max_episode_steps", *config.max_episode_steps, max_steps);
    validate_range("frame_skip", config.frame_skip, max_frame_skip);
    validate_range("num_envs", options.episode_count, max_batch_size);
    if (options.thread_count) validate_range("threads", *options.thread_count, max_batch_size);
    return config;
}

}  // namespace

Batch::Batch(EpisodeConfig config, const Options& options)
    : config_(validate_config(std::move(config), options)),
      initial_world_(play_scenario(config_.scenario, config_.play_options)),
      slots_(options.episode_count, Slot{Episode(initial_world_)}),
      autoreset_mode_(options.autoreset_mode),
      thread_pool_(std::make_unique<ThreadPool>(
          size(), std::min(options.thread_count.value_or(get_default_job_count()), options.episode_count))),
      observers_(thread_pool_->get_thread_count(), Observer(config_.observation)) {
    if (initial_world_.outcome() != StepOutcome::playing)
        throw std::invalid_argument("scenario: the player must be alive and in a level after its last step");
}

std::unique_lock<std::mutex> Batch::acquire_lock() {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) throw std::runtime_error("another thread is using this environment");
    return lock;
}

void Batch::stop_threads() {
    const auto lock = acquire_lock();
    thread_pool_ = std::make_unique<ThreadPool>(size(), 1);
}

void Batch::update_slots(const std::function<void(std::size_t, Observer&)>& update) {
    std::once_flag error_flag;
    std::exception_ptr first_error;
    thread_pool_->for_each_item([&](std::size_t index, std::size_t thread_index) {
        try {
            update(index, observers_[thread_index]);
        } catch (...) {
            std::call_once(error_flag, [&] { first_error = std::current_exception(); });
        }
    });
    if (first_error) std::rethrow_exception(first_error);
}

void Batch::write_outputs(std::size_t index, Observer& observer, const ObservationBuffers& buffers,
                          StepResult& result) {
    Slot& slot = slots_[index];
    const WorldSummary summary{slot.episode.world};
    observer.write_observation(slot.episode.world, summary, buffers, index);
    slot.episode.complete_result(summary, result);
    if (result.failed) slot.last_failure_message = slot.episode.failure_message;
}

void Batch::validate_request(const ResetRequest& request) const {
    if (request.level) validate_range("level", *request.level, generated_levels.back());
    if ((request.level || request.seed) && (!config_.seeds || request.snapshot != nullptr)) {
        throw std::invalid_argument(std::format("options: level and seed cannot be combined with {}",
                                                config_.seeds ? "world" : "scenario"));
    }
    if (request.snapshot == nullptr) return;
    const auto &actual = request.snapshot->world.layouts(), &expected = initial_world_.layouts();
    if (actual && expected && actual->origin() != expected->origin())
        throw std::invalid_argument(
            "world: its rooms differ from the environment's; pass the same game= to both");
}

void Batch::reset_slot(Slot& slot, const ResetRequest& request, StepResult& result) const {
    slot.generator = request.generator.value_or(slot.generator);
    const std::uint64_t random_word = request.random_word.value_or(slot.generator.next_word());
    if (request.snapshot != nullptr) {
        slot.episode = *request.snapshot;
    } else {
        slot.episode.reset(config_, initial_world_, random_word, request.level, request.seed);
    }
    result.was_reset = true;
}

std::vector<StepResult> Batch::reset(std::span<const std::optional<ResetRequest>> requests,
                                     const ObservationBuffers& buffers) {
    const auto lock = acquire_lock();
    validate_size("requests", requests.size(), size());
    observers_.front().validate_buffers(buffers, size());
    for (const auto& request : requests) {
        if (request) validate_request(*request);
    }
    std::vector<StepResult> results(size());
    update_slots([&](std::size_t index, Observer& observer) {
        if (const auto& request = requests[index]) reset_slot(slots_[index], *request, results[index]);
        write_outputs(index, observer, buffers, results[index]);
    });
    return results;
}

std::vector<StepResult> Batch::step(std::span<const std::int64_t> actions, const ObservationBuffers& buffers,
                                    const ObservationBuffers& final_buffers) {
    const auto lock = acquire_lock();
    const bool is_same_step = autoreset_mode_ == AutoresetMode::same_step;
    const std::vector<Buttons> buttons = decode_actions(actions, size());
    observers_.front().validate_buffers(buffers, size());
    if (is_same_step) observers_.front().validate_buffers(final_buffers, size());
    if (std::ranges::any_of(slots_, [](const Slot& slot) { return !slot.episode.counters.has_started; }))
        throw std::runtime_error("call reset before step");
    // For one thread, measured by the benchmark `step_round_robin`.
    constexpr std::size_t max_cached_worlds = 32;
    const bool should_prefetch = size() > max_cached_worlds * thread_pool_->get_thread_count();

    std::vector<StepResult> results(is_same_step ? 2 * size() : size());
    update_slots([&](std::size_t index, Observer& observer) {
        Slot& slot = slots_[index];
        StepResult& result = results[index];
        if (should_prefetch) slot.episode.world.prefetch();
        if (autoreset_mode_ == AutoresetMode::next_step && slot.episode.has_ended()) {
            reset_slot(slot, {}, result);
        } else {
            slot.episode.apply_action(config_, buttons[index], result);
        }
        if (!is_same_step || !slot.episode.has_ended())
            return write_outputs(index, observer, buffers, result);

        write_outputs(index, observer, final_buffers, result);
        const StepResult& final_result = results[size() + index] = std::exchange(result, {});
        reset_slot(slot, {}, result);
        write_outputs(index, observer, buffers, result);
        result.reward = final_result.reward;
        result.terminated = final_result.terminated;
        result.truncated = final_result.truncated;
    });
    return results;
}

}  // namespace plumbline::env
