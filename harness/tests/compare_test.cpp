#include "compare/compare.hpp"

#include <gmock/gmock.h>

#include <format>

#include "compare/explain.hpp"
#include "compare/name_map.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::HasSubstr;
using Steps = std::vector<std::string>;

constexpr const char* player_and_bat_start =
    "'rng':0,'spawn':[{'id':0,'object':'oPlayer1','x':24,'y':0},{'id':1,'object':'oBat','x':8,'y':8}]";

Comparison compare_texts(const std::string& expected, const std::string& actual,
                         const CompareOptions& options = {}) {
    const Deltas expected_deltas = read_deltas(expected);
    const Deltas actual_deltas = read_deltas(actual);
    MemorySource expected_source(expected_deltas);
    MemorySource actual_source(actual_deltas);
    return compare_traces(expected_source, actual_source, options);
}

Comparison compare_steps(const Steps& expected, const Steps& actual, const CompareOptions& options = {}) {
    return compare_texts(make_trace_text(player_and_bat_start, expected),
                         make_trace_text(player_and_bat_start, actual), options);
}

CompareOptions make_pattern_options(std::vector<std::string> CompareOptions::* pattern_list,
                                    const std::string& pattern) {
    CompareOptions options;
    (options.*pattern_list).push_back(pattern);
    return options;
}

/// Returns 12 steps in which the player falls, starting on `first_step`.
Steps make_falling_steps(int first_step) {
    Steps steps(12);
    for (int step = first_step; step < 12; ++step)
        steps[step] = std::format("'change':[{{'id':0,'y':{}}}]", step - first_step + 1);
    return steps;
}

TEST(Compare, IgnoresRedundantAssignments) {
    EXPECT_TRUE(compare_steps({""}, {"'rng':0,'change':[{'id':1,'x':8.0}]"}).is_match());
}

TEST(Compare, NegativeZeroDiffers) {
    EXPECT_EQ(format_headline(compare_steps({"", ""}, {"", "'change':[{'id':0,'y':-0.0}]"})),
              "first difference at step 1: oPlayer1.y expected 0, actual -0.0");
}

TEST(Compare, UnsharedFieldDiffersUnlessSharedFieldsOnly) {
    const Steps extra_fields{"'change':[{'id':1,'hp':1,'mood':'cross'}]"};
    EXPECT_THAT(format_headline(compare_steps({""}, extra_fields)),
                HasSubstr("oBat.hp expected absent, actual 1"));
    CompareOptions options;
    options.shared_fields_only = true;
    EXPECT_TRUE(compare_steps({""}, extra_fields, options).is_match());
}

TEST(Compare, LengthsMustMatchWithinTheLimit) {
    EXPECT_EQ(format_headline(compare_steps({"", ""}, {""})),
              "the lengths differ: expected 2 steps, actual 1 step");
    EXPECT_EQ(compare_steps({""}, {"", "", ""}).actual_step_count, 3);
    CompareOptions options;
    options.step_limit = 1;
    EXPECT_TRUE(compare_steps({"", "'rng':1"}, {""}, options).is_match());
    EXPECT_FALSE(compare_steps({"'rng':1"}, {""}, options).is_match());
    EXPECT_FALSE(compare_steps({""}, {}, options).is_match());
}

TEST(Compare, EmptyTracesDoNotMatch) {
    EXPECT_EQ(format_headline(compare_texts(make_trace_text("", {""}), make_trace_text("", {""}))),
              "nothing was compared");
}

TEST(Compare, ReportsMissingInstanceDespiteShiftedIds) {
    const Comparison result = compare_steps(
        {"'spawn':[{'id':2,'object':'oDrip','x':1,'y':0},{'id':3,'object':'oDrip','x':2,'y':0}]"},
        {"'spawn':[{'id':2,'object':'oDrip','x':2,'y':0}]"});
    EXPECT_THAT(format_headline(result), HasSubstr("oDrip missing"));
    EXPECT_THAT(explain_comparison(result), HasSubstr("(missing)  at (1, 0)"));
    EXPECT_THAT(explain_comparison(result), HasSubstr("Missing from actual: 1 oDrip"));
}

TEST(Compare, ReportsInstanceDestroyedOnOneSide) {
    EXPECT_THAT(format_headline(compare_steps({"'destroy':[1]"}, {""})), HasSubstr("oBat extra"));
    EXPECT_THAT(format_headline(compare_steps({""}, {"'destroy':[1]"})), HasSubstr("oBat missing"));
}

TEST(Compare, PairsByOrderOnRequest) {
    const std::string expected_trace =
        make_trace_text(player_and_bat_start, {"'change':[{'id':1,'x':9}]", "'destroy':[1]"});
    const std::string port_trace = make_trace_text(replace_first(player_and_bat_start, "'id':1", "'id':700"),
                                                   {"'change':[{'id':700,'x':9}]", "'destroy':[700]"});
    EXPECT_THAT(explain_comparison(compare_texts(expected_trace, port_trace)), HasSubstr("--pair order"));
    CompareOptions options;
    options.pairing = Pairing::order;
    EXPECT_TRUE(compare_texts(expected_trace, port_trace, options).is_match());
    EXPECT_FALSE(
        compare_texts(expected_trace, replace_first(port_trace, "\"x\":9", "\"x\":7"), options).is_match());
}

TEST(Compare, FiltersExcludeOnlyMatchingNames) {
    const auto is_match = [](const CompareOptions& options) {
        return compare_steps({"'change':[{'id':1,'x':9}]"}, {""}, options).is_match();
    };
    EXPECT_TRUE(is_match(make_pattern_options(&CompareOptions::objects, "oPlayer1")));
    EXPECT_TRUE(is_match(make_pattern_options(&CompareOptions::ignored_objects, "oB*")));
    EXPECT_TRUE(is_match(make_pattern_options(&CompareOptions::fields, "y")));
    EXPECT_TRUE(is_match(make_pattern_options(&CompareOptions::ignored_fields, "oBat.x")));
    EXPECT_FALSE(is_match(make_pattern_options(&CompareOptions::objects, "oBat")));
    EXPECT_FALSE(is_match(make_pattern_options(&CompareOptions::ignored_objects, "world")));
    EXPECT_FALSE(is_match(make_pattern_options(&CompareOptions::fields, "x")));
    EXPECT_FALSE(is_match(make_pattern_options(&CompareOptions::ignored_fields, "oPlayer1.x")));
}

TEST(Compare, SelectingOnlyWorldFieldsExcludesInstances) {
    EXPECT_TRUE(compare_steps({"'destroy':[1]"}, {""}, make_pattern_options(&CompareOptions::fields, "rng"))
                    .is_match());
    EXPECT_FALSE(compare_steps({"'destroy':[1]"}, {""}, make_pattern_options(&CompareOptions::fields, "y"))
                     .is_match());
}

TEST(Compare, ReportsUnmatchedFilterPattern) {
    const auto get_filter_error = [](const std::string& object) {
        const CompareOptions options = make_pattern_options(&CompareOptions::ignored_objects, object);
        const Comparison result =
            compare_steps({"'rng':1", "'spawn':[{'id':2,'object':'oDrip'}]"}, {""}, options);
        return find_unmatched_filter_error(options, result.matched_patterns).value_or("none");
    };
    EXPECT_EQ(get_filter_error("oDrip"), "none");
    EXPECT_THAT(get_filter_error("oDrp"),
                HasSubstr("matches nothing in these traces; did you mean \"oDrip\"?"));
}

TEST(Compare, FailsWithoutSharedFields) {
    CompareOptions options;
    options.shared_fields_only = true;
    const std::string trace_without_fields =
        make_trace_text("'spawn':[{'id':0,'object':'oPlayer1'},{'id':1,'object':'oBat'}]", {""});
    const Comparison result =
        compare_texts(make_trace_text(player_and_bat_start, {""}), trace_without_fields, options);
    EXPECT_FALSE(result.is_match());
    EXPECT_EQ(result.matched_step_count, 0);
    EXPECT_THAT(format_headline(result), HasSubstr("share no field"));
}

TEST(Compare, RequiresSelectedNamesOnBothSides) {
    CompareOptions options = make_pattern_options(&CompareOptions::fields, "x");
    options.fields.emplace_back("yVel");
    options.shared_fields_only = true;
    EXPECT_THAT(format_headline(compare_steps({"'change':[{'id':0,'yVel':1}]"},
                                              {"'change':[{'id':0,'yvel':1}]"}, options)),
                HasSubstr("oPlayer1.yVel expected 1, actual absent"));
    options.fields.clear();
    options.objects = {"oPlayer1", "oBat"};
    EXPECT_THAT(format_headline(compare_texts(
                    make_trace_text(player_and_bat_start, {}),
                    make_trace_text(replace_first(player_and_bat_start, ",'x':8,'y':8", ""), {}), options)),
                HasSubstr("names \"oBat\", but the two sides share none of its fields"));
}

TEST(Compare, ReportsComparedAndSkippedFields) {
    CompareOptions options;
    options.shared_fields_only = true;
    const Comparison result = compare_steps({"'change':[{'id':1,'hp':1}]"}, {""}, options);
    EXPECT_EQ(format_coverage_lines(result.coverage, result.exclusions),
              "Compared: x, y of oBat; x, y of oPlayer1; rng of the world.\n"
              "Left out: fields that only one side has (hp).\n");
}

TEST(Compare, ComparesWorldFieldWithObjectFilter) {
    CompareOptions options = make_pattern_options(&CompareOptions::objects, "oPlayer1");
    options.fields = {"x", "rng"};
    EXPECT_THAT(format_headline(compare_steps({"'rng':1"}, {""}, options)),
                HasSubstr("rng expected 1, actual 0"));
}

TEST(Compare, CountsOnlyDumpedStepsOfSparseTrace) {
    const Deltas complete_deltas = read_deltas(make_trace_text(player_and_bat_start, Steps(6)));
    const auto compare_sparse = [&](int stride, int last_step) {
        Deltas sparse_deltas(complete_deltas.begin(), complete_deltas.begin() + last_step + 2);
        for (int step = 0; step <= last_step; ++step)
            sparse_deltas[step + 1].dump_level =
                step % stride == 0 ? DumpLevel::everything : DumpLevel::nothing;
        MemorySource expected(complete_deltas), actual(sparse_deltas);
        CompareOptions options;
        options.allows_sparse_traces = true;
        return compare_traces(expected, actual, options);
    };
    EXPECT_TRUE(compare_sparse(2, 4).is_match());
    EXPECT_EQ(compare_sparse(2, 4).matched_step_count, 3);
    EXPECT_THAT(format_exclusions_line(compare_sparse(2, 4).exclusions),
                HasSubstr("steps that a trace skips"));
    EXPECT_FALSE(compare_sparse(2, 0).is_match());
}

TEST(Compare, PairsReorderedInstancesByPosition) {
    const auto make_drip_spawns = [](int first_x, int second_x) {
        return std::format(
            "'spawn':[{{'id':2,'object':'oDrip','x':{},'y':0}},{{'id':3,'object':'oDrip','x':{},'y':0}}]",
            first_x, second_x);
    };
    CompareOptions options;
    options.pairing = Pairing::position;
    const Steps expected{make_drip_spawns(1, 50), "'change':[{'id':2,'x':2}]", "'destroy':[3]"};
    EXPECT_TRUE(compare_steps(expected,
                              {make_drip_spawns(50, 1), "'change':[{'id':3,'x':2}]", "'destroy':[2]"},
                              options)
                    .is_match());
    EXPECT_THAT(format_headline(compare_steps(
                    expected, {make_drip_spawns(50, 1), "'change':[{'id':3,'x':3}]", ""}, options)),
                HasSubstr("step 1: oDrip.x expected 2, actual 3"));
    // Initially identical instances may have been paired in either order.
    EXPECT_TRUE(compare_steps({make_drip_spawns(1, 1), "'change':[{'id':2,'x':2}]"},
                              {make_drip_spawns(1, 1), "'change':[{'id':3,'x':2}]"}, options)
                    .is_match());
}

TEST(Compare, PairingByPositionKeepsEachPair) {
    CompareOptions options;
    options.pairing = Pairing::position;
    const auto compare_bats = [&](int second_x, const Steps& expected, const Steps& actual) {
        const std::string start = std::format(
            "'spawn':[{{'id':0,'object':'oBat','x':0,'y':0,'hp':1}},"
            "{{'id':1,'object':'oBat','x':{},'y':0,'hp':1}}]",
            second_x);
        return format_headline(
            compare_texts(make_trace_text(start, expected), make_trace_text(start, actual), options));
    };
    const std::string approach_step = "'change':[{'id':0,'x':1},{'id':1,'x':49}]";
    const std::string exchange_step = "'change':[{'id':0,'x':49},{'id':1,'x':1}]";
    const std::string overlap_step = "'change':[{'id':0,'x':25},{'id':1,'x':25}]";
    EXPECT_EQ(compare_bats(50, {approach_step}, {exchange_step}),
              "first difference at step 0: oBat.x expected 1, actual 49");
    EXPECT_THAT(compare_bats(50, {overlap_step, approach_step}, {overlap_step, exchange_step}),
                HasSubstr("difference at step 1"));
    EXPECT_THAT(
        compare_bats(50, {"'destroy':[0],'spawn':[{'id':2,'object':'oBat','x':0,'y':0,'hp':1}]"}, {""}),
        HasSubstr("difference at step 0"));

    // Identical instances are interchangeable until they first differ.
    const std::string repeat_step = "'change':[{'id':0,'x':0}]";
    EXPECT_EQ(compare_bats(0, {"", approach_step}, {repeat_step, exchange_step}),
              "the start and 2 steps match");
    EXPECT_EQ(compare_bats(0, {"'destroy':[0]"}, {"'destroy':[1]"}), "the start and 1 step match");
    EXPECT_THAT(compare_bats(0, {approach_step, ""}, {approach_step, exchange_step}),
                HasSubstr("difference at step 1"));

    options.fields = {"hp"};
    EXPECT_THAT(compare_bats(50, {"'destroy':[0]"}, {"'destroy':[1]"}), HasSubstr("step 0: oBat missing"));
}

TEST(Compare, PairingByPositionChoosesTheNearestWithinTolerance) {
    CompareOptions options;
    options.pairing = Pairing::position;
    options.tolerance = 2;
    const std::string start =
        "'spawn':[{'id':0,'object':'oBat','x':1,'y':0},{'id':1,'object':'oBat','x':0,'y':0}]";
    const std::string trace = make_trace_text(start, {"'change':[{'id':0,'x':50}]"});
    EXPECT_TRUE(compare_texts(trace, trace, options).is_match());
}

TEST(NameMap, RenamesAndTranslates) {
    const TemporaryDirectory directory;
    write_file(directory / "map.json", R"({"objects": {"Hero": "oPlayer1"}, "sprites": {"idle": "sStandLeft"},
        "fields": {"Hero.mode": "state", "seed": "rng"}, "values": {"state": {"air": 16, "1": 10}}})");
    CompareOptions options;
    options.name_map = std::make_shared<NameMap>(directory / "map.json");
    const Deltas port_trace =
        read_deltas(make_trace_text("'seed':5,'spawn':[{'id':0,'object':'Hero','mode':'air'}]",
                                    {"'change':[{'id':0,'mode':1,'sprite':'idle'}]"}));
    EXPECT_TRUE(collect_deltas(*apply_name_map(std::make_unique<MemorySource>(port_trace), options)) ==
                read_deltas(make_trace_text("'rng':5,'spawn':[{'id':0,'object':'oPlayer1','state':16}]",
                                            {"'change':[{'id':0,'state':10,'sprite':'sStandLeft'}]"})));

    write_file(directory / "map.json", R"({"objects": {"Hero": "oPlayr1"}})");
    EXPECT_THAT(capture_input_error([&] { return NameMap(directory / "map.json"); }),
                HasSubstr("objects.Hero"));
}

TEST(Compare, ToleranceDoesNotHideDrift) {
    CompareOptions options;
    options.tolerance = 2;
    EXPECT_EQ(compare_steps(make_falling_steps(0), Steps(12), options).matched_step_count, 2);
}

TEST(Compare, StartsAtFirstStepOption) {
    CompareOptions options;
    options.first_step = 1;
    EXPECT_TRUE(compare_steps({"'rng':5", "'rng':6"}, {"", "'rng':6"}, options).is_match());
    EXPECT_FALSE(compare_steps({"'rng':5", ""}, {"", ""}, options).is_match());
}

TEST(Explain, DetectsConstantDelay) {
    EXPECT_THAT(explain_comparison(compare_steps(make_falling_steps(3), make_falling_steps(5))),
                HasSubstr("the same values, 2 steps late"));
    EXPECT_THAT(explain_comparison(compare_steps(make_falling_steps(3), make_falling_steps(2))),
                HasSubstr("the same values, 1 step early"));
    const std::string splash = "'spawn':[{'id':2,'object':'oSplash'}]";
    EXPECT_THAT(explain_comparison(compare_steps({splash, "", "", ""}, {"", splash, "", ""})),
                HasSubstr("1 step late"));
}

TEST(Explain, ReportsNoDelayForSkippedValue) {
    Steps skipped_steps = make_falling_steps(3);
    skipped_steps[3] = "";
    const Comparison result = compare_steps(make_falling_steps(3), skipped_steps);
    EXPECT_TRUE(result.divergence && !result.divergence->step_delay);
}

TEST(Explain, DetectsRoundingDifference) {
    const auto explain_velocity = [](const std::string& velocity) {
        return explain_comparison(compare_steps({"'change':[{'id':1,'xVel':0.6000000000000001}]"},
                                                {"'change':[{'id':1,'xVel':" + velocity + "}]"}));
    };
    EXPECT_THAT(explain_velocity("0.6"), HasSubstr("Only the last bits differ"));
    EXPECT_THAT(explain_velocity("0.60001"), ::testing::Not(HasSubstr("last bits")));
}

TEST(Explain, ComputesRngCallOffset) {
    const auto get_rng_call_offset = [](const std::string& expected, const std::string& actual) {
        return compare_steps({"'rng':" + expected}, {"'rng':" + actual}).divergence.value().rng_call_offset;
    };
    EXPECT_EQ(get_rng_call_offset("1", "-596792289"), 2);
    EXPECT_EQ(get_rng_call_offset("134775814", "1"), -1);
    EXPECT_EQ(get_rng_call_offset("-1", "4294967295"), 0);
    EXPECT_EQ(get_rng_call_offset("1", "2"), std::nullopt);
}

TEST(Explain, ShowsValuesButtonsHistoryAndMap) {
    Steps faster_steps = make_falling_steps(0);
    faster_steps[2] = "'change':[{'id':0,'y':20}]";
    const std::string text = explain_comparison(compare_steps(make_falling_steps(0), faster_steps),
                                                {.buttons = Buttons{Button::left, Button::jump}});
    EXPECT_THAT(text, HasSubstr("oPlayer1 #0  y      3         20      2\n"));
    EXPECT_THAT(text, HasSubstr("Buttons held: left jump\n"));
    EXPECT_THAT(text,
                HasSubstr("  1      2                    2\n  2      3                    20      <\n"));
    EXPECT_THAT(text, HasSubstr("@...................  <  "));
}

TEST(Explain, ReportsCurrentRoom) {
    const std::string transition_step = "'room':'rTransition1','level':2,'destroy':[0,1]";
    const Comparison result = compare_steps({transition_step}, {""});
    EXPECT_THAT(format_headline(result), HasSubstr("room expected rTransition1, actual absent"));
    EXPECT_THAT(explain_comparison(result),
                HasSubstr("On this step, expected enters rTransition1, on the way to level 2."));
    EXPECT_THAT(explain_comparison(compare_steps({"'room':'rLevel','level':3", "'rng':1"},
                                                 {"'room':'rLevel','level':3", ""})),
                HasSubstr("Room: rLevel, level 3"));
    EXPECT_THAT(explain_comparison(compare_steps({"'room':'rEnd','destroy':[0,1]"}, {""})),
                HasSubstr("rEnd, where play is over"));
}

TEST(Explain, LimitsListedDifferences) {
    std::string drip_spawns;
    for (int id = 2; id < 502; ++id)
        drip_spawns += std::format("{}{{'id':{},'object':'oDrip'}}", id == 2 ? "" : ",", id);
    EXPECT_THAT(explain_comparison(compare_steps({"'spawn':[" + drip_spawns + "]"}, {""})),
                HasSubstr("and 490 more"));
}

}  // namespace
}  // namespace plumbline::testing
