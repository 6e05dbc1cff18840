// Placed objects on which the original raises an error.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline {
namespace {

/// Checks that `plumbline run` of a scenario with `json_members` exits with status 3 and reports `reason`.
void expect_original_error(std::string_view json_members, const std::string& reason) {
    const TemporaryDirectory directory;
    write_file(
        directory / "placed.json",
        std::string(R"({"format": "plumbline-scenario/1", "seed": 7, )").append(json_members).append("}"));
    const testing::ProcessResult result =
        testing::run_plumbline({"run", (directory / "placed.json").string()});
    EXPECT_EQ(result.status, 3);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, ::testing::HasSubstr("the original game fails: " + reason));
}

TEST(PlacedObject, SceptreWaveExitsWithStatus3) {
    expect_original_error(R"("steps": 1, "level": ["00@", "111"],
                             "place": [{"object": "oPsychicWaveP", "x": 100, "y": 20}])",
                          "a placed oPsychicWaveP has no xVel");
}

TEST(PlacedObject, SignInAGeneratedLevelExitsWithStatus3) {
    expect_original_error(R"("steps": 1, "generate": {"level": 1}, "rooms": {}, "player": {"x": 88, "y": 104},
                             "place": [{"object": "oMsgSign", "x": 81, "y": 96}])",
                          "the player touches an oMsgSign that has no message");
}

TEST(PlacedObject, PsychicParticleWithoutBossExitsWithStatus3) {
    expect_original_error(R"("steps": 0, "level": ["00@", "111"],
                             "place": [{"object": "oPsychicCreate", "x": 100, "y": 20}])",
                          "a psychic particle is created with no oAlienBoss");
}

}  // namespace
}  // namespace plumbline
