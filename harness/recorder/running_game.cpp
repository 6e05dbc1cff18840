#include "recorder/running_game.hpp"

#include <format>
#include <utility>

#include "support/system/system.hpp"

namespace plumbline {

RunningGame::RunningGame(const Installation& installation, const WinePrefix* wine, const GameOptions& options)
    : timeout_(options.timeout),
      directory_(installation),
      process_(make_process_options(wine)),
      reports_([this](std::string& buffer) {
          if (!process_.read(buffer, timeout_ + extra_timeout_)) throw_process_error();
      }),
      symbols_(send_setup_job(options)) {
    directory_.protect_entries();
}

RunningGame::RegistryCleanup::~RegistryCleanup() {
    remove_user_registry_key(protocol::registry_key_prefix + std::to_string(process_id));
}

ProcessOptions RunningGame::make_process_options(const WinePrefix* wine) const {
    const std::filesystem::path directory = get_legacy_path(directory_.get_path());
    // The game unpacks a library into its temporary directory at each boot.
    ProcessOptions process_options =
        wine != nullptr ? wine->make_wine_options({"Spelunky.exe"})
                        : ProcessOptions{.arguments = {(directory / "Spelunky.exe").string()},
                                         .environment = {{"TEMP", "."}, {"TMP", "."}},
                                         .uses_private_desktop = true};
    process_options.working_directory = directory;
    process_options.uses_pipes = true;
    return process_options;
}

ReportReader& RunningGame::send_setup_job(const GameOptions& options) {
    registry_cleanup_.process_id = process_.get_id();
    return send_commands(Job::make_setup_job(!options.is_unoptimized).get_commands());
}

ReportReader& RunningGame::submit_job(const Job& job, ChildProcess::Seconds extra_timeout) {
    extra_timeout_ = extra_timeout;
    directory_.replace_files(job.get_files());
    if (job.needs_title_snapshot() && !std::exchange(has_title_snapshot_, true))
        return send_commands(Job::make_title_job().get_commands() + job.get_commands());
    return send_commands(job.get_commands());
}

ReportReader& RunningGame::send_commands(std::string_view commands) {
    if (!process_.write(protocol::Writer().write_text(commands).get_bytes(), timeout_)) throw_process_error();
    return reports_;
}

void RunningGame::throw_process_error() {
    // A process closes its output a moment before it can be waited for.
    if (const auto status = process_.wait_for_exit(std::chrono::milliseconds(200))) {
        throw GameProcessError(
            std::format("the game stopped early, with status {}", format_exit_status(*status)));
    }
    throw GameProcessError(
        std::format("the game hung: no output for {:g} s", (timeout_ + extra_timeout_).count()));
}

}  // namespace plumbline
