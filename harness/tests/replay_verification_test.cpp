// Verifies replays and clip specs. The fixture converts a bundled scenario from boot, and reuses its
// recording.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/import/replay_writer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"
#include "tests/project.hpp"

namespace plumbline::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// A replay of 8 frames with a clip of 4, and a synthetic trace that is both its golden and a port's output.
class ReplayVerification : public Project {
protected:
    ReplayVerification() {
        write_replay("room=rTitle@2..3");
        write_file(directory_ / "clips/start.toml",
                   "replay = 'replays/walk.txt'\nto = 3\nstory = 'plife=3'\n");
        const std::vector<std::string> steps{"", "'life':3", "'room':'rTitle'", "", "", "'life':2", "", ""};
        const Deltas deltas = read_deltas(make_trace_text("'room':'rIntro','life':4", steps));
        const std::string hash = compute_scenario_hash(read_scenario(directory_ / "replays/walk.txt"));
        MemorySource golden(deltas), port(deltas), clip(std::span{deltas}.first(5));
        write_trace(directory_ / "store/walk.json", {{{"kind", "original"}, {"scenario_sha256", hash}}},
                    golden);
        write_trace(directory_ / "port-8.json", {{{"kind", "port"}}}, port);
        write_trace(directory_ / "port-4.json", {{{"kind", "port"}}}, clip);
    }

    void write_replay(const std::string& story) const {
        write_file(directory_ / "replays/walk.txt", "# story: " + story + "\nseed 1\nframes 8\n");
    }

    ProcessResult verify_port(std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(), {"verify", "replays", "clips", "--goldens", "store", "--engine",
                                             make_port_command("read port-$frames.json; write", "{replay}")});
        return run_in_project(arguments);
    }

    std::vector<std::string> list_findings() const {
        const auto report = nlohmann::json::parse(verify_port({"--json"}).out);
        std::vector<std::string> findings;
        for (const auto& finding : report["findings"])
            findings.push_back(finding["kind"].get<std::string>() + " " +
                               finding["scenario"].get<std::string>());
        return findings;
    }
};

TEST_F(ReplayVerification, ComparesAClipWithThePrefixOfItsReplay) {
    EXPECT_THAT(verify_port(), ExitsWith(0, AllOf(StdoutContains("8/8 steps, 1 fact"),
                                                  StdoutContains("4/4 steps, 1 fact"))));
}

TEST_F(ReplayVerification, SeparatesFalseStoriesDifferencesAndRefusals) {
    write_replay("!plife<3");
    write_file(directory_ / "replays/setup.txt", "seed 1\nframes 8\njoystick\n");
    edit_file("port-4.json", "\"life\":3", "\"life\":1");
    EXPECT_THAT(list_findings(),
                ElementsAre("false_on_original walk", "port_differs start", "refused setup"));
    EXPECT_THAT(verify_port({"--junit", "report.xml", "--summary", "report.md"}),
                ExitsWith(1, StdoutContains("Refused:\n  setup: it uses a joystick")));
    EXPECT_THAT(read_file(directory_ / "report.xml"), HasSubstr("<property name=\"false_on_original\""));
    EXPECT_THAT(read_file(directory_ / "report.md"), HasSubstr("### Your engine differs from the original"));
    EXPECT_THAT(run_in_project({"verify", "replays/setup.txt"}), ExitsWith(2, StdoutContains("a joystick")));
}

TEST_F(ReplayVerification, AcceptsOnlyTheFalseFactsOfTheBaseline) {
    write_replay("!plife<3");
    EXPECT_EQ(verify_port({"--baseline", "baseline.json", "--update-baseline"}).status, 0);
    EXPECT_THAT(verify_port({"--baseline", "baseline.json"}), ExitsWith(0, StdoutContains("known walk")));
    write_replay("!plife<3 room=rSun");
    EXPECT_THAT(verify_port({"--baseline", "baseline.json"}),
                ExitsWith(1, StdoutContains("is now false on the original")));
    write_replay("plife<3");
    EXPECT_THAT(verify_port({"--baseline", "baseline.json"}), ExitsWith(0, StdoutContains("1 better")));
}

TEST_F(ReplayVerification, FailsOnAFactThatItCannotCheck) {
    write_replay("!shake>0");
    EXPECT_THAT(verify_port(),
                ExitsWith(2, StdoutContains("recorded without global.shake; record it again")));
    write_replay("plife=3 !shaek>0");
    EXPECT_THAT(verify_port(), ExitsWith(2, StdoutContains("did you mean \"shake\"?")));
}

TEST_F(ReplayVerification, RefusesAScenarioThatNoReplayCanExpress) {
    edit_file("scenarios/swim.json", R"("seed")", R"("favor": 1, "seed")");
    EXPECT_THAT(verify_port({"scenarios"}), ExitsWith(0, StdoutContains("a replay cannot express the key")));
}

}  // namespace
}  // namespace plumbline::testing
