#include "support/system/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "support/system/libuv/file_descriptor.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

struct DescriptorLock final : FileLock {
    FileDescriptor descriptor;
};

bool is_executable_file(const fs::path& path) {
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

}  // namespace

void initialize_process() {}

bool enable_escape_sequences(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int duplicate_standard_output() { return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0); }

void install_interrupt_handler(void (*handler)(int signal)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that the parent process ignores, as nohup does, stays ignored.
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

void exit_by_signal(int signal) {
    std::signal(signal, SIG_DFL);
    sigset_t signals;  // The signal is blocked inside its handler.
    sigemptyset(&signals);
    sigaddset(&signals, signal);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::raise(signal);
    std::_Exit(128 + signal);  // A container's first process is immune to the signal.
}

std::error_code replace_file(const fs::path& source, const fs::path& destination) {
    std::error_code error;
    fs::rename(source, destination, error);
    return error;
}

fs::path get_legacy_path(const fs::path& path) { return path; }

std::optional<fs::path> find_program(const fs::path& name) {
    if (name.has_parent_path())
        return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    const char* path = std::getenv("PATH");
    std::istringstream directories(path == nullptr ? "" : path);
    for (std::string directory; std::getline(directories, directory, ':');) {
        if (is_executable_file(directory / name)) return fs::absolute(directory / name);
    }
    return std::nullopt;
}

void remove_user_registry_key(const std::string& /*key*/) {}

/// The lock of `flock` belongs to one descriptor, and works on a directory. The libraries that lock files use
/// `fcntl`, whose lock has neither property.
std::unique_ptr<FileLock> try_lock_file(const fs::path& path, FileLock::Mode mode) {
    auto lock = std::make_unique<DescriptorLock>();
    // NFS grants an exclusive lock on a file only if it is open for writing.
    const int access_mode = fs::is_directory(path) ? O_RDONLY : O_RDWR;
    lock->descriptor = FileDescriptor(open(path.c_str(), access_mode | O_CLOEXEC));
    const int operation = mode == FileLock::Mode::shared ? LOCK_SH : LOCK_EX;
    if (lock->descriptor.get() >= 0 && flock(lock->descriptor.get(), operation | LOCK_NB) == 0) return lock;
    if (errno == EWOULDBLOCK) return nullptr;
    throw std::system_error(errno, std::generic_category());
}

}  // namespace plumbline
