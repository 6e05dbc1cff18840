#include "registry.hpp"

#include <windows.h>

#include <string>

#include "channel.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

/// `process_key` contains `user_key`, and a copy of it for each snapshot.
HKEY process_key = nullptr, user_key = nullptr;

void require_success(LSTATUS status) {
    if (status != ERROR_SUCCESS)
        report_failure("cannot update the game's private registry key: error " + std::to_string(status));
}

HKEY open_key(HKEY parent, const std::string& path) {
    HKEY key = nullptr;
    require_success(RegCreateKeyA(parent, path.c_str(), &key));
    return key;
}

HKEY open_snapshot_key(protocol::SnapshotId snapshot) {
    return open_key(process_key, std::to_string(static_cast<int>(snapshot)));
}

void replace_contents(HKEY destination, HKEY source) {
    require_success(RegDeleteTreeA(destination, nullptr));
    require_success(RegCopyTreeA(source, nullptr, destination));
}

}  // namespace

void isolate_registry() {
    process_key =
        open_key(HKEY_CURRENT_USER, protocol::registry_key_prefix + std::to_string(GetCurrentProcessId()));
    require_success(RegDeleteTreeA(process_key, nullptr));  // An earlier process may have had this id.
    user_key = open_key(process_key, "User");
    require_success(RegOverridePredefKey(HKEY_CURRENT_USER, user_key));
}

void save_registry(protocol::SnapshotId snapshot) {
    HKEY key = open_snapshot_key(snapshot);
    replace_contents(key, user_key);
    RegCloseKey(key);
}

void restore_registry(protocol::SnapshotId snapshot) {
    HKEY key = open_snapshot_key(snapshot);
    replace_contents(user_key, key);
    RegCloseKey(key);
}

void set_high_score(std::int32_t rank, std::int32_t value, std::string_view name) {
    runner::call_function(0x4ce8fc, rank, runner::ConstantString(name).get_string().characters, value);
}

}  // namespace plumbline::probe
