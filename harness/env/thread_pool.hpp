#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstddef>
#include <functional>
#include <thread>
#include <vector>

namespace plumbline::env {

/// A work-stealing pool for repeated passes over the same items, where a pass takes less than a millisecond.
///
/// Each thread first processes its own partition, which is still in its CPU cache, and then steals from the
/// other partitions. The calling thread counts as one of the threads and processes all remaining items, so a
/// pass also completes in a forked child, which has no worker threads.
class ThreadPool {
public:
    using ItemProcessor = std::function<void(std::size_t item_index, std::size_t thread_index)>;

    /// `thread_count` includes the calling thread, and must be at least 1.
    ThreadPool(std::size_t item_count, std::size_t thread_count);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls `process_item` once for each item, and waits for all calls. It must not throw.
    void for_each_item(const ItemProcessor& process_item);
    std::size_t get_thread_count() const { return partitions_.size(); }

private:
    struct alignas(64) Partition {
        std::atomic<std::size_t> cursor;
        std::size_t begin, end;
    };

    /// Alternate passes run in reverse, so that each begins with the most recently cached items.
    std::size_t get_item_index(const Partition& partition, std::size_t cursor) const {
        return is_reversed_ ? partition.begin + partition.end - 1 - cursor : cursor;
    }
    void run_worker(std::size_t thread_index);
    void process_partitions(std::size_t thread_index);

    std::vector<Partition> partitions_;
    const ItemProcessor* process_item_ = nullptr;
    std::atomic<std::size_t> pending_count_ = 0;
    std::atomic<unsigned> pass_number_ = 0;
    std::atomic<bool> is_stopping_ = false;
    bool is_reversed_ = false;
    pid_t owner_pid_;
    std::vector<std::thread> workers_;
};

}  // namespace plumbline::env
