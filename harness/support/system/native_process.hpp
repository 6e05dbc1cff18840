#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// Describes a child process. No shell interprets any of these values.
struct ProcessOptions {
    std::vector<std::string> arguments;                ///< The first is the program, as for `find_program`.
    std::filesystem::path working_directory{};         ///< Inherited if empty.
    std::map<std::string, std::string> environment{};  ///< Added to the inherited environment.
    /// Receives stderr, and stdout unless `uses_pipes`. If it is empty, they are discarded.
    std::filesystem::path log_path{};
    bool uses_pipes = false;       ///< Connects stdin to `write` and stdout to `read`.
    bool captures_output = false;  ///< Sends stdout and stderr to the output tail, not `log_path`.
    /// On Windows, runs the program on a desktop that is not displayed and receives no input.
    bool uses_private_desktop = false;
};

struct ProcessExit {
    int status = 0;  ///< The exit status, or 128 plus `signal`. It is negative after a crash on Windows.
    std::optional<int> signal{};
};

/// The system's part of a `ChildProcess`. The process and its descendants are killed on destruction, and when
/// the parent process terminates for any reason. Only one thread may use it at a time.
class NativeProcess {
public:
    /// The capacity of each pipe.
    static constexpr std::size_t pipe_bytes = 1U << 16U;

    virtual ~NativeProcess() = default;

    virtual int get_id() const = 0;

    /// Returns `nullopt` if the process still runs after `timeout`.
    virtual std::optional<ProcessExit> wait_for_exit(std::chrono::milliseconds timeout) const = 0;

    /// Reads the available output. Returns the byte count, which is 0 if the pipe is closed, or `nullopt`
    /// after `timeout`.
    virtual std::optional<std::size_t> read_some(std::span<char> buffer,
                                                 std::chrono::milliseconds timeout) = 0;

    /// Writes a prefix of `bytes` to stdin, with the result of `read_some`. After `nullopt`, the next call
    /// must pass the same bytes.
    virtual std::optional<std::size_t> write_some(std::string_view bytes,
                                                  std::chrono::milliseconds timeout) = 0;

    virtual void close_input() = 0;
};

/// Throws `std::system_error` if the program cannot be started.
std::unique_ptr<NativeProcess> start_native_process(const ProcessOptions& options);

}  // namespace plumbline
