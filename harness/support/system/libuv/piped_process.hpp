#pragma once

#include <array>
#include <string>

#include "support/system/libuv/event_loop.hpp"
#include "support/system/libuv/file_descriptor.hpp"
#include "support/system/native_process.hpp"

namespace plumbline {

/// The file descriptors of stdin, stdout and stderr.
using StandardStreams = std::array<int, 3>;

struct PipeEnds {
    FileDescriptor reader, writer;
};

/// Each of the flags is 0, or `UV_NONBLOCK_PIPE` for an end that an `EventLoop` uses.
PipeEnds make_pipe(int reader_flags = 0, int writer_flags = 0);

/// The standard streams of a child process. A derived class starts the process.
class PipedProcess : public NativeProcess {
public:
    std::optional<std::size_t> read_some(std::span<char> buffer, std::chrono::milliseconds timeout) final;
    std::optional<std::size_t> write_some(std::string_view bytes, std::chrono::milliseconds timeout) final;
    void close_input() final { input_.reset(); }

protected:
    explicit PipedProcess(const ProcessOptions& options);

    StandardStreams get_child_streams() const;
    /// Must be called after the child starts, so that its output ends when it exits. The child's end of stdin
    /// stays open, so that a later write raises no SIGPIPE.
    void close_child_output() {
        child_output_ = FileDescriptor();
        child_log_ = FileDescriptor();
    }

    EventLoop& get_loop() const { return loop_; }

private:
    LoopHandle<uv_pipe_t> open_pipe(FileDescriptor end);

    // The loop cancels an unfinished write on destruction, so these three outlive it.
    uv_write_t write_request_{};
    std::string pending_bytes_;
    std::optional<int> write_status_;

    mutable EventLoop loop_;
    LoopHandle<uv_pipe_t> input_, output_;
    FileDescriptor child_input_, child_output_, child_log_;
};

}  // namespace plumbline
