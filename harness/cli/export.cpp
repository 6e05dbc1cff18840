#include "verify/export.hpp"

#include <atomic>
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "cli/scenario_flags.hpp"
#include "formats/import/scenario_file.hpp"
#include "support/text.hpp"
#include "verify/external_engine.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

class ExportCommand final : public Command {
public:
    Usage get_usage() override {
        return {"export", "Write a scenario's start, and each step's buttons and rng, for a port to load",
                scenario_flags_.prepend_options(
                    {{"-o,--output", &output_,
                      "A .json file for one scenario, or an output directory (default: standard output)",
                      "PATH"}}),
                "Examples:\n"
                "  plumbline export water/swim -o swim.export.json\n"
                "  plumbline export basics -o exports"};
    }

    ExitStatus run() override {
        const Files files = scenario_flags_.select_files();
        if (is_output_directory()) {
            export_to_directory(files);
        } else if (files.size() == 1) {
            export_scenario(output_, read_scenario(files.front()));
        } else {
            throw InputError(std::format("{} are selected, so -o must name a directory",
                                         format_count(std::ssize(files), "scenario")));
        }
        return ExitStatus::ok;
    }

private:
    bool is_output_directory() const {
        return fs::exists(output_) ? fs::is_directory(output_) : output_ != "-" && !output_.has_extension();
    }

    void export_to_directory(const Files& files) const {
        require_distinct_names(files);
        const auto target = [&](const fs::path& file) {
            return output_ / (get_output_stem(file) += ".json");
        };
        for (const fs::path& file : files) require_replaceable(target(file), get_export_output_kind());
        std::atomic<int> export_count = 0;
        parallel_for(files.size(), scenario_flags_.get_job_count(), [&](std::size_t index) {
            if (const auto scenario = read_supported_scenario(files[index])) {
                export_scenario(target(files[index]), *scenario);
                ++export_count;
            }
        });
        if (export_count == 0)
            throw InputError("every selected replay is unsupported, so nothing was exported");
        std::print("Wrote {} in {}\n", format_count(export_count, "export"), sanitize_line(output_.string()));
    }

    void export_scenario(const fs::path& target, const Scenario& scenario) const {
        try {
            write_export(target, scenario, scenario_flags_.get_play_options());
        } catch (const UnmodelledStepError& stop) {
            throw Unmodelled(std::format("{}: it has no golden, and the engine {}",
                                         sanitize_line(scenario.file.string()), stop.what()));
        }
    }

    ScenarioFlags scenario_flags_;
    fs::path output_ = "-";
};

}  // namespace

std::unique_ptr<Command> make_export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace plumbline
