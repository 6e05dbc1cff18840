#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/scenario/scenario.hpp"
#include "recorder/protocol.hpp"

namespace plumbline {

/// A sequence of probe commands, and the files that the game reads while they execute.
///
/// All GML in a job is built in job.cpp, from numbers and from the engine's own object names.
class Job {
public:
    /// Returns the first job of a game process, which lists the game's names and saves
    /// `SnapshotId::before_start`.
    static Job make_setup_job(bool use_fast_paths);

    /// Returns a job that starts the game and saves `SnapshotId::title_screen`. It sends no report, and reads
    /// the files of the job that needs the snapshot.
    static Job make_title_job();

    /// Returns a job that plays `scenario`, and dumps its start and each step.
    static Job make_recording_job(const Scenario& scenario, const protocol::WatchList& watch,
                                  bool captures_draw_calls = false);

    /// Returns a job that plays `scenario` through the game's full main loop without dumps, and reports the
    /// clock before and after.
    static Job make_timing_job(const Scenario& scenario);

    const std::string& get_commands() const { return commands_.get_bytes(); }

    const GameFiles& get_files() const { return files_; }
    bool needs_title_snapshot() const { return needs_title_snapshot_; }

private:
    void add_command(protocol::Command command) { commands_.write(command); }
    void run_gml(std::string_view code);
    void send_input(const InputEvent& event);
    void run_loop_with_key(KeyCode key);
    void replace_literal(std::string_view script, std::uint32_t ordinal, std::string_view text);
    void replace_room(std::string_view room_name, const Layouts& layouts);
    void replace_layouts(const Layouts& layouts);

    void start_scenario(const Scenario& scenario);
    void start_from_boot(const Boot& boot, const std::optional<Layouts>& rooms);
    void start_in_level(const Scenario& scenario);
    void start_custom_level(const Scenario& scenario);
    void start_generated_level(const Scenario& scenario, const Generate& generate);
    void add_steps(const Scenario& scenario, std::initializer_list<protocol::Command> step_commands);

    protocol::Writer commands_;
    GameFiles files_;
    bool needs_title_snapshot_ = false;
};

}  // namespace plumbline
