#include "cli/scenario_flags.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <print>

#include "cli/compare_flags.hpp"
#include "compare/selection.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "support/catalogue_names.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"
#include "verify/external_engine.hpp"
#include "verify/requirements.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

using StringList = std::vector<std::string>;

bool matches_name_pattern(const fs::path& file, const std::string& pattern) {
    const std::string name = get_scenario_name(file);
    const std::string generic_pattern = fs::path(pattern).generic_string();
    return name.contains(generic_pattern) || matches_glob(generic_pattern, name);
}

bool matches_any_name_pattern(const fs::path& file, const StringList& patterns) {
    return std::ranges::any_of(
        patterns, [&](const std::string& pattern) { return matches_name_pattern(file, pattern); });
}

void require_patterns_to_match(std::string_view option, const StringList& patterns, const Files& files) {
    for (const std::string& pattern : patterns) {
        if (std::ranges::any_of(files,
                                [&](const fs::path& file) { return matches_name_pattern(file, pattern); }))
            continue;
        throw InputError(std::format("{} {} matches no scenario; their names are like {}", option,
                                     quote_text(pattern), quote_text(get_scenario_name(files.front()))));
    }
}

StringList parse_actor_patterns(StringList patterns) {
    split_at_commas(patterns);
    for (const std::string& pattern : patterns) {
        try {
            if (!has_wildcard(pattern)) parse_object_name(pattern);
        } catch (const InputError& error) {
            throw InputError(std::format("--actors: {}", error.what()));
        }
    }
    return patterns;
}

}  // namespace

std::vector<Option> ScenarioFlags::prepend_options(const std::vector<Option>& command_options) {
    std::vector<Option> options{
        {"PATH", &paths_,
         "Scenarios, or directories of them (default: scenarios/, or the bundled scenarios)"},
        {"--filter", &included_patterns_,
         "Only scenarios whose name contains this text or matches this wildcard", "NAME"},
        {"--exclude", &excluded_patterns_, "Exclude scenarios whose name contains or matches this", "NAME"},
        {"--tiles", &tiles_, "Only custom levels with no other tiles than these, such as 12L", "TILES"},
        {"--buttons", &buttons_,
         "Only scenarios that press no other buttons, such as left,right,jump, or none", "BUTTONS"},
        {"--actors", &actors_, "Only scenarios in which no other objects act, such as oPlayer1,oWhip*",
         "OBJECTS"},
        make_jobs_option(job_count_),
        make_game_option(play_options_.game_path)};
    options.insert(options.end(), command_options.begin(), command_options.end());
    return options;
}

Files ScenarioFlags::select_files() const {
    Files files = find_scenarios(paths_);
    if (!fs::exists(paths_.empty() ? "scenarios" : paths_.front()) && files.front().is_absolute())
        std::print(stderr, "Using the scenarios bundled in {}\n",
                   sanitize_line(get_bundled_directory().string()));
    require_patterns_to_match("--filter", included_patterns_, files);
    require_patterns_to_match("--exclude", excluded_patterns_, files);
    std::erase_if(files, [&](const fs::path& file) {
        return (!included_patterns_.empty() && !matches_any_name_pattern(file, included_patterns_)) ||
               matches_any_name_pattern(file, excluded_patterns_);
    });
    if (tiles_ || !buttons_.empty() || !actors_.empty()) files = filter_by_requirements(files);
    if (files.empty())
        throw InputError(
            "the options leave no scenario, so nothing was compared; plumbline list shows what each needs");
    return files;
}

Files ScenarioFlags::filter_by_requirements(const Files& files) const {
    if (tiles_) validate_editor_tiles(*tiles_);
    const StringList actors = parse_actor_patterns(actors_);
    StringList buttons = buttons_;
    split_at_commas(buttons);
    for (std::string& button : buttons) {
        button = to_lower_case(button);
        if (button != "none" && !std::ranges::contains(button_names, button))
            throw InputError(std::format("--buttons: unknown button {}; {}", quote_text(button),
                                         suggest_correction(button, button_names)));
    }

    const auto has_tile = [&](char tile) { return tile == '@' || tiles_.value_or("").contains(tile); };
    const auto has_button = [&](std::string_view name) { return std::ranges::contains(buttons, name); };
    const auto has_actor = [&](Name object) {
        return std::ranges::any_of(
            actors, [&](const std::string& pattern) { return matches_object_pattern(pattern, object); });
    };
    const auto is_met = [&](const Scenario& scenario) {
        return (!tiles_ || (!scenario.generate && !scenario.boot &&
                            std::ranges::all_of(get_required_tiles(scenario), has_tile))) &&
               (buttons.empty() ||
                std::ranges::all_of(get_button_names(get_required_buttons(scenario)), has_button)) &&
               (actors.empty() ||
                std::ranges::all_of(find_required_actors(scenario, play_options_), has_actor));
    };
    Files selected(files.size());
    parallel_for(files.size(), job_count_, [&](std::size_t index) {
        if (const auto scenario = read_supported_scenario(files[index]); scenario && is_met(*scenario))
            selected[index] = files[index];
    });
    std::erase(selected, fs::path());
    return selected;
}

std::optional<Scenario> read_supported_scenario(const fs::path& file) {
    try {
        return read_scenario(file);
    } catch (const UnsupportedReplayError& error) {
        std::println(stderr, "Skipped {}: it uses {}", sanitize_line(file.string()), error.get_feature());
        return std::nullopt;
    }
}

void require_distinct_names(const Files& files) {
    std::map<fs::path, const fs::path*> files_by_name;
    for (const fs::path& file : files) {
        const auto [entry, is_new] = files_by_name.try_emplace(get_output_stem(file), &file);
        if (!is_new) {
            throw InputError(
                file, "",
                std::format("it has the same name as {}; rename one file, or pass them to separate commands",
                            sanitize_line(entry->second->string())));
        }
    }
}

}  // namespace plumbline
