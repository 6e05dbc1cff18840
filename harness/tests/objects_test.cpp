#include <gmock/gmock.h>

#include <format>

#include "plumbline/catalogue.hpp"
#include "tests/helpers.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(ObjectsCommand, ListsEveryObject) {
    const ProcessResult result = run_plumbline({"objects"});
    EXPECT_EQ(result.status, 0);
    for (std::size_t index = 0; index < object_count(); ++index)
        EXPECT_THAT(result.out, HasSubstr(std::format("\n{} ", name_of(static_cast<Object>(index)))));
    EXPECT_THAT(result.out,
                AllOf(ContainsRegex("\noTree +modelled +\\| x\n"), ContainsRegex("\noShotgun +modelled +=\n"),
                      ContainsRegex("\noOlmec +modelled\n"), ContainsRegex("\noEnemy +family\n")));
}

TEST(ObjectsCommand, ReportsEveryTileAsModelled) {
    EXPECT_THAT(run_plumbline({"objects", "--tiles"}).out,
                AllOf(ContainsRegex("\noJaws +modelled"), Not(ContainsRegex("family")),
                      Not(ContainsRegex("absent"))));
}

TEST(ObjectsCommand, TilesOptionExcludesObjectsWithoutTiles) {
    EXPECT_THAT(run_plumbline({"objects", "--tiles"}).out,
                AllOf(HasSubstr("oBat"), Not(HasSubstr("oSplash"))));
}

TEST(ObjectsCommand, PrintsJson) {
    EXPECT_EQ(run_plumbline({"objects", "--json", "oOlmec", "\\"}).out,
              R"({"format":"plumbline-objects/1","objects":[
{"object":"oOlmec","support":"modelled","tiles":[]},
{"object":"oCapePickup","support":"modelled","tiles":["\\"]}
]}
)");
}

TEST(ObjectsCommand, RejectsUnknownNameOrTile) {
    EXPECT_THAT(run_plumbline({"objects", "oPirana"}), ExitsWith(2, StderrContains("oPiranha")));
    EXPECT_THAT(run_plumbline({"objects", "9"}),
                ExitsWith(2, StderrContains(R"(no object has the tile "9")")));
}

}  // namespace
}  // namespace plumbline::testing
