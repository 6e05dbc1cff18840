// Each scenario on disk is one test.

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "formats/import/scenario_paths.hpp"
#include "tests/helpers.hpp"
#include "verify/verify.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> list_scenario_names() {
    std::vector<std::string> names;
    for (const fs::path& file : find_scenarios(std::vector{get_source_path("scenarios")}))
        names.push_back(get_scenario_name(file));
    return names;
}

fs::path get_scenario_path(const std::string& name) {
    return get_source_path("scenarios") / (name + ".json");
}

std::string make_golden_test_name(const ::testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

using Golden = ::testing::TestWithParam<std::string>;

TEST_P(Golden, Matches) {
    const Verdict verdict = verify_scenario(get_scenario_path(GetParam()));
    EXPECT_TRUE(verdict.status == ExitStatus::ok) << verdict.summary << "\n\n" << verdict.details;
}

INSTANTIATE_TEST_SUITE_P(, Golden, ::testing::ValuesIn(list_scenario_names()), make_golden_test_name);

TEST(Scenarios, StopOnStepOfOriginalError) {
    for (const auto& [name, step] : {std::pair{"doors-blown", "162"}, {"held-and-gone", "0"}}) {
        const ProcessResult result =
            run_plumbline({"run", std::string("harness/tests/failing/") + name + ".json"});
        EXPECT_EQ(result.status, 3) << name;
        EXPECT_THAT(result.err,
                    ::testing::ContainsRegex(std::string("step ") + step + ",.*the original game fails"));
    }
}

TEST(Goldens, HaveMatchingScenarios) {
    std::set<fs::path> expected_goldens;
    for (const std::string& name : list_scenario_names())
        expected_goldens.insert(get_golden_path(get_scenario_path(name)));
    for (const auto& entry : fs::recursive_directory_iterator(get_source_path("golden"))) {
        EXPECT_TRUE(entry.is_directory() || expected_goldens.contains(entry.path())) << entry.path();
    }
}

}  // namespace
}  // namespace plumbline::testing
