#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "env/episode.hpp"
#include "env/pcg64.hpp"
#include "env/thread_pool.hpp"

namespace plumbline::env {

inline constexpr int max_batch_size = 16'384;

/// When a slot starts its next episode. The values are those of Gymnasium's `AutoresetMode`.
enum class AutoresetMode : std::uint8_t {
    disabled,   ///< Only on `reset`. Until then, steps leave an ended episode unchanged.
    next_step,  ///< On the step after the last, which ignores its action.
    same_step,  ///< On the last step.
};

/// Episodes that share a configuration and step together. A call that overlaps another call on the same batch
/// throws `std::runtime_error`.
class Batch {
public:
    struct Options {
        int episode_count = 1;
        std::optional<int> thread_count{};  ///< By default, one thread for each processor.
        AutoresetMode autoreset_mode{};
    };

    struct Slot {
        Episode episode;
        Pcg64 generator{};                   ///< Advances once for each episode.
        std::string last_failure_message{};  ///< Unlike the episode's message, it outlasts a reset.
    };

    /// How one slot starts an episode.
    struct ResetRequest {
        std::optional<Pcg64> generator{};            ///< Replaces the slot's generator first.
        std::optional<std::uint64_t> random_word{};  ///< Overrides the generator's output.
        std::optional<int> level{};                  ///< Overrides the sampled level.
        std::optional<std::int32_t> seed{};          ///< Overrides the sampled seed of the level.
        const Episode* snapshot = nullptr;           ///< An episode to continue instead of a new one.
    };

    /// Throws `std::invalid_argument` for a setting that is out of range, and otherwise like `play_scenario`.
    Batch(EpisodeConfig config, const Options& options);

    std::size_t size() const { return slots_.size(); }

    /// Resets each slot that has a request, and writes the observations of all slots. An invalid request
    /// changes no slot.
    std::vector<StepResult> reset(std::span<const std::optional<ResetRequest>> requests,
                                  const ObservationBuffers& buffers);

    /// `decode_actions` defines the format of `actions`. Returns a result for each slot.
    ///
    /// With `AutoresetMode::same_step`, a slot whose episode ends returns that step's `reward`, `terminated`
    /// and `truncated` with the next episode's other outputs. The last step's own observation goes to
    /// `final_buffers`, and its own result to the same index in a second half of the returned vector.
    std::vector<StepResult> step(std::span<const std::int64_t> actions, const ObservationBuffers& buffers,
                                 const ObservationBuffers& final_buffers = {});

    /// Ends the worker threads. Later calls run on the calling thread.
    void stop_threads();

    /// Returns `visitor(config, slot)`. Throws `std::out_of_range` unless `index` is less than `size()`.
    template <class Visitor>
    auto visit_slot(std::size_t index, Visitor visitor) {
        const auto lock = acquire_lock();
        return visitor(std::as_const(config_), slots_.at(index));
    }

private:
    std::unique_lock<std::mutex> acquire_lock();
    void validate_request(const ResetRequest& request) const;
    void reset_slot(Slot& slot, const ResetRequest& request, StepResult& result) const;
    /// Calls `update` for each slot in parallel, and rethrows the first exception.
    void update_slots(const std::function<void(std::size_t, Observer&)>& update);
    void write_outputs(std::size_t index, Observer& observer, const ObservationBuffers& buffers,
                       StepResult& result);

    EpisodeConfig config_;
    World initial_world_;
    std::vector<Slot> slots_;
    AutoresetMode autoreset_mode_;
    std::unique_ptr<ThreadPool> thread_pool_;
    std::vector<Observer> observers_;  ///< One for each thread.
    std::mutex mutex_;
};

}  // namespace plumbline::env
