#include "env/thread_pool.hpp"

#include <unistd.h>

#include <chrono>
#include <system_error>

namespace plumbline::env {

ThreadPool::ThreadPool(std::size_t item_count, std::size_t thread_count)
    : partitions_(thread_count), owner_pid_(getpid()) {
    for (std::size_t index = 0; index < thread_count; ++index) {
        partitions_[index].begin = item_count * index / thread_count;
        partitions_[index].cursor = partitions_[index].end = item_count * (index + 1) / thread_count;
    }
    try {
        for (std::size_t index = 1; index < thread_count; ++index)
            workers_.emplace_back(&ThreadPool::run_worker, this, index);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // The threads that did start steal the remaining partitions.
    }
}

ThreadPool::~ThreadPool() {
    is_stopping_ = true;
    ++pass_number_;
    pass_number_.notify_all();
    for (std::thread& worker : workers_) getpid() == owner_pid_ ? worker.join() : worker.detach();
}

void ThreadPool::for_each_item(const ItemProcessor& process_item) {
    is_reversed_ = !is_reversed_;
    if (partitions_.size() == 1) {
        for (std::size_t cursor = 0; cursor < partitions_[0].end; ++cursor)
            process_item(get_item_index(partitions_[0], cursor), 0);
        return;
    }
    process_item_ = &process_item;
    pending_count_ = partitions_.back().end;
    for (Partition& partition : partitions_) partition.cursor = partition.begin;
    ++pass_number_;
    pass_number_.notify_all();
    process_partitions(0);
    while (pending_count_ != 0) std::this_thread::yield();
}

void ThreadPool::run_worker(std::size_t thread_index) {
    using Clock = std::chrono::steady_clock;
    // Spin for `spin_timeout` before blocking: wake-up latency is a large fraction of one pass, and a fast
    // caller starts the next pass within this time.
    constexpr std::chrono::microseconds spin_timeout{100};
    for (unsigned last_pass = 0; !is_stopping_;) {
        const auto spin_deadline = Clock::now() + spin_timeout;
        while (pass_number_ == last_pass && Clock::now() < spin_deadline) std::this_thread::yield();
        pass_number_.wait(last_pass);
        last_pass = pass_number_;
        process_partitions(thread_index);
    }
}

void ThreadPool::process_partitions(std::size_t thread_index) {
    std::size_t processed_count = 0;
    for (std::size_t offset = 0; offset < partitions_.size(); ++offset) {
        Partition& partition = partitions_[(thread_index + offset) % partitions_.size()];
        for (std::size_t cursor = partition.cursor++; cursor < partition.end; cursor = partition.cursor++) {
            (*process_item_)(get_item_index(partition, cursor), thread_index);
            ++processed_count;
        }
    }
    pending_count_ -= processed_count;
}

}  // namespace plumbline::env
