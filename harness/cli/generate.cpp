
#include <algorithm>
#include <format>
#include <limits>
#include <print>
#include <stdexcept>

#include "cli/commands.hpp"
#include "compare/ascii_renderer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "fuzz/selection.hpp"
#include "statistics/sampling.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::string describe_generated_level(const Scenario& scenario) {
    if (!scenario.generate) throw std::logic_error("the scenario has no generated level");
    const Generate& level = *scenario.generate;
    return std::format("Level {} ({}{}), from {}", level.level,
                       theme_names.at(static_cast<std::size_t>(level.theme())),
                       level.flooded ? ", flooded" : "",
                       scenario.start   ? "a recorded start"
                       : scenario.rooms ? "rooms that are not the game's"
                                        : "the game's rooms");
}

std::string render_generated_level(const Scenario& scenario, const PlayOptions& options) {
    Delta start;
    EngineSource source(scenario, options);
    source.next(start);
    TraceState state;
    state.apply_delta(start);
    const Terrain terrain = source.get_world().terrain();
    AsciiRenderer renderer;
    std::string text;
    for (const std::string& row : renderer.render_area(state, {0, 0, terrain.columns, terrain.rows}))
        text += row + '\n';
    return text + renderer.format_legend() + '\n';
}

std::string format_frequency_table(const std::vector<Frequency>& measured) {
    constexpr std::string_view columns = "{:<38}{:>9}{:>8}{:>10}{:>13}\n";
    const auto format_percent = [](const Frequency& frequency) {
        return frequency.trial_count == 0
                   ? "-"
                   : std::format("{:.1f}%", 100.0 * static_cast<double>(frequency.hit_count) /
                                                static_cast<double>(frequency.trial_count));
    };
    std::string text = std::format(columns, "", "Wiki", "", "Measured", "Out of");
    for (std::size_t index = 0; index < measured.size(); ++index) {
        const Statistic& statistic = get_statistics()[index];
        if (!statistic.applies_to_any_rooms) continue;
        text += std::format(columns, statistic.description, format_odds(statistic.quoted_odds),
                            format_percent(statistic.quoted_odds), format_percent(measured[index]),
                            measured[index].trial_count);
    }
    return text;
}

class GenerateCommand final : public Command {
public:
    Usage get_usage() override {
        return {"generate",
                "Generate a level, or measure the wiki's statistics over many levels",
                {{"SCENARIO", &file_, "Start from this scenario's seed, level and rooms"},
                 {.names = "--level",
                  .target = &level_,
                  .help = "From 1, in the Mines, to 16, Olmec's Lair (default: 5)",
                  .value_name = "N"},
                 {"--seed", &seed_, "The generator's state before the level is built (default: 0)", "N"},
                 {"--flooded", &level_flags_.flooded, "Generate a flooded level"},
                 {"--black-market", &level_flags_.black_market, "Generate the Black Market"},
                 {"--city-of-gold", &level_flags_.city_of_gold, "Generate the City of Gold"},
                 {"--after-moai", &level_flags_.after_moai,
                  "Allow the mothership or a yeti lair to be generated"},
                 {"--dark-allowed", &level_flags_.dark_allowed, "Allow a dark level to be generated"},
                 make_game_option(play_options_.game_path),
                 {"--own-rooms", &own_rooms_, "Use Plumbline's rooms (default without --game)"},
                 {"-o,--output", &output_, "Write a scenario instead of printing the level", "SCENARIO"},
                 {"--seeds", &seeds_, "Tabulate the wiki's statistics over these seeds", "FIRST..LAST"},
                 make_jobs_option(job_count_)},
                "Examples:\n"
                "  plumbline generate --game Spelunky.exe --level 6 --flooded --seed 7\n"
                "  plumbline generate --level 13 --seed 7 -o temple.json\n"
                "  plumbline generate my-rooms.json --seeds 0..9999"};
    }

    ExitStatus run() override {
        if (seeds_ && (seed_ || !output_.empty()))
            throw InputError("--seeds cannot be combined with --seed or -o");
        const Scenario scenario = build_scenario();
        if (seeds_) {
            print_statistics(scenario, parse_seed_range(*seeds_));
        } else if (output_.empty()) {
            std::print("{}, seed {}\n{}", describe_generated_level(scenario), scenario.setup.seed,
                       render_generated_level(scenario, play_options_));
        } else {
            save_scenario(scenario);
        }
        return ExitStatus::ok;
    }

private:
    Scenario build_scenario() const {
        const Scenario input = file_.empty() ? Scenario{} : read_scenario(find_scenario(file_));
        if (!file_.empty() && !input.generate) {
            throw InputError(input.file, "",
                             std::format(R"(has a "{}" of its own; give a scenario with "generate")",
                                         input.boot ? "boot" : "level"));
        }
        Scenario scenario = input;
        const Generate& level =
            scenario.generate.emplace(apply_level_options(input.generate.value_or(Generate{})));
        scenario.setup.seed = seed_.value_or(input.setup.seed);
        const bool gives_own_rooms = input.rooms && input.rooms->origin() == Layouts::Origin::own;
        if (own_rooms_ || gives_own_rooms || (file_.empty() && play_options_.game_path.empty()))
            scenario.rooms.emplace(level.theme());
        if (scenario.rooms && scenario.rooms->theme() != level.theme()) {
            throw InputError(input.file, "rooms", "are for a different theme than the options select");
        }
        if (seeds_ || format_canonical_scenario(scenario) != format_canonical_scenario(input))
            scenario.start.reset();
        return scenario;
    }

    Generate apply_level_options(Generate level) const {
        level.level = level_.value_or(level.level);
        if (!std::ranges::contains(generated_levels, level.level)) {
            throw InputError(std::format("--level must be 1 to 16, not {}", level.level));
        }
        level.flooded |= level_flags_.flooded;
        level.black_market |= level_flags_.black_market;
        level.city_of_gold |= level_flags_.city_of_gold;
        level.after_moai |= level_flags_.after_moai;
        level.dark_allowed |= level_flags_.dark_allowed;
        if (level.flooded && level.theme() == Theme::olmec)
            throw InputError("Olmec's Lair cannot be flooded; choose another --level");
        return level;
    }

    void print_statistics(const Scenario& scenario, SeedRange seeds) const {
        constexpr std::uint64_t last_seed = std::numeric_limits<std::int32_t>::max();
        if (seeds.last > last_seed) {
            throw InputError(std::format("--seeds needs a last seed, of at most {}", last_seed));
        }
        const auto measured =
            sample_statistics(get_statistics(), scenario, static_cast<std::int32_t>(seeds.first),
                              seeds.size(), play_options_, job_count_);
        std::print("{}, seeds {} to {}\n\n{}", describe_generated_level(scenario), seeds.first, seeds.last,
                   format_frequency_table(measured));
    }

    void save_scenario(const Scenario& scenario) const {
        if (is_same_file(output_, scenario.file))
            throw InputError(output_, "", "is the input; choose another -o");
        make_world(scenario, play_options_);
        write_scenario(output_, scenario);
        std::print(stderr, "Wrote {}: {}, seed {}\n", sanitize_line(output_.string()),
                   describe_generated_level(scenario), scenario.setup.seed);
    }

    std::filesystem::path file_, output_;
    std::optional<int> level_, seed_;
    std::optional<std::string> seeds_;
    Generate level_flags_;
    bool own_rooms_ = false;
    int job_count_ = get_default_job_count();
    PlayOptions play_options_;
};

}  // namespace

std::unique_ptr<Command> make_generate_command() { return std::make_unique<GenerateCommand>(); }

}  // namespace plumbline
