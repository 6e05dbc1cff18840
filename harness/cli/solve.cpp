
#include <format>
#include <print>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "search/solver.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

class SolveCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "solve",
            "Search for the inputs that reach a goal, and add them to a scenario",
            {{.names = "SCENARIO",
              .target = &file_,
              .help = "The initial scenario; its steps are played first",
              .required = true},
             {.names = "--until",
              .target = &request_.goals,
              .help = "exit, exit:DOOR, win, or a fact such as +oExplosion; several are reached in order",
              .value_name = "GOAL",
              .required = true},
             {.names = "-o,--output",
              .target = &output_,
              .help = "Write the scenario here; - is standard output",
              .value_name = "OUT",
              .required = true},
             {"--keep", &request_.invariants, "A fact that must hold throughout, such as life=4", "FACT"},
             {"--buttons", &buttons_, "Only these buttons, such as left,right,jump,up", "BUTTONS"},
             {"--shorten", &limits_.should_shorten, "Optimize the route for fewer steps"},
             {"--partial", &partial_, "If it is not solved, write the route that got furthest"},
             make_number_option("--time", &time_limit_, "Time limit (default: 300, without --budget)",
                                "SECONDS", 0),
             make_number_option("--budget", &budget_, "Limit on simulated steps, in millions", "MILLIONS", 0),
             make_number_option("--memory", &memory_megabytes_,
                                "Memory limit for stored search states (default: 1024)", "MB", 16),
             make_number_option("--seed", &seed_,
                                "Seed of the search; different seeds find different routes (default: 0)", "N",
                                0),
             make_game_option(play_options_.game_path),
             make_jobs_option(limits_.job_count)},
            "Examples:\n"
            "  plumbline solve examples/new-game.json --until win -o won.json\n"
            "  plumbline solve tree.json --until=-oTree --keep life=4 -o felled.json"};
    }

    ExitStatus run() override {
        const Scenario scenario = read_scenario(find_scenario(file_));
        if (scenario.boot) {
            throw InputError(
                scenario.file, "boot",
                R"(the solver cannot start at boot; give a scenario with "level" or "generate")");
        }
        Scenario any_solution;
        any_solution.origin = "plumbline solve:";
        const OutputSignature solved = get_same_origin_kind(any_solution);
        require_replaceable(output_, solved);
        const search::Solution solution = find_route(scenario);
        if (solution.is_solved || partial_) write_scenario(output_, solution.scenario, solved);
        std::print(is_standard_output(output_) ? stderr : stdout, "{}\n",
                   sanitize_text(format_report(solution)));
        return solution.is_solved ? ExitStatus::ok : ExitStatus::mismatch;
    }

private:
    search::Solution find_route(const Scenario& scenario) {
        constexpr double default_seconds = 300, max_budget = 1e9;
        request_.allowed_buttons = parse_allowed_buttons(buttons_);
        if (time_limit_ || !budget_)
            limits_.timeout = std::chrono::duration<double>(time_limit_.value_or(default_seconds));
        if (budget_) limits_.step_limit = static_cast<std::int64_t>(std::min(*budget_, max_budget) * 1e6);
        limits_.memory_limit_bytes = static_cast<std::size_t>(memory_megabytes_) << 20U;
        limits_.seed = static_cast<std::uint64_t>(seed_);

        const InterruptGuard guard;
        ProgressBar progress("Solving", 0);
        return search::solve_scenario(
            scenario, request_, play_options_, limits_, [&](const search::SearchProgress& standing) {
                progress.show_status(
                    std::format("for {} in level {}, {} tried",
                                sanitize_line(request_.goals.at(standing.reached_goal_count)), standing.level,
                                format_count(standing.simulated_step_count, "step")));
            });
    }

    std::string format_report(const search::Solution& solution) const {
        const Scenario& solved_scenario = solution.scenario;
        const std::string route = std::format("{} and {}", format_count(solved_scenario.step_count, "step"),
                                              format_count(std::ssize(solved_scenario.inputs), "input"));
        const std::string tried_text = format_count(solution.progress.simulated_step_count, "step");
        if (solution.is_solved)
            return std::format("Solved in {}, after trying {}. Wrote {}", route, tried_text,
                               sanitize_line(output_.string()));
        const InstanceState player = solution.final_world.player();
        return std::format(
            "Not solved after trying {}: {} was not reached.\nThe furthest route has {}, and ends in level "
            "{} at ({}, {}). {}",
            tried_text, quote_text(request_.goals.at(solution.progress.reached_goal_count)), route,
            solution.progress.level, format_number(player[Field::x]), format_number(player[Field::y]),
            partial_ ? "Wrote it to " + sanitize_line(output_.string()) : "--partial saves it.");
    }

    std::filesystem::path file_, output_;
    search::SearchRequest request_;
    search::SearchLimits limits_{.job_count = get_default_job_count(), .absorbs_interrupt = true};
    PlayOptions play_options_;
    std::vector<std::string> buttons_;
    std::optional<double> time_limit_, budget_;
    int memory_megabytes_ = 1024, seed_ = 0;
    bool partial_ = false;
};

}  // namespace

std::unique_ptr<Command> make_solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace plumbline
