#include "support/interrupt.hpp"

#include <atomic>
#include <mutex>

#include "support/system/system.hpp"

namespace plumbline {
namespace {

std::atomic<int> guard_count = 0;
std::atomic<int> pending_signal = 0;

void on_signal(int signal) {
    pending_signal = signal;
    if (guard_count == 0) exit_by_signal(signal);
}

}  // namespace

InterruptGuard::InterruptGuard() {
    static std::once_flag installed;
    std::call_once(installed, install_interrupt_handler, on_signal);
    ++guard_count;
}

InterruptGuard::~InterruptGuard() { --guard_count; }

void throw_if_interrupted() {
    if (const int signal = pending_signal.load(std::memory_order_relaxed)) throw Interrupted{signal};
}

void clear_pending_interrupt() { pending_signal = 0; }

}  // namespace plumbline
