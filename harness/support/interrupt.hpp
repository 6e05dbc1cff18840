#pragma once

namespace plumbline {

/// Unwinds the stack after Ctrl-C. It does not derive from `std::exception`, so only `main` catches it.
struct Interrupted {
    int signal = 0;
};

/// Defers termination for an owner that needs cleanup, such as a partial file or a child process.
///
/// While any guard exists, SIGINT, SIGTERM and SIGHUP are only recorded, and the owner must call
/// `throw_if_interrupted` regularly. Without a guard, these signals terminate the program immediately.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();
};

/// Throws `Interrupted` if a signal is pending.
void throw_if_interrupted();

/// Clears the pending signal, for a command that stops early on Ctrl-C and then reports its partial result.
void clear_pending_interrupt();

}  // namespace plumbline
