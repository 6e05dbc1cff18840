#include <gmock/gmock.h>

#include "formats/facts/fact.hpp"
#include "formats/facts/world_monitor.hpp"
#include "formats/scenario/play.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::HasSubstr;

/// Returns "holds", or else the actual value, for a trace in which two bats exist, a third spawns, and all
/// are destroyed.
std::string check_on_bat_trace(std::string_view fact) {
    static const Deltas deltas = read_deltas(make_trace_text(
        "'life':4,'spawn':[{'id':0,'object':'oBat','x':10,'sprite':'sBatHang'},{'id':1,'object':'"
        "oBat','x':50}]",
        {"", "'life':3,'change':[{'id':0,'x':11,'sprite':'sBatLeft'}]",
         "'spawn':[{'id':2,'object':'oBat','x':90}]", "'destroy':[0,1]", "'destroy':[2]"}));
    MemorySource source(deltas);
    const FactResult result = check_facts(std::vector{parse_fact(fact)}, source).at(0);
    return result.holds ? "holds" : result.actual;
}

std::string get_fact_error(std::string_view fact) {
    return capture_input_error([&] { parse_fact(fact, 10); });
}

TEST(Facts, MatchTheExactStep) {
    EXPECT_EQ(check_on_bat_trace("life=3@1"), "holds");
    EXPECT_EQ(check_on_bat_trace("life=3 @0"), "life is 4 at step 0");
    EXPECT_EQ(check_on_bat_trace("life < 4 @..2"), "holds");
}

TEST(Facts, HoldIfAnyInstanceMatches) {
    EXPECT_EQ(check_on_bat_trace("oBat.x=50 @1"), "holds");
    EXPECT_EQ(check_on_bat_trace("oBat.x>50 @1"), "x is 11, 50 at step 1");
    EXPECT_EQ(check_on_bat_trace("oBat[id=0].x=50 @1"), "x is 11 at step 1");
    EXPECT_EQ(check_on_bat_trace("oBat[x<20].sprite=sBatLeft @1"), "holds");
    EXPECT_EQ(check_on_bat_trace("oBat.x>0 @4"), "there is no such oBat at step 4");
}

TEST(Facts, FailOnAnAbsentField) {
    EXPECT_EQ(check_on_bat_trace("oBat.hp!=1 @0"), "hp is absent, absent at step 0");
}

TEST(Facts, CountEventsOverTheWindow) {
    EXPECT_EQ(check_on_bat_trace("-oBat=2 @3"), "holds");
    EXPECT_EQ(check_on_bat_trace("-oBat=2 @3.."), "3 vanished");
    EXPECT_EQ(check_on_bat_trace("-oBat*2 @3.."), "holds");
    EXPECT_EQ(check_on_bat_trace("-oBat[x=11]=1"), "holds");
    EXPECT_EQ(check_on_bat_trace("+oBat=1"), "holds");
    EXPECT_EQ(check_on_bat_trace("+oBat=2 @start"), "holds");
    EXPECT_EQ(check_on_bat_trace("!+oBat @0..1"), "holds");
    EXPECT_EQ(check_on_bat_trace("!+oBat @0..2"), "1 appeared");
}

TEST(Facts, ApplyTheModeToTheWholeWindow) {
    EXPECT_EQ(check_on_bat_trace("always count(oBat)>=2 @start..2"), "holds");
    EXPECT_EQ(check_on_bat_trace("always count(oBat)>=2"), "the count is 1 at step 3");
    EXPECT_EQ(check_on_bat_trace("!life<3"), "holds");
    EXPECT_EQ(check_on_bat_trace("never oBat.x>60"), "x is 90 at step 2");
    EXPECT_EQ(check_on_bat_trace("becomes life=3 @1"), "holds");
    EXPECT_EQ(check_on_bat_trace("becomes life=3 @2.."), "it was already true before step 2");
}

TEST(Facts, FailIfTheRunEndsWithinTheWindow) {
    EXPECT_EQ(check_on_bat_trace("!life=0 @3..9"), "the run ends at step 4");
}

TEST(Facts, FailIfNoInstanceIsEvaluated) {
    for (const char* fact : {"never oFrog.x=1", "!oBat[id=9999].x>0", "!oBat[x>999].sprite=sBatLeft",
                             "!oBat.hp=1", "!oBat.x=0 @4", "!-oFrog", "-oFrog=0", "!-oBat[id=9999]"})
        EXPECT_THAT(check_on_bat_trace(fact), HasSubstr("checks nothing")) << fact;
    EXPECT_THAT(check_on_bat_trace("never oBat [id=9999].x>0"), HasSubstr("count(oBat [id=9999])=0"));
    for (const char* fact : {"always count(oFrog)=0", "!+oFrog", "!oBat[id=2].x=0", "!oBat.x=0 @3..",
                             "!-oBat[x>999]", "!-oBat[id=2] @..3", "-oBat=1 @4"})
        EXPECT_EQ(check_on_bat_trace(fact), "holds") << fact;
}

TEST(Facts, FailIfNoValueCanViolateThem) {
    for (const char* fact :
         {"+oBat*0", "-oBat*-1", "+oBat>=0", "!+oBat<0", "count(oBat)>-1", "count(oBat)!=0.5", "!life=2.5",
          "always bombs>=0", "never oPlayer1.facing=-1", "!oPlayer1.facing=1", "!oBat.facing=18",
          "!oPlayer1.state=20", "!oPlayer1.dead=2", "oBat.active<=1", "!oBat[x<5].x>10", "oBat.object=oBat",
          "!oBat[sprite=sBatHang].sprite=sBatLeft"})
        EXPECT_THAT(check_on_bat_trace(fact), HasSubstr("no value can violate it")) << fact;
    for (const char* fact : {"count(oBat[x<5,x>5])=0", "!+oBat[id<0]", "!-oBat[active=2]"})
        EXPECT_THAT(check_on_bat_trace(fact), HasSubstr("no instance can match")) << fact;
    EXPECT_THAT(check_on_bat_trace("!-oBat @start"), HasSubstr("no instance can vanish"));
    EXPECT_THAT(check_on_bat_trace("!oPlayer1.facing=-1"), HasSubstr("facing is an integer from 18 to 19"));
    for (const char* fact : {"+oBat*1", "life>=0", "!life<0", "!oBat[x>10].x<10.5",
                             "count(oBat[x>=5,x<=5])=0", "oBat.sprite!=sBatHang @1"})
        EXPECT_EQ(check_on_bat_trace(fact), "holds") << fact;
}

TEST(Facts, ExpandAFamilyToItsMembers) {
    EXPECT_EQ(check_on_bat_trace("!-oEnemy"), "3 vanished");
    EXPECT_EQ(check_on_bat_trace("count(oEnemy[x>20])=2 @2"), "holds");
    EXPECT_EQ(check_on_bat_trace("oEnemy.object=oBat @0"), "holds");
    EXPECT_EQ(check_on_bat_trace("count(oItem)>0"), "the count is 0 at step 4");
}

TEST(Facts, RejectImpossibleFieldsAndValues) {
    EXPECT_THAT(get_fact_error("never oPlayer1.hp<99"),
                HasSubstr("oPlayer1 never has \"hp\"; it has object, x, y,"));
    EXPECT_THAT(get_fact_error("!-oTree[held=1]"), HasSubstr("oTree never has \"held\""));
    EXPECT_THAT(get_fact_error("!oWater.hp=1"), HasSubstr("oWater never has"));
    EXPECT_THAT(get_fact_error("!oWaterSwim.object=oWater"), HasSubstr("is ever oWater"));
    EXPECT_THAT(get_fact_error("!room=rOlmek"), HasSubstr("did you mean \"rOlmec\"?"));
}

TEST(Facts, TrackAnInstanceThatChangesObject) {
    const Deltas deltas = read_deltas(make_trace_text(
        "'spawn':[{'id':0,'object':'oBat'}]", {"", "'change':[{'id':0,'object':'oFrog'}]", "'destroy':[0]"}));
    MemorySource source(deltas);
    const std::vector facts{parse_fact("becomes count(oBat)=0 @1"), parse_fact("always count(oEnemy)=1 @..1"),
                            parse_fact("-oFrog=1"), parse_fact("!-oBat"), parse_fact("-oEnemy=1 @2")};
    for (const FactResult& result : check_facts(facts, source))
        EXPECT_TRUE(result.holds) << result.format_summary();
}

TEST(Facts, UseTheInitialRoomAndLevel) {
    const Deltas deltas = read_deltas(make_trace_text(
        "'life':4", {"", "'room':'rTransition2x','level':9", "", "'room':'rLevel2','level':9"}));
    const auto holds = [&](std::string_view fact) {
        MemorySource source(deltas);
        return check_facts(std::vector{parse_fact(fact, 4, Generate{.level = 8, .flooded = true})}, source)
            .at(0)
            .holds;
    };
    for (const char* fact : {"level=8 @start", "room=rLevel3 @0", "becomes level=9 @1", "always level=9 @1..",
                             "room=rTransition2x @2", "becomes room=rLevel2 @3"})
        EXPECT_TRUE(holds(fact)) << fact;
    EXPECT_FALSE(holds("never level<9"));
}

TEST(Facts, DeriveTheOutcomeFromATrace) {
    const auto check_outcome = [](const std::vector<std::string>& steps) {
        const Deltas deltas = read_deltas(make_trace_text(
            "'spawn':[{'id':0,'object':'oPlayer1','dead':0},{'id':1,'object':'oDamsel'}]", steps));
        MemorySource source(deltas);
        const auto fact = parse_fact("outcome=playing @" + std::to_string(steps.size() - 1));
        return check_facts(std::vector{fact}, source).at(0).format_summary();
    };
    const std::string death_step = "'change':[{'id':0,'dead':1}]";
    EXPECT_THAT(check_outcome({"'change':[{'id':1,'dead':1}]"}), HasSubstr("holds"));
    EXPECT_THAT(check_outcome({"'room':'rTransition1'", "'room':'rLevel'"}), HasSubstr("holds"));
    EXPECT_THAT(check_outcome({"'room':'rTransition1'", ""}), HasSubstr("outcome is between_levels"));
    EXPECT_THAT(check_outcome({"'room':'rTransition1'", "'room':'rLoadLevel'"}), HasSubstr("is left"));
    EXPECT_THAT(check_outcome({death_step, "'room':'rLoadLevel','destroy':[0,1]"}), HasSubstr("is dead"));
    EXPECT_THAT(check_outcome({"'room':'rEnd'"}), HasSubstr("is won"));
    EXPECT_THAT(get_fact_error("!outcome=died"), HasSubstr("unknown outcome"));
}

TEST(Facts, EvaluateAgainstAWorld) {
    const World world = World::custom(std::vector<std::string>{"@0w", "111"});
    const auto holds = [&](std::string_view fact) {
        return WorldPredicate(parse_fact(fact)).is_true_in(world);
    };
    for (const char* fact : {"life=4", "level=1", "outcome=playing", "room!=rEnd", "oPlayer1.x=24",
                             "count(oWater)=1", "oWater[x=48].y=16"})
        EXPECT_TRUE(holds(fact)) << fact;
    for (const char* fact :
         {"ropes<4", "room=rOlmec", "oPlayer1[y>99].x=24", "count(oEnemy)>0", "oWater.y=17"})
        EXPECT_FALSE(holds(fact)) << fact;
    EXPECT_THAT(capture_input_error([&] { holds("oBat[id=1].x>0"); }), HasSubstr("needs a trace"));
}

TEST(Facts, HaveTheSameResultOnAWorldAndOnItsTrace) {
    Scenario scenario;
    scenario.level = {"1000001", "1000001", "10@$001", "1111111"};
    scenario.step_count = 60;
    scenario.inputs = {{2, Button::right, 20}, {30, Button::rope, 2}};
    const std::vector<std::pair<std::string_view, bool>> cases{{"money>0", true},
                                                               {"money>0 @..1", false},
                                                               {"becomes ropes=3", true},
                                                               {"becomes ropes=3 @50..", false},
                                                               {"always life=4", true},
                                                               {"always count(oGoldBar)=1", false},
                                                               {"never oPlayer1.x>60 @..1", true},
                                                               {"never oPlayer1.x>60", false},
                                                               {"-oGoldBar", true},
                                                               {"-oGoldBar[x<0]", false},
                                                               {"!+oRopeThrow", false},
                                                               {"!+oRopeThrow @40..", true}};
    for (const auto& [text, expected] : cases) {
        const Fact fact = parse_fact(text, scenario.step_count);
        EngineSource source(scenario);
        EXPECT_EQ(check_facts({&fact, 1}, source).at(0).holds, expected) << text;

        World world = make_world(scenario);
        const WorldPredicate predicate(fact);
        WorldMonitor monitor(predicate, world, 0);
        Decision decision = Decision::undecided;
        for (int step = 0; const Buttons buttons : make_button_timeline(scenario)) {
            world.step(buttons);
            decision = monitor.evaluate_step(world, step++);
            if (decision != Decision::undecided) break;
        }
        if (decision == Decision::undecided)
            decision = decide_window_end(fact, predicate.is_true_in(world, monitor.get_event_count()));
        EXPECT_EQ(decision == Decision::satisfied, expected) << text;
    }
}

TEST(Facts, RejectMisspeltNames) {
    EXPECT_THAT(get_fact_error("!global.shak>0"), HasSubstr("did you mean \"shake\"?"));
    EXPECT_THAT(get_fact_error("!shake>0"), HasSubstr("did you mean \"global.shake\"?"));
    EXPECT_THAT(get_fact_error("!oGame.drawStatuss>0"), HasSubstr("did you mean \"drawStatus\"?"));
    EXPECT_THAT(get_fact_error("!oBat.alarm12>0"), HasSubstr("unknown field"));
    EXPECT_THAT(get_fact_error("global.shake=true"), HasSubstr("a string in double quotes"));
    EXPECT_THAT(get_fact_error("global.message=\"HI"), HasSubstr("never closed"));
    EXPECT_THAT(get_fact_error("global.message<\"HI\""), HasSubstr("with = or !="));
    EXPECT_THAT(get_fact_error("global.roomPath[1,32000]=1"), HasSubstr("less than 32000"));
    EXPECT_THAT(get_fact_error("held=oItem"), HasSubstr("is a family"));
    EXPECT_THAT(get_fact_error("!+oSplsh"), HasSubstr("did you mean \"oSplash\"?"));
    EXPECT_THAT(get_fact_error("!plife<4"), HasSubstr("did you mean \"life\"?"));
    EXPECT_THAT(get_fact_error("!oBat.yvel>0"), HasSubstr("did you mean \"yVel\"?"));
    EXPECT_THAT(get_fact_error("!oBat.sprite=sBatHng"), HasSubstr("did you mean \"sBatHang\"?"));
    EXPECT_THAT(get_fact_error("life=4 @5..2"), HasSubstr("ends before it begins"));
    EXPECT_THAT(get_fact_error("life=4 on 5"), HasSubstr("expected @"));
    EXPECT_THAT(get_fact_error("always +oBat"), HasSubstr("drop \"always\""));
}

}  // namespace
}  // namespace plumbline::testing
