#pragma once

#include "recorder/game_directory.hpp"
#include "recorder/job.hpp"
#include "recorder/reports.hpp"
#include "recorder/symbol_table.hpp"
#include "recorder/wine.hpp"
#include "support/process.hpp"

namespace plumbline {

struct GameOptions {
    /// Whether to disable the probe's fast paths, and to boot a new game process for each scenario.
    bool is_unoptimized = false;
    /// The maximum time without output before the game counts as hung.
    ChildProcess::Seconds timeout{30};
};

/// A process of the original game in a temporary directory, which waits for jobs. The destructor kills
/// the process. The object is unusable after any `GameError`.
class RunningGame {
public:
    /// If `wine` is null, the system runs the game itself.
    RunningGame(const Installation& installation, const WinePrefix* wine, const GameOptions& options);

    /// Starts `job`. Read all of its reports before submitting another job. `extra_timeout` extends the
    /// timeout for a job that sends no reports while it runs.
    ReportReader& submit_job(const Job& job, ChildProcess::Seconds extra_timeout = {});

    /// Removes the files of the last job. Returns false if the game has left one open, which on Windows
    /// prevents its removal; the game is then unusable.
    bool try_remove_files() const { return directory_.try_remove_files(); }

    const SymbolTable& get_symbols() const { return symbols_; }

private:
    /// Removes the probe's registry key after the process has ended. Wine keeps the key in its prefix.
    struct RegistryCleanup {
        int process_id = 0;
        ~RegistryCleanup();
    };

    ProcessOptions make_process_options(const WinePrefix* wine) const;
    ReportReader& send_setup_job(const GameOptions& options);
    ReportReader& send_commands(std::string_view commands);
    [[noreturn]] void throw_process_error();

    ChildProcess::Seconds timeout_, extra_timeout_{};
    GameDirectory directory_;
    RegistryCleanup registry_cleanup_;
    ChildProcess process_;
    ReportReader reports_;
    SymbolTable symbols_;
    bool has_title_snapshot_ = false;
};

}  // namespace plumbline
