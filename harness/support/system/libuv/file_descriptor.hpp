#pragma once

#include <uv.h>

#include <utility>

namespace plumbline {

/// Owns a file descriptor, and closes it on destruction.
class FileDescriptor {
public:
    explicit FileDescriptor(int descriptor = -1) : descriptor_(descriptor) {}
    FileDescriptor(FileDescriptor&& other) noexcept : descriptor_(other.release()) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FileDescriptor() {
        uv_fs_t request;
        if (descriptor_ >= 0) uv_fs_close(nullptr, &request, descriptor_, nullptr);
    }

    int get() const { return descriptor_; }
    int release() { return std::exchange(descriptor_, -1); }

private:
    int descriptor_;
};

}  // namespace plumbline
