#include "support/system/system.hpp"

#include <unistd.h>
#include <uv.h>

namespace plumbline {
namespace {

/// Returns the id from a finished `stat` request, and frees the request.
std::optional<FileId> consume_file_id(uv_fs_t& request) {
    const bool has_succeeded = request.result == 0;
    uv_fs_req_cleanup(&request);
    if (!has_succeeded) return std::nullopt;
    return FileId{request.statbuf.st_dev, request.statbuf.st_ino};
}

}  // namespace

std::filesystem::path get_executable_path() {
    std::size_t size = 32768;
    std::string path(size, '\0');
    return path.substr(0, uv_exepath(path.data(), &size) == 0 ? size : 0);
}

int get_usable_processor_count() { return static_cast<int>(uv_available_parallelism()); }

std::optional<FileId> get_file_id(const std::filesystem::path& path) {
    uv_fs_t request;
    uv_fs_stat(nullptr, &request, path.string().c_str(), nullptr);
    return consume_file_id(request);
}

std::optional<FileId> get_standard_output_id() {
    uv_fs_t request;
    uv_fs_fstat(nullptr, &request, STDOUT_FILENO, nullptr);
    return consume_file_id(request);
}

bool has_write_access(const std::filesystem::path& file) {
    uv_fs_t request;
    const int status = uv_fs_access(nullptr, &request, file.string().c_str(), W_OK, nullptr);
    uv_fs_req_cleanup(&request);
    return status == 0;
}

}  // namespace plumbline
