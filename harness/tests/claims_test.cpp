#include <gmock/gmock.h>

#include <format>
#include <set>

#include "claims/evaluation.hpp"
#include "formats/import/scenario_paths.hpp"
#include "support/text.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<Claim> read_bundled_claims() { return read_claims(std::vector{get_source_path("claims")}); }

TEST(BundledClaims, HaveEqualOutcomesOnRecordingsAndEngine) {
    const std::vector<Claim> claims = read_bundled_claims();
    for (const ClaimResult& result : evaluate_claims(claims, {}, 2)) {
        EXPECT_EQ(result.get_status(), ExitStatus::ok) << result.claim->id;
        const bool is_recording_only = std::ranges::any_of(result.claim->checks, &Check::is_recording_only);
        EXPECT_EQ(get_outcome_name(result.engine),
                  get_outcome_name(is_recording_only ? Outcome::unchecked : result.recording))
            << result.claim->id;
    }
}

TEST(BundledClaims, ReferenceEveryClaimScenario) {
    std::set<std::string> used_names;
    for (const Claim& claim : read_bundled_claims()) {
        for (const Check& check : claim.checks) used_names.insert(check.name);
    }
    for (const fs::path& file : find_scenarios(std::vector{get_source_path("scenarios/claims")}))
        EXPECT_TRUE(used_names.contains(get_scenario_name(file))) << file;
}

TEST(BundledClaims, HaveEachContradictionInTheManual) {
    const std::string manual = read_file(get_source_path("docs/claims.md"));
    for (const Claim& claim : read_bundled_claims()) {
        EXPECT_EQ(manual.contains("| `" + claim.id + "` |"), !claim.finding.empty()) << claim.id;
    }
}

TEST(BundledClaims, AreFoundFromAnyDirectory) {
    const TemporaryDirectory empty_directory;
    for (const fs::path& directory : {empty_directory.get_path(), get_source_path("scenarios")}) {
        const ProcessResult result = run_plumbline({"claims", "--filter", "tree/trunk-is-solid"}, directory);
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(result.out, HasSubstr("1 claim, 0 unchecked"));
    }
}

class Claims : public Project {
protected:
    void write_claim(std::string_view keys, std::string_view id = "mine",
                     std::string_view statement = "So.") const {
        write_file(directory_ / std::format("claims/{}.json", id),
                   std::format(R"({{"format": "plumbline-claims/1", "claims": [{{"id": "{}", "page": "Water",
                                   "section": "Tips", "statement": "{}", {}}}]}})",
                               id, statement, keys));
    }

    ProcessResult run_claims(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), "claims");
        return run_in_project(options);
    }

    /// Checks the exit status, and the verdicts on the recording and on the engine. Returns the report.
    std::string expect_verdicts(int status, const std::string& recording, const std::string& engine) const {
        const ProcessResult result = run_claims();
        EXPECT_EQ(result.status, status) << result.err;
        EXPECT_THAT(result.out, ContainsRegex("\n  " + recording + " +" + engine + " +So\\. \\[mine\\]\n"));
        return result.out;
    }

    static constexpr std::string_view true_check = R"("checks": [{"scenario": "swim"}])";
    static constexpr std::string_view false_check =
        R"("checks": [{"scenario": "swim", "expect": ["life=3 @60"]}])";
};

TEST_F(Claims, HoldOnTheFactsOfTheirScenarios) {
    write_claim(true_check);
    EXPECT_THAT(expect_verdicts(0, "holds", "holds"), Not(HasSubstr("oSplash")));
    EXPECT_THAT(run_claims({"--facts"}), ExitsWith(0, StdoutContains(R"(swim: "+oSplash=1 @57" holds)")));
}

TEST_F(Claims, AreInconclusiveOnVacuousFact) {
    write_claim(R"("checks": [{"scenario": "swim", "expect": ["never oBat.status=1"]}])");
    EXPECT_THAT(expect_verdicts(1, "inconclusive", "inconclusive"), HasSubstr("count(oBat)=0"));
}

TEST_F(Claims, CountOddsOnTheRecordingsAndOnTheEngine) {
    write_file(directory_ / "scenarios/sea.json",
               read_file(get_source_path("scenarios/generation/sea.json")));
    write_file(directory_ / "golden/sea.json", read_file(get_source_path("golden/generation/sea.json.gz")));
    write_claim(R"("odds": [{"figure": "fish", "scenarios": ["sea"]}])");
    EXPECT_THAT(expect_verdicts(0, "holds", "holds"), HasSubstr("of 1120 in 1 level"));
    write_claim(R"("odds": [{"figure": "middle_water", "scenarios": ["sea"]}])");
    EXPECT_THAT(expect_verdicts(1, "contradicted", "contradicted"), HasSubstr("640 of 640"));
}

TEST_F(Claims, FailOnContradictionWithoutFinding) {
    write_claim(false_check);
    EXPECT_THAT(expect_verdicts(1, "contradicted", "contradicted"), HasSubstr("life is 4 at step 60"));
}

TEST_F(Claims, AcceptContradictionWithFinding) {
    write_claim(std::format(R"({}, "finding": "He is unhurt.")", false_check));
    EXPECT_THAT(expect_verdicts(0, "contradicted", "contradicted"),
                HasSubstr("In the original: He is unhurt."));
}

TEST_F(Claims, FailOnFindingWithoutContradiction) {
    write_claim(std::format(R"({}, "finding": "He drowns.")", true_check));
    EXPECT_THAT(expect_verdicts(1, "holds", "holds"), HasSubstr("No fact fails"));
}

TEST_F(Claims, AreInconclusiveIfControlFails) {
    write_claim(std::format(
        R"({}, "finding": "No.", "controls": [{{"scenario": "swim", "expect": ["+oBat"]}}])", false_check));
    EXPECT_THAT(expect_verdicts(1, "inconclusive", "inconclusive"), HasSubstr("swim (control)"));
}

TEST_F(Claims, PrintUncheckedReason) {
    write_claim(R"("unchecked": "It is a comment.")");
    write_claim(true_check, "other");
    EXPECT_THAT(expect_verdicts(0, "unchecked", "unchecked"), HasSubstr("It is a comment."));
}

TEST_F(Claims, FailIfNothingIsChecked) {
    write_claim(R"("unchecked": "It is a comment.")");
    EXPECT_THAT(expect_verdicts(2, "unchecked", "unchecked"), HasSubstr("Nothing was checked."));
}

TEST_F(Claims, FailOnAFindingWhoseOwnFactsFail) {
    write_claim(std::format(R"({}, "finding": "He is unhurt.")", false_check));
    edit_file("scenarios/swim.json", "+oSplash=1 @57", "+oSplash=1 @58");
    EXPECT_THAT(expect_verdicts(1, "inconclusive", "inconclusive"), HasSubstr("swim (finding)"));
}

TEST_F(Claims, EvaluateRecordingWhenEngineDiverges) {
    write_claim(R"("checks": [{"scenario": "swim", "expect": ["+oSplash @57"]}])");
    edit_file("golden/swim.json", R"("object":"oSplash")", R"("object":"oPoof")");
    EXPECT_THAT(expect_verdicts(1, "contradicted", "differs"), HasSubstr("step 57"));
}

TEST_F(Claims, ReportUnmodelledStop) {
    edit_file("golden/swim.json", "scenario_sha256", "remark");
    write_claim(true_check);
    edit_file("scenarios/swim.json", R"("steps")",
              R"("place": [{"object": "oThwompTrap", "x": 0, "y": 0}], "steps")");
    EXPECT_THAT(expect_verdicts(3, "holds", "unmodelled"), HasSubstr("oThwompTrap"));
}

TEST_F(Claims, RequireGoldenFromOriginal) {
    write_claim(true_check);
    edit_file("golden/swim.json", R"("kind":"original")", R"("kind":"engine")");
    EXPECT_THAT(expect_verdicts(2, "error", "error"), HasSubstr("not a recording of the original"));
    fs::remove(directory_ / "golden/swim.json");
    EXPECT_THAT(expect_verdicts(2, "error", "error"), HasSubstr("is missing"));
}

TEST_F(Claims, LoadAllFilesOrSelectedPaths) {
    write_claim(true_check);
    write_claim(false_check, "other");
    EXPECT_THAT(run_claims(),
                PrintsResult(1, "2 claims, 0 unchecked. On the recordings: 1 true, 1 contradicted."));
    EXPECT_EQ(run_claims({"claims/mine.json"}).status, 0);
    EXPECT_EQ(run_claims({"--filter", "OTHER"}).status, 1);
    EXPECT_THAT(run_claims({"--filter", "third"}), ExitsWith(2, StderrContains("matches no claim")));
    EXPECT_THAT(run_claims({"claims", "claims/mine.json"}),
                ExitsWith(2, StderrContains(R"("mine" is already a claim)")));
}

TEST_F(Claims, EscapeMarkdown) {
    write_claim(true_check, "mine", R"(<b>|*x*\n# y)");
    EXPECT_THAT(
        run_claims({"--markdown"}).out,
        AllOf(HasSubstr("## Water\n"), HasSubstr(R"(| Tips | \<b\>\|\*x\*?\# y | holds | holds | swim |)")));
}

TEST_F(Claims, EscapeControlCharactersInJson) {
    write_claim(true_check, "mine", R"(a\u009b2J)");
    EXPECT_THAT(run_claims({"--json"}), ExitsWith(0, StdoutContains(R"(a\u009b2J)")));
}

TEST_F(Claims, ListFactResultsOfBothSidesInJson) {
    write_claim(false_check);
    const ProcessResult result = run_claims({"--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(replace_all(result.out, "\n", ""),
                AllOf(HasSubstr(R"("status": "differs")"), HasSubstr(R"("engine": "contradicted")"),
                      ContainsRegex(R"("recording": \{.*life is 4.*"engine": \{.*life is 4)")));
    EXPECT_EQ(run_claims({"--json", "--markdown"}).status, 2);
}

TEST_F(Claims, ReportFileAndJsonPathOfError) {
    for (const auto& [keys, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("checks": [])", "claims[0]: has nothing to check"},
             {R"("check": [])", R"(did you mean "checks")"},
             {R"("controls": [{"scenario": "swim"}])", "claims[0]: has nothing to check"},
             {R"("checks": [{"scenario": "sink"}])",
              "claims[0].checks[0].scenario: there is no scenarios/sink.json"},
             {R"("checks": [{"scenario": "swim", "expect": []}])", "claims[0].checks[0]: has no facts"},
             {R"("checks": [{"scenario": "swim", "expect": ["!+oSplosh"]}])",
              "claims[0].checks[0].expect[0]: "},
             {R"("checks": [{"scenario": "swim"}], "unchecked": "No.")", "claims[0].unchecked: "},
             {R"("unchecked": "")", "claims[0].unchecked: is empty"},
         }) {
        write_claim(keys);
        const ProcessResult result = run_claims();
        EXPECT_EQ(result.status, 2) << keys;
        EXPECT_THAT(result.err,
                    AllOf(HasSubstr(std::filesystem::path("claims/mine.json").make_preferred().string()),
                          HasSubstr(message)));
    }
}

}  // namespace
}  // namespace plumbline::testing
