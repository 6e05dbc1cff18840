
#include <format>
#include <print>
#include <ranges>

#include "cli/commands.hpp"
#include "cli/json_list.hpp"
#include "cli/scenario_flags.hpp"
#include "formats/import/scenario_paths.hpp"
#include "support/text.hpp"
#include "verify/requirements.hpp"

namespace plumbline {
namespace {

std::vector<std::string_view> get_name_texts(const std::set<Name>& names) {
    return names | std::views::transform(&Name::get_text) | std::ranges::to<std::vector>();
}

std::string describe_starting_point(const Scenario& scenario) {
    if (scenario.boot) return "from boot";
    if (scenario.generate) return std::format("generated level {}", scenario.generate->level);
    return "tiles " + get_required_tiles(scenario);
}

std::string format_list_entry(const Scenario& scenario, const std::set<Name>& actors) {
    const auto join_words = [](const std::vector<std::string_view>& list) {
        return list.empty() ? "none" : sanitize_line(std::format("{}", join_text(list, " ")));
    };
    const std::vector<std::string_view> equipment = get_equipment_names(scenario);
    return std::format(
        "{}{}{}\n    {}; {}; buttons {}{}\n    actors {}\n", sanitize_line(get_scenario_name(scenario.file)),
        scenario.title.empty() ? "" : "  ", sanitize_line(scenario.title),
        format_count(scenario.step_count, "step"), describe_starting_point(scenario),
        join_words(get_button_names(get_required_buttons(scenario))),
        equipment.empty() ? "" : "; equipment " + join_words(equipment), join_words(get_name_texts(actors)));
}

nlohmann::ordered_json format_list_entry_json(const Scenario& scenario, const std::set<Name>& actors) {
    using Entry = nlohmann::ordered_json;
    return {{"name", get_scenario_name(scenario.file)},
            {"title", scenario.title},
            {"scenario", scenario.file.generic_string()},
            {"steps", scenario.step_count},
            {"level", scenario.generate ? Entry(scenario.generate->level) : Entry()},
            {"boot", scenario.boot.has_value()},
            {"tiles", scenario.generate || scenario.boot ? Entry() : Entry(get_required_tiles(scenario))},
            {"buttons", get_button_names(get_required_buttons(scenario))},
            {"equipment", get_equipment_names(scenario)},
            {"actors", get_name_texts(actors)}};
}

class ListCommand final : public Command {
public:
    Usage get_usage() override {
        return {"list", "List scenarios, with the tiles, buttons and objects that each needs",
                scenario_flags_.prepend_options(
                    {{"--json", &json_, "Print the list as JSON"},
                     {"--paths", &paths_only_, "Print only the file paths, one per line"}}),
                "Example: plumbline list --tiles 12 --buttons left,right,jump"};
    }

    ExitStatus run() override {
        if (json_ && paths_only_) throw InputError("give either --json or --paths");
        const Files files = scenario_flags_.select_files();
        if (paths_only_) {
            for (const std::filesystem::path& file : files)
                std::println("{}", sanitize_line(file.generic_string()));
        } else if (json_) {
            std::print("{}", format_json_list("plumbline-list/1", "scenarios",
                                              make_entries(files, format_list_entry_json)));
        } else {
            std::print("{}", join_text(make_entries(files, format_list_entry), ""));
        }
        return ExitStatus::ok;
    }

private:
    /// Reads `files` in parallel, and returns the result of `make_entry` for each scenario and its actors.
    template <typename Entry>
    std::vector<Entry> make_entries(const Files& files,
                                    Entry (*make_entry)(const Scenario&, const std::set<Name>&)) const {
        std::vector<Entry> entries(files.size());
        ProgressBar progress("Reading", files.size());
        const auto read_entry = [&](std::size_t index) {
            if (const auto scenario = read_supported_scenario(files[index]))
                entries[index] = make_entry(
                    *scenario, find_required_actors(*scenario, scenario_flags_.get_play_options()));
        };
        parallel_for(files.size(), scenario_flags_.get_job_count(), read_entry, &progress);
        std::erase(entries, Entry());
        return entries;
    }

    ScenarioFlags scenario_flags_;
    bool json_ = false, paths_only_ = false;
};

}  // namespace

std::unique_ptr<Command> make_list_command() { return std::make_unique<ListCommand>(); }

}  // namespace plumbline
