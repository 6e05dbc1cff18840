#include "support/system/libuv/piped_process.hpp"

#include <algorithm>

#include "support/system/system.hpp"

namespace plumbline {
namespace {

/// Opens `path`, or the null device if `path` is empty.
FileDescriptor open_stream_file(const std::filesystem::path& path, int flags) {
    constexpr const char* null_device = is_windows ? R"(\\.\nul)" : "/dev/null";
    uv_fs_t request;
    const int descriptor = uv_fs_open(nullptr, &request, path.empty() ? null_device : path.string().c_str(),
                                      flags, 0600, nullptr);
    uv_fs_req_cleanup(&request);
    return FileDescriptor(check_libuv_status(descriptor));
}

}  // namespace

PipeEnds make_pipe(int reader_flags, int writer_flags) {
    std::array<uv_file, 2> descriptors{};
    check_libuv_status(uv_pipe(descriptors.data(), reader_flags, writer_flags));
    return {FileDescriptor(descriptors[0]), FileDescriptor(descriptors[1])};
}

PipedProcess::PipedProcess(const ProcessOptions& options) {
    if (options.uses_pipes) {
        PipeEnds ends = make_pipe(0, UV_NONBLOCK_PIPE);
        child_input_ = std::move(ends.reader);
        input_ = open_pipe(std::move(ends.writer));
    } else {
        child_input_ = open_stream_file({}, UV_FS_O_RDONLY);
    }
    if (options.uses_pipes || options.captures_output) {
        PipeEnds ends = make_pipe(UV_NONBLOCK_PIPE, 0);
        child_output_ = std::move(ends.writer);
        output_ = open_pipe(std::move(ends.reader));
    }
    if (!options.captures_output) {
        const int creation_flags = options.log_path.empty() ? 0 : UV_FS_O_CREAT | UV_FS_O_TRUNC;
        child_log_ = open_stream_file(options.log_path, UV_FS_O_WRONLY | creation_flags);
    }
}

LoopHandle<uv_pipe_t> PipedProcess::open_pipe(FileDescriptor end) {
    LoopHandle<uv_pipe_t> pipe(new uv_pipe_t{});
    uv_pipe_init(loop_.get(), pipe.get(), /*ipc=*/0);
    check_libuv_status(uv_pipe_open(pipe.get(), end.get()));
    end.release();
    return pipe;
}

StandardStreams PipedProcess::get_child_streams() const {
    const int output = child_output_.get(), log = child_log_.get();
    return {child_input_.get(), output >= 0 ? output : log, log >= 0 ? log : output};
}

std::optional<std::size_t> PipedProcess::read_some(std::span<char> buffer,
                                                   std::chrono::milliseconds timeout) {
    struct Transfer {
        uv_buf_t buffer;
        std::optional<std::size_t> byte_count{};
    } transfer{uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()))};
    const auto provide_buffer = [](uv_handle_t* handle, std::size_t, uv_buf_t* result) {
        *result = static_cast<Transfer*>(handle->data)->buffer;
    };
    const auto on_read = [](uv_stream_t* stream, ssize_t result, const uv_buf_t*) {
        if (result == 0) return;
        uv_read_stop(stream);
        static_cast<Transfer*>(stream->data)->byte_count = std::max<ssize_t>(result, 0);
    };

    auto* stream = reinterpret_cast<uv_stream_t*>(output_.get());
    if (stream == nullptr || uv_read_start(stream, provide_buffer, on_read) < 0) return 0;
    stream->data = &transfer;
    loop_.run_until([&] { return transfer.byte_count.has_value(); }, timeout);
    uv_read_stop(stream);
    stream->data = nullptr;
    return transfer.byte_count;
}

/// libuv cannot cancel a write, so the write stays pending after a timeout.
std::optional<std::size_t> PipedProcess::write_some(std::string_view bytes,
                                                    std::chrono::milliseconds timeout) {
    if (!input_) return 0;
    if (pending_bytes_.empty()) {
        pending_bytes_ = bytes.substr(0, pipe_bytes);
        const uv_buf_t buffer =
            uv_buf_init(pending_bytes_.data(), static_cast<unsigned>(pending_bytes_.size()));
        const auto on_write = [](uv_write_t* request, int status) {
            static_cast<PipedProcess*>(request->data)->write_status_ = status;
        };
        write_request_.data = this;
        const int status =
            uv_write(&write_request_, reinterpret_cast<uv_stream_t*>(input_.get()), &buffer, 1, on_write);
        if (status < 0) write_status_ = status;
    }
    if (!loop_.run_until([&] { return write_status_.has_value(); }, timeout)) return std::nullopt;
    const std::size_t byte_count =
        std::exchange(write_status_, std::nullopt) == 0 ? pending_bytes_.size() : 0;
    pending_bytes_.clear();
    return byte_count;
}

}  // namespace plumbline
