// The game loads supersound.dll itself, so a replacement library can control the game without modifying the
// executable. The probe hooks the runner's start of the game and one call in its main loop, and executes the
// recorder's commands before the start and between steps.
#include <windows.h>

#include <array>
#include <bit>
#include <string>
#include <utility>

#include "channel.hpp"
#include "draw_capture.hpp"
#include "fast_paths.hpp"
#include "file_access.hpp"
#include "input.hpp"
#include "literals.hpp"
#include "observer.hpp"
#include "patch.hpp"
#include "registry.hpp"
#include "runner.hpp"
#include "snapshot.hpp"

namespace plumbline::probe {
namespace {

using namespace std::string_view_literals;
using protocol::Command;
using protocol::ReportType;
using runner::access_memory;
using runner::Address;
using runner::call_function;

constexpr Address start_call_site = 0x53eb9a, randomize_call_site = 0x53e440, step_call_site = 0x53e8b8,
                  show_error_address = 0x53f2ac, frame_wait_address = 0x49a64c;

// The main loop catches any exception that a step raises and calls the probe again, so the job's state cannot
// be stored on the stack.
std::string job;
protocol::Reader commands;
bool changing_room = false, in_step = false;
std::uint32_t step_count = 0;

/// Runs one step, unless the game has ended. Returns whether the main loop must then change the room.
bool run_step() {
    // The main loop would exit the process, so it never receives control while the game's end is pending.
    if (runner::is_game_end_pending()) return false;
    constexpr Address has_focus = 0x276;
    access_memory<bool>(call_function<Address>(0x49af20) + has_focus) = true;
    in_step = true;
    call_function(0x53e53c);
    in_step = false;
    ++step_count;
    return runner::is_room_change_pending() && !runner::is_game_end_pending();
}

void start_game(std::int32_t seed) {
    runner::get_random_state() = seed;
    call_function(0x53e404);
}

void run_gml(std::string_view code) {
    runner::ConstantString literal(code);
    std::array<runner::Value, 16> arguments{};
    arguments[0] = {.is_string = 1, .real = 0, .string = literal.get_string()};
    runner::Value result{};
    runner::Instance* self = runner::get_active_instances().front();
    call_function(0x56a040, self, self, 1, &result, arguments.size() - 1, arguments.data());
}

void dump_unless_over() {
    if ((std::exchange(changing_room, false) || runner::is_game_end_pending()) && !report_room()) {
        commands = {};
        return;
    }
    dump_state();
}

void restore_game(protocol::SnapshotId snapshot) {
    restore_snapshot(snapshot);
    send_input({InputEvent::Type::move_mouse});
    changing_room = false;
}

void set_next_high_score() {
    const auto rank = commands.read<std::int32_t>();
    const auto value = commands.read<std::int32_t>();
    set_high_score(rank, value, commands.read_text());
}

void read_watch_list() {
    protocol::WatchList watch_list;
    watch_list.variables = commands.read_list();
    watch_list.rooms = commands.read_list();
    set_watch_list(std::move(watch_list));
}

void report_clock() {
    constexpr double ticks_per_second = 1e7;
    FILETIME unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) { return static_cast<double>(std::bit_cast<std::int64_t>(time)); };
    send_report(begin_report(ReportType::clock)
                    .write((ticks(kernel) + ticks(user)) / ticks_per_second)
                    .write(step_count));
}

void replace_next_literal() {
    const std::string_view script = commands.read_text();
    const auto ordinal = commands.read<std::uint32_t>();
    replace_literal(script, ordinal, commands.read_text());
}

void execute_commands() {
    if (in_step) report_failure("the runner raised an exception before the step completed");
    for (;;) {
        while (commands.empty()) {
            if (!job.empty()) send_report(begin_report(ReportType::done));
            stop_draw_capture();
            job = receive_job();
            commands = protocol::Reader(job);
        }
        flush_if_due();
        switch (commands.read<Command>()) {
            case Command::list_names: report_names(); break;
            case Command::install_fast_paths: install_fast_paths(); break;
            case Command::save_snapshot: save_snapshot(commands.read<protocol::SnapshotId>()); break;
            case Command::restore_snapshot: restore_game(commands.read<protocol::SnapshotId>()); break;
            case Command::set_high_score: set_next_high_score(); break;
            case Command::start_game: start_game(commands.read<std::int32_t>()); break;
            case Command::run_gml: run_gml(commands.read_text()); break;
            case Command::replace_literal: replace_next_literal(); break;
            case Command::send_input: send_input(commands.read_input()); break;
            case Command::change_room: changing_room = true; return;
            case Command::run_main_loop:
                run_step();
                changing_room = false;
                if (!runner::is_game_end_pending()) return;
                break;
            case Command::run_step:
                changing_room = run_step();
                if (changing_room) return;
                break;
            case Command::set_watch_list: read_watch_list(); break;
            case Command::dump: dump_unless_over(); break;
            case Command::capture_draw_calls: start_draw_capture(); break;
            case Command::read_clock: report_clock(); break;
        }
    }
}

/// The first job that returns to the main loop must have started the game.
void on_start() {
    isolate_registry();
    restrict_file_access();
    execute_commands();
}

void DELPHI on_gml_error(runner::String message) {
    report_failure("the game raised a GML error: " + std::string(message.get_view()));
}

/// Runs when the library is loaded, which d3d8.dll does before the game starts.
__attribute__((constructor)) void install_hooks() {
    redirect_call(start_call_site, on_start);
    overwrite_bytes(randomize_call_site, "\x90\x90\x90\x90\x90"sv);  // It would seed the RNG from the clock.
    redirect_call(step_call_site, execute_commands);
    install_mouse_hooks();
    hide_joysticks();
    overwrite_bytes(0x4e5db4, "\xc3");  // Skip the screenshot of the F9 key, which needs a rendered image.
    write_branch(show_error_address, jump_opcode, runner::get_address(on_gml_error));
    overwrite_bytes(frame_wait_address, "\xc2\x08\x00"sv);  // Return immediately.
}

}  // namespace
}  // namespace plumbline::probe

// The sound library's interface. The game passes and receives every value as text.
#define SOUND_FUNCTION extern "C" __declspec(dllexport) const char* WINAPI
#define SILENT_1(name, result) \
    SOUND_FUNCTION name(const char*) { return result; }
#define SILENT_2(name) \
    SOUND_FUNCTION name(const char*, const char*) { return "1"; }

SOUND_FUNCTION SS_Init() { return "Yes"; }

SILENT_2(SS_LoadSound)
SILENT_2(SS_SetSoundFreq)
SILENT_2(SS_SetSoundPan)
SILENT_2(SS_SetSoundVol)
SILENT_2(SS_SetSoundPosition)
SILENT_1(SS_PlaySound, "1")
SILENT_1(SS_LoopSound, "1")
SILENT_1(SS_StopSound, "1")
SILENT_1(SS_FreeSound, "1")
SILENT_1(SS_PauseSound, "1")
SILENT_1(SS_ResumeSound, "1")
SILENT_1(SS_IsSoundPlaying, "0")
SILENT_1(SS_IsSoundLooping, "0")
SILENT_1(SS_IsSoundPaused, "0")
SILENT_1(SS_GetSoundPosition, "0")
SILENT_1(SS_GetSoundLength, "0")
SILENT_1(SS_GetSoundBytesPerSecond, "0")
SILENT_1(SS_GetSoundVol, "0")
SILENT_1(SS_GetSoundFreq, "0")
SILENT_1(SS_GetSoundPan, "0")
