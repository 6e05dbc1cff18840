#pragma once

#include <filesystem>
#include <memory>

#include "support/system/system.hpp"

namespace plumbline {

/// Waits until this process holds a lock on the existing file or directory `path`. Throws `InputError` if
/// `path` cannot be locked, and `Interrupted` after Ctrl-C.
std::unique_ptr<FileLock> lock_file(const std::filesystem::path& path, FileLock::Mode mode);

}  // namespace plumbline
