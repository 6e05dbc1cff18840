
#include <algorithm>
#include <print>

#include "cli/commands.hpp"
#include "recorder/recorder.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Records a short scenario, which is the only reliable test that Wine can run a 32-bit program.
Prerequisite check_recording(const Installation& installation) {
    Scenario scenario;
    scenario.level = {"@", "2"};
    scenario.step_count = 10;
    try {
        Recorder(installation).record_scenario(scenario);
        return {"trial", true, "the game booted and played 10 steps"};
    } catch (const std::runtime_error& error) {
        return {"trial", false, error.what()};
    }
}

bool print_prerequisite(const Prerequisite& prerequisite) {
    std::print("{:<8} {:<10} {}\n", prerequisite.is_met ? "ok" : "MISSING", prerequisite.name,
               sanitize_text(prerequisite.detail));
    return prerequisite.is_met;
}

class DoctorCommand final : public Command {
public:
    Usage get_usage() override {
        return {"doctor",
                "Check the prerequisites of recording, and show how to install missing ones",
                {make_game_option(game_)}};
    }

    ExitStatus run() override {
        const InstallationStatus status = check_installation(game_);
        const bool is_ready = std::ranges::count_if(status.prerequisites, print_prerequisite) ==
                                  std::ssize(status.prerequisites) &&
                              print_prerequisite(check_recording(status.paths));
        std::print(
            "{}\n",
            is_ready ? "Ready to record."
                     : "record, and fuzz against the game, cannot run yet. Nothing else needs any of this.");
        return is_ready ? ExitStatus::ok : ExitStatus::bad_input;
    }

private:
    std::filesystem::path game_;
};

}  // namespace

std::unique_ptr<Command> make_doctor_command() { return std::make_unique<DoctorCommand>(); }

}  // namespace plumbline
