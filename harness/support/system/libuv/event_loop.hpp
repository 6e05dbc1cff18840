#pragma once

#include <uv.h>

#include <chrono>
#include <functional>
#include <memory>

namespace plumbline {

/// Returns `status`, which is the result of a libuv call, or throws its error as a `std::system_error`.
int check_libuv_status(int status);

/// Starts to close a libuv handle. Its loop frees it.
struct LoopHandleCloser {
    template <class NativeHandle>
    void operator()(NativeHandle* handle) const {
        uv_close(reinterpret_cast<uv_handle_t*>(handle),
                 [](uv_handle_t* closed) { delete reinterpret_cast<NativeHandle*>(closed); });
    }
};
/// Owns an initialized libuv handle. It must be destroyed before its `EventLoop`.
template <class NativeHandle>
using LoopHandle = std::unique_ptr<NativeHandle, LoopHandleCloser>;

/// A libuv loop that runs only inside `run_until`, on one thread at a time.
class EventLoop {
public:
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    uv_loop_t* get() { return &loop_; }

    /// Runs callbacks until `condition` is true. Returns false if it is still false after `timeout`.
    bool run_until(const std::function<bool()>& condition, std::chrono::milliseconds timeout);

private:
    uv_loop_t loop_{};
    LoopHandle<uv_timer_t> timer_;
};

}  // namespace plumbline
