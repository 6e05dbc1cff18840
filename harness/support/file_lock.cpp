#include "support/file_lock.hpp"

#include <chrono>
#include <thread>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace plumbline {

std::unique_ptr<FileLock> lock_file(const std::filesystem::path& path, FileLock::Mode mode) {
    try {
        for (;;) {
            if (std::unique_ptr<FileLock> lock = try_lock_file(path, mode)) return lock;
            throw_if_interrupted();
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    } catch (const std::system_error& error) {
        throw InputError(path, "", "cannot be locked: " + error.code().message());
    }
}

}  // namespace plumbline
