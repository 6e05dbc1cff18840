#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace plumbline {

/// A progress bar on standard error, shown only on a terminal and only after the first 500 ms. Thread-safe.
class ProgressBar {
public:
    /// `label` is a word such as "Verifying".
    ProgressBar(std::string label, std::size_t total_count);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void advance(std::size_t count = 1);

    /// Shows `text` after the label instead of the bar, for work of unknown length.
    void show_status(std::string_view text);

    /// Erases the bar so that the caller can print a line. A later `advance` displays it again.
    void clear();

private:
    bool try_begin_refresh();

    std::mutex mutex_;
    std::string label_;
    std::size_t total_count_;
    std::size_t completed_count_ = 0;
    bool is_terminal_;
    bool is_visible_ = false;
    std::chrono::steady_clock::time_point next_refresh_time_;
};

/// Returns the number of processors that this process may use.
int get_default_job_count();

/// Calls `task(index)` for each index below `task_count` on up to `job_count` threads, and advances
/// `progress` after each call. The first exception prevents new calls, and is rethrown when the running
/// calls have returned.
void parallel_for(std::size_t task_count, int job_count, const std::function<void(std::size_t)>& task,
                  ProgressBar* progress = nullptr);

}  // namespace plumbline
