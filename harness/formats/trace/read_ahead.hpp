#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <mutex>
#include <queue>
#include <thread>

#include "formats/trace/delta.hpp"

namespace plumbline {

/// Reads `source` on a second thread, a few batches of steps ahead of the consumer. An exception from
/// `source` is rethrown at the same position in the stream.
class ReadAheadSource final : public DeltaSource {
public:
    /// The minimum run length at which the second thread saves time.
    static constexpr int min_step_count = 4'000;

    explicit ReadAheadSource(DeltaSource& source);

    bool next(Delta& delta) override;
    SourceCoverage get_coverage() const override { return coverage_; }

private:
    struct Batch {
        Deltas deltas;
        bool is_last = false;
        std::exception_ptr exception;
    };

    Batch read_batch();
    void read_until_stopped(const std::stop_token& stop_token);

    DeltaSource& source_;
    SourceCoverage coverage_;
    Batch current_batch_;
    std::size_t next_index_ = 0;
    std::mutex mutex_;
    std::condition_variable_any queue_changed_;
    std::queue<Batch> queued_batches_;
    std::jthread reader_thread_;  ///< Declared last, so that it is joined before other members are destroyed.
};

}  // namespace plumbline
