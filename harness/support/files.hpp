#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/interrupt.hpp"

struct gzFile_s;

namespace plumbline {

/// Reads a file in chunks, and decompresses it if it is gzipped. Every failure throws `InputError`.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Reads up to `buffer.size()` bytes and returns the byte count, which is 0 at the end of the file.
    std::size_t read(std::span<char> buffer);
    void rewind();

    const std::filesystem::path& get_path() const { return path_; }

private:
    std::filesystem::path path_;
    gzFile_s* file_;
    std::size_t decompressed_bytes_ = 0;
};

/// Returns the content of a plain or gzipped file. Throws `InputError` if it exceeds `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20U);

/// Identifies existing files of one output type. A new output may overwrite only a matching file.
struct OutputSignature {
    std::string description;  ///< Used in the error message, such as "a JUnit report of Plumbline's".
    std::string prefix{};     ///< The required start of the decompressed content.
    std::vector<std::string> markers{};  ///< Strings that the first 4 KiB must contain.
    std::string hint = "choose another name, or remove it";
    /// An optional predicate on the whole decompressed content, for files that users edit.
    std::function<bool(std::string_view)> accepts_content{};

    /// Matches every regular file. Used for `--force`, and in directories that the program owns.
    static OutputSignature make_wildcard() { return {}; }

    /// Whether `file` is a regular file that matches this signature.
    bool matches_file(const std::filesystem::path& file) const;
};

/// Throws the `InputError` that `OutputFile` would throw for `path`, so that a command can fail before long
/// work. A missing path, an empty file, a device and a pipe always pass; a read-only file never passes.
void require_replaceable(const std::filesystem::path& path, const OutputSignature& signature);

/// Whether `path` is `-`, or resolves to the same file as standard output.
bool is_standard_output(const std::filesystem::path& path);

/// Writes a file atomically: an existing file at the path is unchanged until `commit`.
///
/// Creates missing directories, and gzips the content if the name ends in `.gz`. Standard output, devices
/// and pipes are written directly. Every failure throws `InputError`.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path,
                        const OutputSignature& signature = OutputSignature::make_wildcard());
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void throw_write_error() const;

    InterruptGuard interrupt_guard_;
    std::filesystem::path path_;
    std::filesystem::path resolved_path_;   ///< `path_` with symbolic links resolved.
    std::filesystem::path temporary_path_;  ///< Empty when writing directly, and after `commit`.
    gzFile_s* file_ = nullptr;
};

/// Writes and commits an `OutputFile`. Omit `signature` only for a path in a `TemporaryDirectory`.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const OutputSignature& signature = OutputSignature::make_wildcard());

/// Appends `bytes` to a shared file, which is created if it is missing. Throws `InputError`.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether both paths exist and resolve to the same file.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// A private directory. The destructor removes it recursively.
class TemporaryDirectory {
public:
    explicit TemporaryDirectory(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

    const std::filesystem::path& get_path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    InterruptGuard interrupt_guard_;
    std::filesystem::path path_;
};

}  // namespace plumbline
