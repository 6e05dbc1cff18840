#include "file_access.hpp"

#include <string>

#include "channel.hpp"
#include "patch.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

/// The imports through which the runner opens text files and deletes files.
constexpr runner::Address create_file_import = 0x70cbc0, delete_file_import = 0x70d1ec;

std::string get_full_path(const char* name) {
    std::string path(GetFullPathNameA(name, 0, nullptr, nullptr), '\0');
    path.resize(GetFullPathNameA(name, path.size(), path.data(), nullptr));
    return path;
}

/// Also refuses a device name such as NUL, whose full path is in the device namespace.
void require_game_directory(const char* name, const char* action) {
    if (!get_full_path(name).starts_with(get_full_path(".\\")))
        report_failure(std::string("the game tried to ") + action + " \"" + name +
                       "\", which is outside its directory");
}

HANDLE WINAPI open_restricted_file(const char* name, DWORD access, DWORD sharing,
                                   SECURITY_ATTRIBUTES* security, DWORD disposition, DWORD flags,
                                   HANDLE template_file) {
    require_game_directory(name, "open");
    return CreateFileA(name, access, sharing, security, disposition, flags, template_file);
}

BOOL WINAPI delete_restricted_file(const char* name) {
    require_game_directory(name, "delete");
    return DeleteFileA(name);
}

}  // namespace

void restrict_file_access() {
    overwrite_value(create_file_import, runner::get_address(open_restricted_file));
    overwrite_value(delete_file_import, runner::get_address(delete_restricted_file));
}

}  // namespace plumbline::probe
