#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <format>
#include <string_view>

namespace plumbline {

/// Writes `bytes` to an in-memory file, which is faster than a disk file. The content is valid until the next
/// call.
inline std::filesystem::path write_memory_file(std::string_view bytes) {
    static const int file = memfd_create("fuzzed", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        std::abort();
    return std::format("/proc/self/fd/{}", file);
}

}  // namespace plumbline
