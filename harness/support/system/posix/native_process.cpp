#include "support/system/native_process.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>

#include "support/system/libuv/piped_process.hpp"

namespace plumbline {
namespace {

std::vector<std::string> make_environment(const std::map<std::string, std::string>& overrides) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!overrides.contains(text.substr(0, text.find('=')))) entries.push_back(text);
    }
    for (const auto& [name, value] : overrides)
        entries.push_back(std::string(name).append("=").append(value));
    return entries;
}

std::vector<char*> make_c_string_array(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

/// A process that leads a new process group. Destruction kills the group.
class ProcessGroup {
public:
    ProcessGroup(EventLoop& loop, const ProcessOptions& options, const StandardStreams& streams)
        : loop_(loop), leader_(new uv_process_t{}) {
        std::vector<uv_stdio_container_t> containers;
        containers.reserve(streams.size());
        for (const int descriptor : streams) containers.push_back({UV_INHERIT_FD, {.fd = descriptor}});
        const std::vector<std::string> environment = make_environment(options.environment);
        std::vector<char*> arguments = make_c_string_array(options.arguments),
                           variables = make_c_string_array(environment);

        uv_process_options_t spawn_options{};
        spawn_options.file = arguments.front();
        spawn_options.args = arguments.data();
        spawn_options.env = variables.data();
        spawn_options.cwd = options.working_directory.empty() ? nullptr : options.working_directory.c_str();
        spawn_options.flags = UV_PROCESS_DETACHED;
        spawn_options.stdio = containers.data();
        spawn_options.stdio_count = static_cast<int>(containers.size());
        spawn_options.exit_cb = on_exit;
        leader_->data = this;
        check_libuv_status(uv_spawn(loop.get(), leader_.get(), &spawn_options));
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    ~ProcessGroup() {
        uv_kill(-get_id(), SIGKILL);
        wait_for_leader(std::chrono::seconds(10));
    }

    int get_id() const { return leader_->pid; }

    std::optional<ProcessExit> wait_for_leader(std::chrono::milliseconds timeout) const {
        loop_.run_until([&] { return exit_.has_value(); }, timeout);
        return exit_;
    }

private:
    static void on_exit(uv_process_t* leader, std::int64_t status, int signal) {
        static_cast<ProcessGroup*>(leader->data)->exit_ =
            signal == 0 ? ProcessExit{static_cast<int>(status)} : ProcessExit{128 + signal, signal};
    }

    EventLoop& loop_;
    LoopHandle<uv_process_t> leader_;
    std::optional<ProcessExit> exit_;
};

/// The watchdog reads the id of a process group from a pipe, and kills that group when the pipe closes. Only
/// the parent holds the write end, so this works after SIGKILL, when no handler runs; the kernel's
/// parent-death signal would not reach grandchildren.
ProcessGroup start_watchdog(EventLoop& loop, const PipeEnds& pipe) {
    const int reader = pipe.reader.get();
    return {loop,
            {.arguments = {"/bin/sh", "-c", R"(read group && { read _; kill -s KILL -- "-$group"; })"}},
            {reader, reader, reader}};
}

class PosixProcess final : public PipedProcess {
public:
    explicit PosixProcess(const ProcessOptions& options)
        : PipedProcess(options),
          watchdog_(start_watchdog(get_loop(), watchdog_pipe_)),
          child_(get_loop(), options, get_child_streams()) {
        dprintf(watchdog_pipe_.writer.get(), "%d\n", child_.get_id());
        close_child_output();
    }

    int get_id() const override { return child_.get_id(); }
    std::optional<ProcessExit> wait_for_exit(std::chrono::milliseconds timeout) const override {
        return child_.wait_for_leader(timeout);
    }

private:
    PipeEnds watchdog_pipe_ = make_pipe();
    ProcessGroup watchdog_, child_;
};

}  // namespace

std::unique_ptr<NativeProcess> start_native_process(const ProcessOptions& options) {
    return std::make_unique<PosixProcess>(options);
}

}  // namespace plumbline
