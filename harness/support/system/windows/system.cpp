#include "support/system/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <csignal>
#include <format>

#include "support/system/windows/win32.hpp"
#include "support/text.hpp"

/// Keeps the C runtime from expanding wildcards in arguments, which are patterns of names.
extern "C" {
int _dowildcard = 0;
}

namespace plumbline {
namespace fs = std::filesystem;
namespace {

constexpr DWORD max_path_length = 32768;

std::atomic<void (*)(int)> interrupt_handler = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    interrupt_handler.load()(is_key ? SIGINT : SIGTERM);
    // After any other event, Windows ends the process when this returns, or after 5 s.
    if (!is_key) Sleep(INFINITE);
    return TRUE;
}

void on_termination_signal(int signal) {
    std::signal(signal, on_termination_signal);  // The C runtime has just reset the handler.
    interrupt_handler.load()(signal);
}

[[noreturn]] void terminate_process(DWORD status) {
    TerminateProcess(GetCurrentProcess(), status);
    std::unreachable();
}

/// Returns the path that `write_path(buffer, size)` writes, or an empty path if it fails.
template <typename Function>
fs::path receive_path(Function write_path) {
    std::wstring buffer(max_path_length, L'\0');
    const DWORD length = write_path(buffer.data(), max_path_length);
    return buffer.substr(0, length < max_path_length ? length : 0);
}

struct HandleLock final : FileLock {
    Handle file;
};

}  // namespace

void initialize_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // Child processes inherit the mode, so a port that crashes exits instead of opening a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // By default, `abort` exits with status 3, which means "not modelled".
    std::signal(SIGABRT, [](int) { terminate_process(STATUS_STACK_BUFFER_OVERRUN); });
}

bool enable_escape_sequences(std::FILE* stream) {
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int duplicate_standard_output() { return _dup(_fileno(stdout)); }

void install_interrupt_handler(void (*handler)(int signal)) {
    interrupt_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
    std::signal(SIGTERM, on_termination_signal);
}

void exit_by_signal(int /*signal*/) { terminate_process(STATUS_CONTROL_C_EXIT); }

std::error_code replace_file(const fs::path& source, const fs::path& destination) {
    // An open file cannot be replaced, and virus scanners and other shards open files briefly.
    constexpr int max_retry_count = 100, retry_interval_ms = 20;
    for (int retry_count = 0; !MoveFileExW(source.c_str(), destination.c_str(), MOVEFILE_REPLACE_EXISTING);
         ++retry_count) {
        const bool may_be_open =
            GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!may_be_open || retry_count == max_retry_count) return get_last_error();
        Sleep(retry_interval_ms);
    }
    return {};
}

fs::path get_legacy_path(const fs::path& path) {
    const fs::path short_path = receive_path(
        [&](wchar_t* buffer, DWORD size) { return GetShortPathNameW(path.c_str(), buffer, size); });
    return short_path.empty() ? path : short_path;
}

std::optional<fs::path> find_program(const fs::path& name) {
    constexpr std::array<std::string_view, 4> extensions{".exe", ".com", ".bat", ".cmd"};
    for (const std::string_view extension : extensions) {
        fs::path file = name;
        if (to_lower_case(name.extension().string()) != extension) file += extension;
        file = name.has_parent_path() ? fs::absolute(file) : receive_path([&](wchar_t* buffer, DWORD size) {
            return SearchPathW(nullptr, file.c_str(), nullptr, size, buffer, nullptr);
        });
        if (fs::is_regular_file(file)) return file;
    }
    return std::nullopt;
}

void remove_user_registry_key(const std::string& key) { RegDeleteTreeA(HKEY_CURRENT_USER, key.c_str()); }

/// Windows cannot lock a directory, and a locked file cannot be read, so the lock is on an empty temporary
/// file that is named after `path`.
std::unique_ptr<FileLock> try_lock_file(const fs::path& path, FileLock::Mode mode) {
    const std::optional<FileId> id = get_file_id(path);
    if (!id) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    const fs::path file =
        fs::temp_directory_path() / std::format("plumbline-{:x}-{:x}.lock", id->device, id->index);
    auto lock = std::make_unique<HandleLock>();
    lock->file = require_handle(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                            nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    const DWORD flags = mode == FileLock::Mode::shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK;
    OVERLAPPED offset{};
    if (LockFileEx(lock->file.get(), flags | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &offset)) return lock;
    require_success(GetLastError() == ERROR_LOCK_VIOLATION);
    return nullptr;
}

}  // namespace plumbline
