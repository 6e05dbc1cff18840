#include "recorder/wine.hpp"

#include <cstdio>
#include <format>
#include <fstream>
#include <print>

#include "support/error.hpp"
#include "support/file_lock.hpp"
#include "support/files.hpp"

namespace plumbline {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::unique_ptr<FileLock> acquire_file_lock(const fs::path& file, FileLock::Mode mode) {
    std::error_code ignored_error;
    fs::create_directories(file.parent_path(), ignored_error);
    if (!std::ofstream(file, std::ios::app))
        throw InputError(file, "", "cannot be locked; set XDG_CACHE_HOME to a writable directory");
    return lock_file(file, mode);
}

}  // namespace

WinePrefix::ServerLease::ServerLease(const WinePrefix& prefix)
    : prefix_(prefix),
      lock_path_(prefix.installation_.cache_directory / "use.lock"),
      lock_(acquire_file_lock(lock_path_, FileLock::Mode::shared)) {}

WinePrefix::ServerLease::~ServerLease() {
    lock_.reset();
    try {
        lock_ = try_lock_file(lock_path_, FileLock::Mode::exclusive);
    } catch (const std::system_error&) {
        return;  // The cache directory was removed. The server exits once it is idle.
    }
    if (lock_) prefix_.stop_server();
}

WinePrefix::WinePrefix(Installation installation)
    : installation_(std::move(installation)),
      directory_(installation_.cache_directory / "wine"),
      server_lease_(*this) {
    const std::unique_ptr<FileLock> setup_lock =
        acquire_file_lock(installation_.cache_directory / "setup.lock", FileLock::Mode::exclusive);
    if (!exists(directory_ / "ready")) create_prefix();
    // Without --persistent, the server would begin to shut down between two game processes.
    ChildProcess(make_process_options(installation_.wineserver, {"--persistent=10"})).wait_for_exit(15s);
}

ProcessOptions WinePrefix::make_wine_options(std::vector<std::string> arguments) const {
    return make_process_options(installation_.wine, std::move(arguments));
}

ProcessOptions WinePrefix::make_process_options(const fs::path& program,
                                                std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), program.string());
    return {.arguments = std::move(arguments),
            .environment = {
                {"WINEPREFIX", directory_.string()},
                {"WINEARCH", "win32"},
                {"WINEDEBUG", "-all"},
                // Disable the Mono and Gecko download prompts, menu entries, the debugger (which would keep a
                // crashed process alive), and background services.
                {"WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,services.exe=;d3d8=n"},
                // Debian's Wine puts the server's socket here, so all users of the prefix need one value.
                {"TMPDIR", installation_.cache_directory.string()},
                {"DISPLAY", ""},
                {"WAYLAND_DISPLAY", ""},
                {"ALSA_CONFIG_PATH", (directory_ / "alsa.conf").string()},
            }};
}

void WinePrefix::run_setup_process(const ProcessOptions& options) const {
    const TemporaryDirectory log_directory;
    ProcessOptions logged = options;
    logged.log_path = log_directory / "log";
    if (ChildProcess(logged).wait_for_exit(5min) == 0) return;
    throw InputError(
        directory_, "",
        std::format("Wine cannot make this 32-bit prefix; on Debian run scripts/setup-recorder\n{}",
                    read_file(logged.log_path)));
}

void WinePrefix::stop_server() const {
    try {
        // Send SIGTERM: the default signal starts an unnecessary shutdown that takes most of a second.
        for (const char* option : {"--kill=15", "--wait"}) {
            ChildProcess(make_process_options(installation_.wineserver, {option}))
                .wait_ignoring_interrupts(15s);
        }
    } catch (const InputError&) {
        return;  // If the command fails, the server still exits once it is idle.
    }
}

void WinePrefix::create_prefix() const {
    std::print(stderr, "Making a Wine prefix in {}, once only\n", directory_.string());
    fs::remove_all(directory_);
    // The game will not start without a sound device.
    write_file(directory_ / "alsa.conf", "pcm.!default { type null }\n");
    const auto set_registry_value = [this](const char* key, const char* name, const char* value) {
        run_setup_process(make_wine_options({"reg", "add", key, "/v", name, "/d", value, "/f"}));
    };
    try {
        set_registry_value(R"(HKCU\Software\Wine\Drivers)", "Graphics", "null");
        set_registry_value(R"(HKCU\Software\Wine\Drivers)", "Audio", "alsa");
        // The game unpacks a library at each boot. Redirect it to the game's working directory.
        for (const char* name : {"TEMP", "TMP"}) set_registry_value(R"(HKCU\Environment)", name, ".");
        run_setup_process(make_process_options(installation_.wineserver, {"--wait"}));
    } catch (...) {
        stop_server();
        fs::remove_all(directory_);
        throw;
    }
    write_file(directory_ / "ready", "");
}

}  // namespace plumbline
