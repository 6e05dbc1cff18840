#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// This header and native_process.hpp declare what differs by operating system. libuv/ implements what that
// library has, and posix/ and windows/ implement the rest and support/base64.hpp. Narrow strings are UTF-8.
namespace plumbline {

inline constexpr bool is_windows = std::filesystem::path::preferred_separator == '\\';

/// Makes the standard streams binary, and keeps a crash from looking like an exit status of the program's.
/// `main` calls it first.
void initialize_process();

/// Returns the absolute path of the running executable, or an empty path if the system does not report it.
std::filesystem::path get_executable_path();

/// Returns the number of processors that this process may use.
int get_usable_processor_count();

/// Enables ANSI escape sequences on `stream`. Returns false if `stream` is not a terminal that has them.
bool enable_escape_sequences(std::FILE* stream);

/// Returns a new file descriptor for standard output, or -1.
int duplicate_standard_output();

/// Calls `handler`, asynchronously, on Ctrl-C, on a termination request and when the terminal closes.
void install_interrupt_handler(void (*handler)(int signal));

/// Ends the process as the unhandled `signal` would, so that a calling shell also stops.
[[noreturn]] void exit_by_signal(int signal);

/// Identifies a file, whatever path leads to it.
struct FileId {
    std::uint64_t device = 0, index = 0;
    bool operator==(const FileId&) const = default;
};

/// Returns `nullopt` if `path` does not exist.
std::optional<FileId> get_file_id(const std::filesystem::path& path);
std::optional<FileId> get_standard_output_id();

bool has_write_access(const std::filesystem::path& file);

/// Renames `source` to `destination`, which it replaces atomically.
std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& destination);

/// Returns a spelling of the existing `path` that a program without Unicode support can open, if it has one.
std::filesystem::path get_legacy_path(const std::filesystem::path& path);

/// Returns the absolute path of the executable that the command `name` runs, if there is one. A name without
/// a directory is searched for on PATH, and on Windows first in the working directory.
std::optional<std::filesystem::path> find_program(const std::filesystem::path& name);

/// Removes `key` and its subkeys from the user's registry, if the system has one.
void remove_user_registry_key(const std::string& key);

using Sha256Digest = std::array<std::uint8_t, 32>;
Sha256Digest compute_sha256(std::string_view bytes);

/// An advisory lock between processes. Destruction, and the end of the process, release it.
class FileLock {
public:
    enum class Mode : std::uint8_t { shared, exclusive };
    virtual ~FileLock() = default;
};

/// Locks the existing file or directory `path`. Returns null if another lock conflicts with `mode`. Throws
/// `std::system_error` if `path` cannot be locked.
std::unique_ptr<FileLock> try_lock_file(const std::filesystem::path& path, FileLock::Mode mode);

}  // namespace plumbline
