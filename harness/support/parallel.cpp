#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <print>
#include <thread>
#include <utility>
#include <vector>

#include "support/interrupt.hpp"
#include "support/system/system.hpp"

namespace plumbline {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::string label, std::size_t total_count)
    : label_(std::move(label)),
      total_count_(std::max<std::size_t>(total_count, 1)),
      is_terminal_(enable_escape_sequences(stderr)),
      next_refresh_time_(std::chrono::steady_clock::now() + 500ms) {}

ProgressBar::~ProgressBar() { clear(); }

bool ProgressBar::try_begin_refresh() {
    const auto now = std::chrono::steady_clock::now();
    if (!is_terminal_ || now < next_refresh_time_) return false;
    next_refresh_time_ = now + 100ms;
    return is_visible_ = true;
}

void ProgressBar::advance(std::size_t count) {
    const std::scoped_lock lock(mutex_);
    completed_count_ = std::min(completed_count_ + count, total_count_);
    if (!try_begin_refresh()) return;
    constexpr std::size_t bar_width = 30;
    std::print(stderr, "\r{} [{:<{}}] {}/{}", label_,
               std::string(bar_width * completed_count_ / total_count_, '='), bar_width, completed_count_,
               total_count_);
}

void ProgressBar::show_status(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (try_begin_refresh()) std::print(stderr, "\r{} {}\x1b[K", label_, text);
}

void ProgressBar::clear() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(is_visible_, false)) std::fputs("\r\x1b[K", stderr);
}

int get_default_job_count() { return get_usable_processor_count(); }

void parallel_for(std::size_t task_count, int job_count, const std::function<void(std::size_t)>& task,
                  ProgressBar* progress) {
    std::atomic<std::size_t> next_index = 0;
    std::once_flag exception_flag;
    std::exception_ptr first_exception;
    const auto run_tasks = [&] {
        try {
            for (std::size_t index = next_index++; index < task_count; index = next_index++) {
                throw_if_interrupted();
                task(index);
                if (progress != nullptr) progress->advance();
            }
        } catch (...) {
            next_index = task_count;
            std::call_once(exception_flag, [&] { first_exception = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> worker_threads;
        for (int job = 1; job < job_count && std::cmp_less(job, task_count); ++job)
            worker_threads.emplace_back(run_tasks);
        run_tasks();
    }
    if (first_exception) std::rethrow_exception(first_exception);
}

}  // namespace plumbline
