#include "formats/trace/read_ahead.hpp"

#include <utility>

namespace plumbline {
namespace {

// Large batches amortise the synchronisation cost. The queue is long enough for reading to continue while
// the consumer loads the game or generates a level.
constexpr std::size_t max_batch_assignments = 20'000, max_batch_steps = 2'048, max_queued_batches = 8;

}  // namespace

ReadAheadSource::ReadAheadSource(DeltaSource& source)
    : source_(source),
      coverage_(source.get_coverage()),
      reader_thread_([this](const std::stop_token& stop_token) { read_until_stopped(stop_token); }) {}

ReadAheadSource::Batch ReadAheadSource::read_batch() {
    Batch batch;
    try {
        Delta delta;
        for (std::size_t assignment_count = 0;
             assignment_count < max_batch_assignments && batch.deltas.size() < max_batch_steps;) {
            batch.is_last = !source_.next(delta);
            if (batch.is_last) break;
            assignment_count +=
                delta.world.size() + delta.change.size() + delta.spawn.size() + delta.destroy.size();
            if (delta.draw_calls) assignment_count += delta.draw_calls->size();
            batch.deltas.push_back(delta);
        }
    } catch (...) {
        batch.is_last = true;
        batch.exception = std::current_exception();
    }
    return batch;
}

void ReadAheadSource::read_until_stopped(const std::stop_token& stop_token) {
    for (bool is_last = false; !is_last && !stop_token.stop_requested();) {
        Batch batch = read_batch();
        is_last = batch.is_last;
        std::unique_lock lock(mutex_);
        queued_batches_.push(std::move(batch));
        queue_changed_.notify_one();
        queue_changed_.wait(lock, stop_token, [&] { return queued_batches_.size() < max_queued_batches; });
    }
}

bool ReadAheadSource::next(Delta& delta) {
    while (next_index_ == current_batch_.deltas.size()) {
        if (current_batch_.exception) std::rethrow_exception(current_batch_.exception);
        if (current_batch_.is_last) return false;
        std::unique_lock lock(mutex_);
        queue_changed_.wait(lock, [&] { return !queued_batches_.empty(); });
        current_batch_ = std::move(queued_batches_.front());
        queued_batches_.pop();
        queue_changed_.notify_one();
        next_index_ = 0;
    }
    std::swap(delta, current_batch_.deltas[next_index_++]);
    return true;
}

}  // namespace plumbline
