#include "support/system/libuv/event_loop.hpp"

#include <cstdint>
#include <string>
#include <system_error>

namespace plumbline {
namespace {

class LibuvCategory final : public std::error_category {
public:
    const char* name() const noexcept override { return "libuv"; }
    std::string message(int status) const override { return uv_strerror(status); }
};

}  // namespace

int check_libuv_status(int status) {
    static const LibuvCategory category;
    if (status < 0) throw std::system_error(status, category);
    return status;
}

EventLoop::EventLoop() {
    check_libuv_status(uv_loop_init(&loop_));
    timer_.reset(new uv_timer_t{});
    uv_timer_init(&loop_, timer_.get());
}

EventLoop::~EventLoop() {
    timer_.reset();
    uv_run(&loop_, UV_RUN_DEFAULT);  // Frees the closed handles.
    uv_loop_close(&loop_);
}

bool EventLoop::run_until(const std::function<bool()>& condition, std::chrono::milliseconds timeout) {
    uv_update_time(&loop_);
    uv_timer_start(
        timer_.get(), [](uv_timer_t* timer) { uv_stop(timer->loop); },
        static_cast<std::uint64_t>(timeout.count()), /*repeat=*/0);
    while (!condition() && uv_is_active(reinterpret_cast<uv_handle_t*>(timer_.get())) != 0)
        uv_run(&loop_, UV_RUN_ONCE);
    uv_timer_stop(timer_.get());
    // On Windows, the callback of an event runs one iteration after the event.
    if (!condition()) uv_run(&loop_, UV_RUN_NOWAIT);
    return condition();
}

}  // namespace plumbline
