#pragma once

#include <filesystem>
#include <string>

#include "support/system/system.hpp"

namespace plumbline {

/// Whether `path` names a Windows device or pipe, such as NUL. `std::filesystem::status` does not report one.
inline bool is_windows_device(const std::filesystem::path& path) {
    return is_windows && !path.empty() && std::filesystem::absolute(path).string().starts_with(R"(\\.\)");
}

/// Whether `path` starts with two separators on Windows. libstdc++ merges them when it normalizes a path.
inline bool is_unc_path(const std::filesystem::path& path) {
    const std::string text = path.string();
    return is_windows && text.size() > 1 && text.find_first_not_of("/\\") >= 2;
}

}  // namespace plumbline
