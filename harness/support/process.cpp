#include "support/process.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <system_error>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using Clock = std::chrono::steady_clock;
using PipeChunk = std::array<char, NativeProcess::pipe_bytes>;

/// How often a wait checks for an interrupt and for captured output.
constexpr std::chrono::milliseconds poll_interval(2);

std::unique_ptr<NativeProcess> start_process(const ProcessOptions& options) {
    try {
        return start_native_process(options);
    } catch (const std::system_error& error) {
        throw InputError(
            std::format("cannot start {}: {}", quote_text(options.arguments.front()), error.what()));
    }
}

}  // namespace

ChildProcess::ChildProcess(const ProcessOptions& options)
    : process_(start_process(options)), captures_output_(options.captures_output) {}

std::optional<int> ChildProcess::get_termination_signal() const {
    return process_->wait_for_exit({}).and_then([](const ProcessExit& exit) { return exit.signal; });
}

bool ChildProcess::read_captured_output() {
    constexpr std::size_t max_tail_bytes = 4096;
    PipeChunk chunk;
    const std::size_t byte_count = process_->read_some(chunk, {}).value_or(0);
    output_tail_.append(chunk.data(), byte_count);
    output_tail_.erase(0, output_tail_.size() - std::min(output_tail_.size(), max_tail_bytes));
    return byte_count > 0;
}

std::optional<int> ChildProcess::wait_for_exit(Seconds timeout) {
    for (const auto deadline = Clock::now() + timeout;;) {
        throw_if_interrupted();
        const std::optional<ProcessExit> exit = process_->wait_for_exit({});
        const bool has_output = captures_output_ && read_captured_output();
        if (exit) return exit->status;
        if (Clock::now() >= deadline) return std::nullopt;
        if (!has_output) process_->wait_for_exit(poll_interval);
    }
}

void ChildProcess::wait_ignoring_interrupts(Seconds timeout) {
    process_->wait_for_exit(std::chrono::ceil<std::chrono::milliseconds>(timeout));
}

/// Returns the byte count of `transfer`, or 0 if the process exits or `timeout` expires first.
std::size_t ChildProcess::wait_for_transfer(const Transfer& transfer, Seconds timeout) const {
    for (const auto deadline = Clock::now() + timeout; Clock::now() < deadline;) {
        throw_if_interrupted();
        // Grandchildren may hold the pipe open after the child has exited.
        const bool has_exited = process_->wait_for_exit({}).has_value();
        if (const auto byte_count = transfer(std::chrono::milliseconds(has_exited ? 0 : 50)))
            return *byte_count;
        if (has_exited) break;
    }
    return 0;
}

bool ChildProcess::write(std::string_view bytes, Seconds timeout) {
    while (!bytes.empty()) {
        const std::size_t byte_count = wait_for_transfer(
            [&](std::chrono::milliseconds interval) { return process_->write_some(bytes, interval); },
            timeout);
        if (byte_count == 0) return false;
        bytes.remove_prefix(byte_count);
    }
    return true;
}

bool ChildProcess::read(std::string& buffer, Seconds timeout) {
    PipeChunk chunk;
    const std::size_t byte_count = wait_for_transfer(
        [&](std::chrono::milliseconds interval) { return process_->read_some(chunk, interval); }, timeout);
    buffer.append(chunk.data(), byte_count);
    return byte_count > 0;
}

std::string format_exit_status(int status) {
    return status < 0 ? std::format("0x{:X}", static_cast<unsigned>(status)) : std::to_string(status);
}

}  // namespace plumbline
