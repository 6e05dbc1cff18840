// `plumbline solve`, with step budgets so that no result depends on the machine.
#include <gmock/gmock.h>

#include <csignal>
#include <format>

#include "formats/import/scenario_file.hpp"
#include "formats/scenario/scenario.hpp"
#include "search/solver.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

using ::testing::Each;
using ::testing::Field;
using ::testing::HasSubstr;

class Solve : public Project {
protected:
    using ArgumentList = std::vector<std::string>;

    Solve() {
        write_test_scenario("ledge.json", R"("steps": 5, "inputs": [{"step": 1, "button": "left", "hold": 2}],
            "level": ["100000000001", "1000000000X1", "10@0$0^00111", "111111111111"])");
        write_test_scenario("mines.json", R"("steps": 0, "generate": {"level": 2}, "rooms": {})");
    }

    void write_test_scenario(const std::string& name, std::string_view keys) const {
        write_file(directory_ / name,
                   std::format(R"({{"format": "plumbline-scenario/1", "seed": 3, {}}})", keys));
    }

    ProcessResult run_solve(ArgumentList arguments, const std::string& budget_millions = "2") const {
        arguments.insert(arguments.begin(), "solve");
        arguments.insert(arguments.end(), {"--budget", budget_millions, "-o", "out.json"});
        return run_in_project(arguments);
    }

    void expect_input_error(const ArgumentList& arguments, const std::string& expected_error) const {
        const ProcessResult result = run_solve(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr(expected_error));
        EXPECT_FALSE(exists(directory_ / "out.json"));
    }

    Scenario read_solution() const { return read_scenario(directory_ / "out.json"); }
    bool check_solution_facts() const { return run_in_project({"run", "out.json", "--facts"}).status == 0; }
};

TEST_F(Solve, WritesFactsThatHoldOnTheTraceOfItsRoute) {
    for (const char* goal : {"exit", "+oExplosion", "-oGoldBar", "money>0", "oPlayer1.x>150", "level=2",
                             "outcome=dead", "room=rTransition1"}) {
        ASSERT_THAT(run_solve({"ledge.json", std::string("--until=") + goal}),
                    ExitsWith(0, StdoutContains("Solved")))
            << goal;
        EXPECT_EQ(read_solution().expect.size(), 1U) << goal;
        EXPECT_TRUE(check_solution_facts()) << goal;
    }
}

TEST_F(Solve, PreservesInitialStepsAndReachesGoalsInOrder) {
    ASSERT_THAT(run_solve({"ledge.json", "--until", "oPlayer1.x>150", "--until", "oPlayer1.x<50"}),
                ExitsWith(0, StdoutContains("Solved")));
    const Scenario route = read_solution();
    EXPECT_EQ(route.inputs.at(0), (Press{1, Button::left, 2}));
    EXPECT_LT(route.expect.at(0).last_step, route.expect.at(1).first_step);
    EXPECT_TRUE(check_solution_facts());
}

TEST_F(Solve, RespectsInvariantsAndAllowedButtons) {
    ASSERT_THAT(
        run_solve({"ledge.json", "--until", "exit", "--keep", "money=0", "--buttons", "left,right,jump,up"}),
        ExitsWith(0, StdoutContains("Solved")));
    EXPECT_EQ(read_solution().expect.size(), 2U);
    EXPECT_TRUE(check_solution_facts());
    EXPECT_THAT(
        read_solution().inputs,
        Each(Field(&Press::button, ::testing::AnyOf(Button::left, Button::right, Button::jump, Button::up))));
}

TEST_F(Solve, ChecksInvariantsAndExpectOverInitialSteps) {
    const std::string keys = R"("steps": 30, "inputs": [{"step": 2, "button": "rope", "hold": 2}],
        "level": ["1000001", "1000001", "1000001", "10@00X1", "1111111"])";
    write_test_scenario("rope.json", keys);
    write_test_scenario("false.json", keys + R"(, "expect": ["life=77"])");
    expect_input_error({"false.json", "--until", "exit"}, R"(expect[0]: fact "life=77" fails)");
    expect_input_error({"rope.json", "--until", "exit", "--keep", "!+oRopeThrow"},
                       "on the scenario's own steps");

    // The first rope counts towards the limit of the invariant.
    ArgumentList arguments{"rope.json", "--until", "ropes=2", "--keep", "!+oRopeThrow*2"};
    EXPECT_EQ(run_solve(arguments, "0.02").status, 1);
    arguments.back() += " @30..";
    EXPECT_EQ(run_solve(arguments).status, 0);

    ASSERT_EQ(run_solve({"rope.json", "--until", "exit", "--keep", "life=4"}).status, 0);
    EXPECT_EQ(read_solution().expect.back().first_step, 0);
    EXPECT_TRUE(check_solution_facts());
}

TEST_F(Solve, RejectsVacuousInvariantsAndGoals) {
    expect_input_error({"ledge.json", "--until", "exit", "--keep", "life=99 @5000..6000"},
                       "before the window");
    expect_input_error({"ledge.json", "--until", "exit", "--keep", "never oBat.status=1"}, "count(oBat)=0");
    expect_input_error({"ledge.json", "--until", "exit", "--keep", "bombs>=0"}, "no value can violate");
    expect_input_error({"ledge.json", "--until", "+oBat*0"}, "no value can violate");
}

TEST_F(Solve, FindsTheSameRouteForAnyJobCount) {
    ASSERT_THAT(run_solve({"mines.json", "--until", "exit", "--jobs", "1"}),
                ExitsWith(0, StdoutContains("Solved")));
    const Scenario single_job_route = read_solution();
    ASSERT_THAT(run_solve({"mines.json", "--until", "exit", "--jobs", "3"}),
                ExitsWith(0, StdoutContains("Solved")));
    EXPECT_EQ(read_solution().inputs, single_job_route.inputs);
    EXPECT_TRUE(check_solution_facts());
}

TEST_F(Solve, RemovesRedundantPresses) {
    ASSERT_THAT(run_solve({"ledge.json", "--until", "exit"}), ExitsWith(0, StdoutContains("Solved")));
    const Scenario route = read_solution();
    for (std::ptrdiff_t press_index = 1; press_index < std::ssize(route.inputs); ++press_index) {
        Scenario reduced_route = route;
        reduced_route.inputs.erase(reduced_route.inputs.begin() + press_index);
        write_file(directory_ / "out.json", format_scenario(reduced_route));
        EXPECT_FALSE(check_solution_facts()) << press_index;
    }
}

TEST_F(Solve, ShortensARoute) {
    ASSERT_THAT(run_solve({"ledge.json", "--until", "exit"}), ExitsWith(0, StdoutContains("Solved")));
    const int steps = read_solution().step_count;
    ASSERT_THAT(run_solve({"ledge.json", "--until", "exit", "--shorten"}, "0.1"),
                ExitsWith(0, StdoutContains("Solved")));
    EXPECT_LT(read_solution().step_count, steps);
    EXPECT_TRUE(check_solution_facts());
}

TEST_F(Solve, ReportsProgressAndWritesAPartialRoute) {
    const ArgumentList unreachable_arguments{"ledge.json", "--until", "oPlayer1.x>100", "--until",
                                             "money>90000"};
    EXPECT_THAT(run_solve(unreachable_arguments, "0.02"),
                ExitsWith(1, StdoutContains(R"("money>90000" was not reached)")));
    EXPECT_FALSE(exists(directory_ / "out.json"));
    ArgumentList partial_arguments = unreachable_arguments;
    partial_arguments.emplace_back("--partial");
    EXPECT_THAT(run_solve(partial_arguments, "0.02"), ExitsWith(1, StdoutContains("Wrote it")));
    EXPECT_TRUE(check_solution_facts());
}

TEST(Search, AbsorbsAnInterruptIfConfigured) {
    Scenario scenario;
    scenario.level = {"@0X", "111"};
    const InterruptGuard guard;
    std::raise(SIGTERM);
    EXPECT_FALSE(search::solve_scenario(scenario, {{"exit"}}, {}, {.absorbs_interrupt = true}).is_solved);
    EXPECT_NO_THROW(throw_if_interrupted());
}

TEST_F(Solve, RejectsAMisspeltGoalAndAForeignOutputFile) {
    EXPECT_THAT(run_solve({"ledge.json", "--until", "+oExplosoin"}),
                ExitsWith(2, StderrContains("oExplosion")));
    write_test_scenario("out.json", R"("steps": 0, "level": ["@"])");
    EXPECT_THAT(run_solve({"ledge.json", "--until", "exit"}), ExitsWith(2, StderrContains("out.json")));
    EXPECT_EQ(read_solution().step_count, 0);
}

// The fuzzer solves levels that a run from boot has entered.
TEST(Solver, ContinuesARunFromBoot) {
    Scenario scenario = read_scenario(get_source_path("scenarios/boot/second-game.json"));
    scenario.step_count = 88;  // The player has just entered the first level.
    scenario.expect.clear();
    std::erase_if(scenario.events,
                  [&](const TimedEvent& event) { return event.step >= scenario.step_count; });
    const search::Solution solution =
        search::solve_scenario(scenario, {.goals = {"bombs=3"}}, {}, {.step_limit = 20'000});
    ASSERT_TRUE(solution.is_solved);
    EXPECT_GT(solution.scenario.step_count, scenario.step_count);
    EXPECT_EQ(play_scenario(solution.scenario).state()[WorldField::bombs], 3);
}

}  // namespace
}  // namespace plumbline::testing
