// Facts about extra fields and about runs from boot, and the stories that convert to them.
#include <gmock/gmock.h>

#include <ranges>

#include "formats/facts/recorded_fields.hpp"
#include "formats/facts/world_monitor.hpp"
#include "formats/import/story.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A run from boot in which the player picks up one of two rocks, dies, restarts the room, and quits.
FactResult check_on_boot_trace(std::string_view fact) {
    constexpr const char* first_step =
        "'room':'rLevel','spawn':[{'id':0,'object':'oPlayer1','dead':0,'holdItem':0,'runner_id':100001},"
        "{'id':1,'object':'oRock','alarm0':-1,'runner_id':100002},{'id':2,'object':'oRock','runner_id':"
        "100003},"
        "{'id':3,'object':'oBlood','life':2.5}]";
    static const Deltas deltas = read_deltas(make_trace_text(
        "'room':'rIntro','global.message':'','global.roomPath':1,'global.roomPath[1,2]':4,'oGame.drawStatus':"
        "0",
        {first_step,
         "'global.message':'A ROCK @ $5','change':[{'id':0,'holdItem':100002},{'id':1,'alarm0':7}]",
         "'oGame.drawStatus':3,'change':[{'id':0,'dead':1,'holdItem':0}],'destroy':[2]",
         "'room':'rLevel','destroy':[0,1,3],'spawn':[{'id':4,'object':'oPlayer1','dead':0,'holdItem':0}]",
         "'room':'rTransition1','destroy':[4],'spawn':[{'id':5,'object':'oPDummy','x':8}]",
         "'room':'rLevelEditor','destroy':[5],'spawn':[{'id':6,'object':'oTreeTile'}]",
         "'room':'','destroy':[6]"}));
    MemorySource source(deltas);
    return check_facts(std::vector{parse_fact(fact, 7, {}, true)}, source).at(0);
}

void expect_results(std::initializer_list<const char*> facts, bool is_expected_to_hold) {
    for (const char* fact : facts) {
        const FactResult result = check_on_boot_trace(fact);
        EXPECT_EQ(result.holds, is_expected_to_hold) << result.format_summary();
        EXPECT_THAT(result.missing_fields, IsEmpty()) << fact;
    }
}

std::vector<std::string> convert_story(std::string_view story, int first_shown_step = 0) {
    const std::filesystem::path file = "story.txt";
    ImportResult imported;
    imported.scenario.boot.emplace();
    imported.scenario.step_count = 200;
    import_story({story, &file, 1}, first_shown_step, imported);
    EXPECT_THAT(imported.notes, IsEmpty());
    return imported.scenario.expect | std::views::transform(&Fact::text) | std::ranges::to<std::vector>();
}

TEST(RecordedFacts, ReadGlobalsControllersArraysAndVariables) {
    expect_results({"becomes global.message=\"A ROCK @ $5\" @1", "global.message=\"\" @0",
                    "global.message!=0", "global.roomPath[0,0]=1", "global.roomPath[1,2]=4",
                    "becomes oGame.drawStatus=3 @2", "becomes oRock.alarm0=7 @1",
                    "count(oRock[alarm0>0])=1 @1", "oBlood.life=2.5", "never oBlood.life=1.5"},
                   true);
    expect_results({"global.message=\"A ROCK\"", "oGame.drawStatus=3 @..1", "never oRock.alarm0>0",
                    "oRock[id=2].alarm0=7"},
                   false);
}

TEST(RecordedFacts, ResolveTheHeldItem) {
    expect_results({"becomes held=oRock @1", "becomes held!=oRock @2", "never held=oBlood"}, true);
    // Steps 4 and 5 have no player.
    expect_results({"held=oRock @2..", "held!=oRock @1", "held!=oRock @4..5", "never held=oRock @4..5"},
                   false);
}

TEST(RecordedFacts, CanIgnoreRoomChanges) {
    expect_results({"-oRock=2", "-oRock=1 in room", "!-oBlood in room", "+oPlayer1=2", "!+oPlayer1 in room"},
                   true);
}

TEST(RecordedFacts, FollowARunFromBootThroughEveryRoom) {
    expect_results({"outcome=on_screen @start", "outcome=playing @0", "outcome=dead @2", "outcome=playing @3",
                    "outcome=between_levels @4", "oPDummy.x=8 @4", "outcome=on_screen @5", "+oTreeTile @5",
                    "room=rIntro @start", "room=rLevelEditor @5", "outcome=quit @6"},
                   true);
}

TEST(RecordedFacts, FailIfTheRunNeverHasTheField) {
    std::vector results{check_on_boot_trace("never global.shake>0")};
    EXPECT_FALSE(results[0].holds);
    resolve_missing_fields(results, {});
    EXPECT_THAT(results[0].missing_fields, ElementsAre(Name("global.shake")));
    EXPECT_EQ(results[0].actual, "the golden was recorded without global.shake; record it again");

    results = {check_on_boot_trace("never global.shake>0")};
    resolve_missing_fields(results, Provenance{{{"extra_fields", "depth global.shake"}}});
    EXPECT_FALSE(results[0].holds);
    EXPECT_THAT(results[0].missing_fields, IsEmpty());
    EXPECT_EQ(results[0].actual, "global.shake is never set in the run");
}

TEST(RecordedFacts, ListTheirExtraFields) {
    std::vector<Fact> facts;
    for (const char* text : {"global.plife=4", "oBat.x=1", "oBat[depth=1].self.active=1", "held=oJar",
                             "global.enemyKills[0,3]=1", "oTransition.drawLoot=1", "oFrog.depth=2"})
        facts.push_back(parse_fact(text));
    EXPECT_THAT(
        list_extra_fields(facts) | std::views::transform(&Name::get_text) | std::ranges::to<std::vector>(),
        ElementsAre("depth", "global.enemyKills[3]", "holdItem", "oTransition.drawLoot", "runner_id",
                    "self.active"));
    EXPECT_THAT(capture_input_error([&] { WorldPredicate predicate(facts.back()); }),
                HasSubstr("needs a recording, because the engine does not trace depth"));
}

TEST(Story, ConvertsEverySubject) {
    EXPECT_THAT(
        convert_story(
            "currLevel=2@100 message=\"A B\"@50..60 customLevelName=CAVE !enemyKills[3]>0 held!=oJar@90.. "
            "oBat.active=true oBat.sprite_index=sBatHang oBat.sprite_index!=-1 room=rSun "
            "oScreen.paused=1 message=\"2\" -oSolid"),
        ElementsAre("becomes global.currLevel=2 @70..130", "becomes global.message=\"A B\" @50..60",
                    "global.customLevelName=\"CAVE\" @0..199", "!global.enemyKills[3]>0 @0..199",
                    "becomes held!=oJar @90..199", "oBat.self.active=1 @0..199",
                    "oBat.sprite=sBatHang @0..199", "oBat.sprite_index!=-1 @0..199", "room=rSun @0..199",
                    "oScreen.paused=1 @0..199", "global.message=\"2\" @0..199",
                    "-oSolid[object=oSolid] in room @0..199"));
}

TEST(Story, TreatsTheFirstFrameOfTheProgramAsNew) {
    EXPECT_THAT(convert_story("room=rIntro@10 +oIntro"),
                ElementsAre("room=rIntro @0..40", "+oIntro @start..199"));
    EXPECT_THAT(convert_story("room=rIntro +oIntro", 5),
                ElementsAre("becomes room=rIntro @5..199", "+oIntro @5..199"));
}

}  // namespace
}  // namespace plumbline::testing
