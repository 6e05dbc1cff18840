#include "support/files.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <format>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/line_endings.hpp"
#include "support/system/system.hpp"
#include "support/windows_paths.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

constexpr unsigned buffer_bytes = 32U << 10U;
constexpr std::size_t header_bytes = 4096;

// Compression ratios: about 8 for a recording, 30 for an idle one, and 1,000 for a decompression bomb.
constexpr std::size_t max_compression_ratio = 200;
constexpr std::size_t ratio_check_threshold_bytes = std::size_t{32} << 20U;

std::string get_errno_message() { return std::generic_category().message(errno); }

/// Returns a name for a temporary file or directory that no other process can predict.
std::string make_temporary_name() {
    std::random_device device;
    return std::format("plumbline-{:08x}{:08x}", device(), device());
}

}  // namespace

InputFile::InputFile(fs::path path) : path_(std::move(path)), file_(gzopen(path_.string().c_str(), "rbe")) {
    if (file_ == nullptr) throw InputError(path_, "", "cannot be read: " + get_errno_message());
    gzbuffer(file_, buffer_bytes);
}

InputFile::~InputFile() { gzclose(file_); }

std::size_t InputFile::read(std::span<char> buffer) {
    throw_if_interrupted();
    const std::size_t byte_count = gzfread(buffer.data(), 1, buffer.size(), file_);
    int status = Z_OK;
    gzerror(file_, &status);
    if (status == Z_ERRNO) throw InputError(path_, "", "cannot be read: " + get_errno_message());
    if (status != Z_OK)
        throw InputError(path_, "", "the gzip data is corrupt or truncated; regenerate the file");

    decompressed_bytes_ += byte_count;
    if (decompressed_bytes_ > ratio_check_threshold_bytes && gzdirect(file_) == 0 &&
        decompressed_bytes_ / max_compression_ratio > static_cast<std::size_t>(gzoffset(file_))) {
        throw InputError(
            path_, "",
            std::format("the compression ratio exceeds {}; if the file is valid, gunzip it first",
                        max_compression_ratio));
    }
    return byte_count;
}

void InputFile::rewind() {
    if (gzrewind(file_) != 0)
        throw InputError(path_, "", "the input must be read twice; pass a file, not a pipe");
    decompressed_bytes_ = 0;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    InputFile file(path);
    std::string bytes;
    for (std::size_t size = 0; size == bytes.size();) {
        bytes.resize(size + buffer_bytes);
        const std::size_t byte_count = file.read(std::span(bytes).subspan(size));
        bytes.resize(size + byte_count);
        size += buffer_bytes;
        if (bytes.size() > max_bytes) {
            throw InputError(path, "", std::format("the file exceeds the limit of {} MiB", max_bytes >> 20U));
        }
    }
    return bytes;
}

bool OutputSignature::matches_file(const fs::path& file) const {
    std::error_code ignored_error;
    if (!fs::is_regular_file(file, ignored_error)) return false;
    if (prefix.empty() && markers.empty() && !accepts_content) return true;
    std::string header(header_bytes, '\0');
    try {
        if (accepts_content && !accepts_content(normalize_line_endings(read_file(file)))) return false;
        header.resize(InputFile(file).read(header));
    } catch (const InputError&) {
        return false;
    }
    header = normalize_line_endings(header);
    return header.starts_with(prefix) &&
           std::ranges::all_of(markers, [&](const auto& marker) { return header.contains(marker); });
}

void require_replaceable(const fs::path& path, const OutputSignature& signature) {
    std::error_code ignored_error;
    const auto status = fs::status(path, ignored_error);
    if (is_standard_output(path) || is_windows_device(path) || !fs::is_regular_file(status)) return;
    // The superuser can write any file, so also check the permission bits, which express the user's intent.
    constexpr auto write_permissions =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & write_permissions) == fs::perms::none || !has_write_access(path))
        throw InputError(path, "", "the file is read-only, so it was kept; choose another name");
    if (fs::file_size(path) != 0 && !signature.matches_file(path))
        throw InputError(
            path, "", std::format("it is not {}, so it was kept; {}", signature.description, signature.hint));
}

bool is_standard_output(const fs::path& path) {
    if (path == "-" || path == "/dev/stdout") return true;
    const std::optional<FileId> id = get_file_id(path);
    return id && id == get_standard_output_id();
}

OutputFile::OutputFile(fs::path path, const OutputSignature& signature) : path_(std::move(path)) {
    require_replaceable(path_, signature);
    std::error_code ignored_error;  // Any error here recurs when the file is opened, and is reported then.
    const char* mode = path_.extension() == ".gz" ? "wbe" : "wbeT";
    const auto status = fs::status(path_, ignored_error);
    if (is_standard_output(path_)) {
        // Opening standard output by path would truncate a file that the shell is appending to.
        std::fflush(stdout);
        file_ = gzdopen(duplicate_standard_output(), mode);
    } else if (is_windows_device(path_) || (fs::exists(status) && !fs::is_regular_file(status))) {
        file_ = gzopen(path_.string().c_str(), mode);
    } else {
        resolved_path_ = fs::exists(status) ? fs::canonical(path_) : path_;
        fs::create_directories(resolved_path_.parent_path(), ignored_error);
        temporary_path_ = resolved_path_.parent_path() / std::format(".{}.partial", make_temporary_name());
        file_ = gzopen(temporary_path_.string().c_str(), mode);
        if (file_ != nullptr && fs::exists(status))
            fs::permissions(temporary_path_, status.permissions(), ignored_error);
    }
    if (file_ == nullptr) throw_write_error();
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) gzclose(file_);
    std::error_code ignored_error;
    if (!temporary_path_.empty()) fs::remove(temporary_path_, ignored_error);
}

void OutputFile::write(std::string_view bytes) {
    throw_if_interrupted();
    if (gzfwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throw_write_error();
}

void OutputFile::commit() {
    throw_if_interrupted();
    if (gzclose(std::exchange(file_, nullptr)) != Z_OK) throw_write_error();
    if (temporary_path_.empty()) return;
    if (const std::error_code error = replace_file(temporary_path_, resolved_path_)) {
        throw InputError(
            path_, "",
            std::format("cannot be replaced: {}; close any program that has it open", error.message()));
    }
    temporary_path_.clear();
}

void OutputFile::throw_write_error() const {
    throw InputError(path_, "", "cannot be written: " + get_errno_message());
}

void write_file(const fs::path& path, std::string_view bytes, const OutputSignature& signature) {
    OutputFile file(path, signature);
    file.write(bytes);
    file.commit();
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::app | std::ios::binary) << bytes << std::flush))
        throw InputError(path, "", "cannot be written: " + get_errno_message());
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    const std::optional<FileId> id = get_file_id(a);  // std::filesystem::equivalent cannot compare pipes.
    return id && id == get_file_id(b);
}

TemporaryDirectory::TemporaryDirectory(const fs::path& parent) {
    std::error_code error;
    do {
        path_ = fs::absolute(parent / make_temporary_name());
    } while (!fs::create_directory(path_, error) && !error);
    if (error) throw InputError(parent, "", "cannot create a temporary directory: " + error.message());
    fs::permissions(path_, fs::perms::owner_all, error);  // Some file systems have no permissions.
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code error;
    fs::remove_all(path_, error);
    if (!error) return;
    // A port may have left a read-only directory, or on Windows a read-only file.
    for (fs::recursive_directory_iterator entry(path_, error), end; entry != end; entry.increment(error)) {
        if (!entry->is_symlink(error))
            fs::permissions(*entry, fs::perms::owner_all, fs::perm_options::add, error);
    }
    fs::remove_all(path_, error);
}

}  // namespace plumbline
