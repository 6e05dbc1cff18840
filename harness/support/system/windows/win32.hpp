#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace plumbline {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline std::error_code get_last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// Throws the last error as a `std::system_error` unless `has_succeeded`.
inline void require_success(bool has_succeeded) {
    if (!has_succeeded) throw std::system_error(get_last_error());
}

/// Takes ownership of the result of a call that returns a handle, or throws its error.
inline Handle require_handle(HANDLE handle) {
    require_success(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

inline std::wstring to_utf16(std::string_view text) { return std::filesystem::path(text).native(); }

}  // namespace plumbline
