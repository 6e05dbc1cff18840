#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/interrupt.hpp"
#include "support/system/native_process.hpp"

namespace plumbline {

/// Runs a program. The process and its descendants are killed on destruction, and when the parent process
/// terminates for any reason. Waits throw `Interrupted` after Ctrl-C.
class ChildProcess {
public:
    using Seconds = std::chrono::duration<double>;

    /// Throws `InputError` if the program cannot be started.
    explicit ChildProcess(const ProcessOptions& options);

    int get_id() const { return process_->get_id(); }

    /// Returns the exit status, 128 plus the terminating signal, or `nullopt` if the process is still running
    /// after `timeout`.
    std::optional<int> wait_for_exit(Seconds timeout);

    /// Returns the terminating signal, if any. An exit status over 128 does not imply a signal.
    std::optional<int> get_termination_signal() const;

    /// Returns the last 4 KiB of output that `wait_for_exit` read, if `captures_output` is set.
    const std::string& get_output_tail() const { return output_tail_; }

    /// Waits during cleanup after Ctrl-C, when `wait_for_exit` would throw.
    void wait_ignoring_interrupts(Seconds timeout);

    /// Writes `bytes` to stdin. Returns false if the process exits, or reads nothing for `timeout`.
    bool write(std::string_view bytes, Seconds timeout);

    /// Closes stdin, so that the process reads the end of its input.
    void close_input() { process_->close_input(); }

    /// Appends the available stdout to `buffer`. Returns false if the process exits, or writes nothing for
    /// `timeout`.
    bool read(std::string& buffer, Seconds timeout);

private:
    using Transfer = std::function<std::optional<std::size_t>(std::chrono::milliseconds)>;

    bool read_captured_output();
    std::size_t wait_for_transfer(const Transfer& transfer, Seconds timeout) const;

    InterruptGuard interrupt_guard_;
    std::unique_ptr<NativeProcess> process_;
    bool captures_output_;
    std::string output_tail_;
};

/// Formats a status of `wait_for_exit`. A Windows exception code is hexadecimal: "0xC0000005".
std::string format_exit_status(int status);

}  // namespace plumbline
