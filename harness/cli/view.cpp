#include "viewer/view.hpp"

#include <print>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/compare_flags.hpp"
#include "cli/run_argument.hpp"
#include "compare/explain.hpp"
#include "compare/name_map.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/trace/read_ahead.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "viewer/page_template.hpp"

namespace plumbline {
namespace {

class ViewCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "view", "Write a page that plays a trace, or two overlaid",
            compare_flags_.append_options({
                {.names = "A",
                 .target = &first_path_,
                 .help = "A trace, or a scenario to play",
                 .required = true},
                {"B", &second_path_, "A second trace or scenario, to compare with A"},
                {"-o,--output", &output_, "The page to write", "FILE.html", true},
                {"--scenario", &scenario_path_, "The scenario that a trace plays, to show its buttons",
                 "FILE"},
                {.names = "--from",
                 .target = &first_step_,
                 .help = "The first step to show",
                 .value_name = "N",
                 .minimum = 0},
                {"--art", &uses_art_, "Draw with the game's art, which the page then contains; needs --game"},
                make_first_frame_option(run_options_.first_frame),
                make_game_option(run_options_.play_options.game_path),
            }),
            "Example: plumbline view golden/water/swim.json mine.json -o swim.html"};
    }

    ExitStatus run() override {
        require_html_extension();
        require_replaceable_page(output_, PageType::viewer);
        const CompareOptions options = compare_flags_.parse_options();
        const std::vector<RunArgument> runs = open_runs(options);
        const std::vector<std::optional<Scenario>> scenarios = find_side_scenarios(runs);

        View view{.title = first_path_.filename().string(),
                  .sides = {},
                  .options = options,
                  .first_step = first_step_,
                  .art = read_art(),
                  .play_options = run_options_.play_options};
        for (std::size_t side = 0; side < runs.size(); ++side) {
            const std::optional<Scenario>& side_scenario = scenarios[side];
            view.sides.push_back({runs[side].get_name(),
                                  [&, side] { return open_side(runs, side, view.options); },
                                  side_scenario ? &*side_scenario : nullptr});
        }
        if (const auto& scenario = scenarios.front() ? scenarios.front() : scenarios.back())
            view.title = scenario->title.empty() ? get_scenario_name(scenario->file) : scenario->title;
        if (const auto& scenario = scenarios.front();
            runs.size() == 1 && !first_step_ && scenario && scenario->clip && scenario->clip->first_step > 0)
            view.first_step = scenario->clip->first_step;
        if (runs.size() == 2) view.comparison = compare_runs(runs, view.options);

        const std::vector<std::string> notes = write_view(output_, view);
        std::FILE* const console = is_standard_output(output_) ? stderr : stdout;
        std::print(console, "Wrote {}{}\n", sanitize_line(output_.string()),
                   view.comparison ? ": " + sanitize_line(format_headline(*view.comparison)) : "");
        for (const std::string& note : notes) std::print(console, "{}\n", sanitize_line(note));
        return ExitStatus::ok;
    }

private:
    void require_html_extension() const {
        const std::filesystem::path name = output_.extension() == ".gz" ? output_.stem() : output_.filename();
        const std::string extension = to_lower_case(name.extension().string());
        if (extension.empty() || extension == ".html" || extension == ".htm") return;
        throw InputError(
            output_, "",
            "view writes a web page, so end the name in .html; the page's Share button saves a PNG or a GIF");
    }

    /// The engine lists its draw calls if `options` require them, or if the other side has draw calls to
    /// compare.
    std::vector<RunArgument> open_runs(const CompareOptions& options) const {
        if (second_path_.empty()) return {{first_path_, run_options_}};
        std::vector<RunArgument> runs{{first_path_, run_options_}, {second_path_, run_options_}};
        for (const RunArgument& run : runs) {
            if (!std::filesystem::is_regular_file(run.get_file())) {
                throw InputError(run.get_file(), "",
                                 "it has to be read more than once; give a file, not a pipe");
            }
        }
        const auto has_draw_calls = [&](std::size_t side) {
            return open_side(runs, side, options)->get_coverage().has_draw_calls;
        };
        if (!options.should_compare_draw_calls() ||
            !(options.requires_draw_calls || has_draw_calls(0) || has_draw_calls(1)))
            return runs;
        RunOptions drawing_options = run_options_;
        drawing_options.play_options.traces_draw_calls = true;
        return {{first_path_, drawing_options}, {second_path_, drawing_options}};
    }

    std::optional<Art> read_art() const try {
        if (!uses_art_) return std::nullopt;
        const std::filesystem::path& game = run_options_.play_options.game_path;
        if (game.empty()) throw InputError("--art needs the game; give --game Spelunky.exe");
        return Art::read_game(game);
    } catch (const std::invalid_argument& error) {
        throw InputError(sanitize_text(error.what()));
    }

    /// Returns the scenario of each side, if it is known. A trace without a scenario uses --scenario.
    std::vector<std::optional<Scenario>> find_side_scenarios(std::span<const RunArgument> runs) const {
        std::vector<std::optional<Scenario>> scenarios;
        for (const RunArgument& run : runs) {
            scenarios.push_back(run.find_associated_scenario());
            if (!scenarios.back() && !scenario_path_.empty())
                scenarios.back() = read_scenario(find_scenario(scenario_path_));
        }
        return scenarios;
    }

    static std::unique_ptr<DeltaSource> open_side(std::span<const RunArgument> runs, std::size_t side,
                                                  const CompareOptions& options) {
        const auto open_other_side = [&] {
            return runs[runs.size() - 1 - side].open_source(FieldTypes::any);
        };
        if (side + 1 < runs.size()) return runs[side].open_source(FieldTypes::standard, open_other_side);
        return apply_name_map(runs[side].open_source(get_required_field_types(options), open_other_side),
                              options);
    }

    static Comparison compare_runs(std::span<const RunArgument> runs, const CompareOptions& options) {
        const auto a = open_side(runs, 0, options), b = open_side(runs, 1, options);
        ReadAheadSource read_ahead(*a);
        Comparison comparison = compare_traces(read_ahead, *b, options);
        require_filters_to_match(options, comparison.matched_patterns);
        return comparison;
    }

    std::filesystem::path first_path_, second_path_, output_, scenario_path_;
    std::optional<int> first_step_;
    bool uses_art_ = false;
    RunOptions run_options_;
    CompareFlags compare_flags_;
};

}  // namespace

std::unique_ptr<Command> make_view_command() { return std::make_unique<ViewCommand>(); }

}  // namespace plumbline
