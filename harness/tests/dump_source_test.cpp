#include "recorder/dump_source.hpp"

#include <gmock/gmock.h>

#include "tests/helpers.hpp"
#include "tests/probe_output.hpp"

namespace plumbline {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;
using Probe = testing::ProbeOutput;
using protocol::ReportType;

/// Supplies three bytes per read, so that every report is split across reads.
Deltas decode_probe_output(const Probe& probe, const RecordingPlan& plan = {}) {
    std::string_view remaining = probe.get_bytes();
    ReportReader reports([&](std::string& buffer) {
        if (remaining.empty()) throw GameProcessError("the output ended");
        buffer += remaining.substr(0, 3);
        remaining.remove_prefix(std::min<std::size_t>(3, remaining.size()));
    });
    const SymbolTable symbols(reports);
    symbols.make_watch_list(plan);
    DumpSource source(reports, symbols, plan);
    return collect_deltas(source);
}

Assignment make_field_assignment(Id id, std::string_view name, Value value) {
    return {id, Name(name), value};
}

TEST(DumpSource, AssignsIdsInCreationOrderAndSkipsControllers) {
    Probe probe;
    probe.add_names().add_instance({30, Probe::rock, 0, 0}).add_instance({20, Probe::game, -1, 1});
    probe.add_instance({10, Probe::player, -1, 1}, {{Probe::x, 24.5}})
        .add_world()
        .add_empty_report(ReportType::done);
    EXPECT_THAT(
        decode_probe_output(probe).at(0).spawn,
        ElementsAre(make_field_assignment(0, "object", Name("oPlayer1")), make_field_assignment(0, "x", 24.5),
                    make_field_assignment(0, "sprite", Name()), make_field_assignment(0, "active", 1),
                    make_field_assignment(1, "object", Name("oRock")),
                    make_field_assignment(1, "sprite", Name("sRock")),
                    make_field_assignment(1, "active", 0)));
}

TEST(DumpSource, EmitsOnlyBitwiseChangedFields) {
    Probe probe;
    probe.add_names()
        .add_instance({10, Probe::rock, 0, 1}, {{Probe::x, 0.0}})
        .add_world({{Probe::rng, 7.0}, {Probe::plife, 4.0}});
    probe.add_instance({10, Probe::rock, 0, 1}, {{Probe::x, -0.0}, {Probe::x_vel, 2.0}});
    probe.add_world({{Probe::rng, 7.0}, {Probe::plife, 3.0}}).add_empty_report(ReportType::done);
    const Delta step = decode_probe_output(probe, {1}).at(1);
    EXPECT_THAT(step.change,
                ElementsAre(make_field_assignment(0, "x", -0.0), make_field_assignment(0, "xVel", 2)));
    EXPECT_THAT(step.world, ElementsAre(make_field_assignment(world_id, "life", 3)));
}

TEST(DumpSource, NeverReusesTheIdOfADestroyedInstance) {
    Probe probe;
    probe.add_names().add_instance({10, Probe::rock, 0, 1}).add_instance({11, Probe::game, 0, 1}).add_world();
    probe.add_instance({12, Probe::rock, 0, 1})
        .add_destroyed(10)
        .add_destroyed(11)
        .add_world()
        .add_empty_report(ReportType::done);
    const Delta step = decode_probe_output(probe, {1}).at(1);
    EXPECT_THAT(step.destroy, ElementsAre(0));
    EXPECT_EQ(step.spawn.at(0).id, 1U);
}

TEST(DumpSource, SeparatesGlobalAndInstanceVariablesWithSameName) {
    Probe probe;
    probe.add_names()
        .add_instance({10, Probe::rock, 0, 1}, {{Probe::plife, 1.0}})
        .add_world({{Probe::x_vel, 2.0}})
        .add_empty_report(ReportType::done);
    const Delta start = decode_probe_output(probe).at(0);
    EXPECT_THAT(start.world, IsEmpty());
    EXPECT_EQ(start.spawn.size(), 3U);
}

TEST(DumpSource, FullDetailIncludesStringsShadowedVariablesControllersAndArrays) {
    Probe probe;
    probe.add_names().add_instance({9, Probe::game, 0, 1}, {{Probe::time, 5.0}});
    probe.add_instance({10, Probe::rock, 0, 1},
                       {{Probe::own_active, 0.0}, {Probe::type, "Rock"}, {Probe::type, "Jar", 3}});
    probe.add_world({{Probe::time, 60.0}, {Probe::time, 61.0, 32002}}).add_empty_report(ReportType::done);
    const Delta start = decode_probe_output(probe, {0, {RecordingDetail::all_variables}}).at(0);
    EXPECT_THAT(start.world, ElementsAre(make_field_assignment(world_id, "global.time", 60),
                                         make_field_assignment(world_id, "global.time[1,2]", 61),
                                         make_field_assignment(world_id, "oGame.time", 5)));
    for (const Assignment& expected :
         {make_field_assignment(0, "active", 1), make_field_assignment(0, "self.active", 0),
          make_field_assignment(0, "type", Name("Rock")), make_field_assignment(0, "type[3]", Name("Jar"))}) {
        EXPECT_THAT(start.spawn, Contains(expected));
    }
}

TEST(DumpSource, AddsOnlyTheExtraFieldsOfThePlan) {
    Probe probe;
    probe.add_names().add_instance({9, Probe::game, 0, 1}, {{Probe::time, 5.0}, {Probe::type, 1.0}});
    probe.add_instance({10, Probe::rock, 0, 1},
                       {{Probe::time, 1.0}, {Probe::type, "Rock"}, {Probe::type, "Jar", 3}});
    probe.add_world({{Probe::time, 60.0}}).add_empty_report(ReportType::done);
    const Delta start =
        decode_probe_output(probe, {.selection = {.extra_fields = {Name("oGame.time"), Name("type[3]")}}})
            .at(0);
    EXPECT_THAT(start.world, ElementsAre(make_field_assignment(world_id, "oGame.time", 5)));
    EXPECT_THAT(start.spawn, ElementsAre(::testing::_, ::testing::_, ::testing::_,
                                         make_field_assignment(0, "type[3]", Name("Jar"))));
}

TEST(DumpSource, RejectsExtraFieldThatTheGameLacks) {
    EXPECT_THAT(
        [] {
            decode_probe_output(Probe().add_names(), {.selection = {.extra_fields = {Name("global.tyme")}}});
        },
        ThrowsMessage<GameError>(::testing::HasSubstr("global.tyme")));
}

TEST(DumpSource, OmitsTransitionInstancesAndContinuesIdSequence) {
    Probe probe;
    probe.add_names().add_instance({10, Probe::rock, 0, 1}).add_world({{Probe::level, 1.0}});
    probe.add_room(Probe::transition).add_instance({11, Probe::rock, 0, 1}).add_world({{Probe::level, 2.0}});
    probe.add_room(Probe::cave)
        .add_instance({12, Probe::rock, 0, 1})
        .add_world({{Probe::level, 2.0}})
        .add_empty_report(ReportType::done);
    const Deltas run = decode_probe_output(probe, {2});
    EXPECT_THAT(run.at(0).world, IsEmpty());
    EXPECT_THAT(run.at(1).world, ElementsAre(make_field_assignment(world_id, "room", Name("rTransition1")),
                                             make_field_assignment(world_id, "level", 2)));
    EXPECT_THAT(run.at(1).destroy, ElementsAre(0));
    EXPECT_THAT(run.at(1).spawn, IsEmpty());
    EXPECT_THAT(run.at(2).world, ElementsAre(make_field_assignment(world_id, "room", Name("rLevel")),
                                             make_field_assignment(world_id, "level", 2)));
    EXPECT_EQ(run.at(2).spawn.at(0).id, 1U);
}

TEST(DumpSource, EmitsEmptyDeltasAfterGameOver) {
    Probe probe;
    probe.add_names()
        .add_instance({10, Probe::rock, 0, 1})
        .add_world()
        .add_room(Probe::highscores)
        .add_empty_report(ReportType::done);
    const Delta game_over{.world = {make_field_assignment(world_id, "room", Name("rHighscores"))},
                          .change = {},
                          .spawn = {},
                          .destroy = {0}};
    EXPECT_THAT(decode_probe_output(probe, {3}), ElementsAre(::testing::_, game_over, Delta(), Delta()));
}

TEST(DumpSource, TracesEveryRoomFromBootUntilExit) {
    Probe probe;
    probe.add_names()
        .add_room(Probe::highscores)
        .add_instance({10, Probe::rock, 0, 1})
        .add_world({{Probe::level, 1.0}});
    probe.add_room(Probe::transition).add_instance({11, Probe::rock, 0, 1}).add_world({{Probe::level, 2.0}});
    probe.add_room(Probe::none).add_empty_report(ReportType::done);
    const Deltas run = decode_probe_output(probe, {.step_count = 3, .is_from_boot = true});
    EXPECT_THAT(run.at(0).world, ElementsAre(make_field_assignment(world_id, "room", Name("rHighscores")),
                                             make_field_assignment(world_id, "level", 1)));
    EXPECT_EQ(run.at(1).spawn.at(0).id, 1U);
    EXPECT_THAT(run.at(2).world, ElementsAre(make_field_assignment(world_id, "room", Name())));
    EXPECT_THAT(run.at(2).destroy, ElementsAre(1));
    EXPECT_EQ(run.at(3), Delta());
}

TEST(DumpSource, FormatsFailureOnOneLineWithStep) {
    EXPECT_THAT(
        [] {
            decode_probe_output(
                Probe().add_names().add_world().add_world().add_failure("_______\r\nERROR in\r\n  oBat"),
                {5});
        },
        ThrowsMessage<GameError>(::testing::StrEq("on step 1, ERROR in oBat")));
}

TEST(DumpSource, RejectsJobThatEndsEarly) {
    EXPECT_THROW(decode_probe_output(Probe().add_names().add_world().add_empty_report(ReportType::done), {1}),
                 GameProcessError);
}

TEST(DumpSource, RejectsTruncatedOutput) {
    EXPECT_THROW(decode_probe_output(Probe().add_names().add_world()), GameProcessError);
}

TEST(DumpSource, AssignsDrawCallsToTheirStep) {
    Probe probe;
    probe.add_names().add_draw_call(DrawCallType::target, {1}).add_draw_call(DrawCallType::clear, {0, 1});
    probe.add_draw_call(DrawCallType::view, {8, 0, 320, 240});
    probe.add_draw_call(DrawCallType::tile, {0, 0, 16, 16, 32, 48, 1, 1, 0xFFFFFF, 1}, 0);
    probe.add_draw_call(DrawCallType::view, {0, 0, 320, 240}).add_world();
    probe.add_draw_call(DrawCallType::sprite, {0, 4.5, 6, 1, 1, 0, 0xFFFFFF, 1}, 0);
    probe.add_draw_call(DrawCallType::text, {2, 1, 2, 0xFFFFFF, 1}, -1, "123456789");
    probe.add_world().add_empty_report(ReportType::done);
    const Deltas run = decode_probe_output(probe, {1, {.has_draw_calls = true}});
    EXPECT_THAT(
        testing::format_draw_calls(run.at(0)),
        ElementsAre("clear", "view x=8 y=0", "tile bgCave left=0 top=0 width=16 height=16 x=32 y=48"));
    EXPECT_THAT(
        testing::format_draw_calls(run.at(1)),
        ElementsAre("sprite sRock frame=0 x=4.5 y=6", "text small x=1 y=2 length=9 crc32=0xCBF43926"));
}

TEST(DumpSource, NamesTheStepOfAnInexpressibleDrawCall) {
    Probe probe;
    probe.add_names().add_world().add_draw_call(DrawCallType::circle, {1, 2, 3, 0, 1, 1}).add_world();
    EXPECT_THAT([&] { decode_probe_output(probe, {1, {.has_draw_calls = true}}); },
                ThrowsMessage<GameError>(::testing::StartsWith(
                    "on step 0, a trace cannot hold a draw call with an outline: circle")));
}

}  // namespace
}  // namespace plumbline
