// Draw calls in traces: their encoding, their conversions, and their normalisation.

#include <gmock/gmock.h>

#include <format>

#include "formats/trace/draw_call_conversion.hpp"
#include "formats/trace/draw_call_scope.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/catalogue_names.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

DrawCalls make_call_of_each_type() {
    return {SetTarget{Surface::darkness},
            SetView{-1, 2},
            SetBlendMode{BlendMode::multiply},
            ClearTarget{3},
            DrawBackground{Background::bgSky, false},
            DrawTile{Background::bgTrees, 1, 2, 3, 4, 5, 6},
            DrawSprite{parse_sprite_name("sBatLeft"), 1, 2.5, 3, -1, 2, 90, 0xFF, 0.25},
            DrawRectangle{1, 2, 3, 4, 5, 0.5},
            DrawCircle{1, 2, 3, 4, 0.5},
            DrawText{Font::small, 1, 2, Text::concatenate("1234", 56789), 3, 0.5},
            DrawSurface{Surface::pause}};
}

Delta make_drawing_delta(const DrawCalls& calls) {
    Delta delta;
    delta.draw_calls = trace_draw_calls(calls);
    return delta;
}

std::string write_trace_text(const Deltas& run) {
    std::string text;
    MemorySource source(run);
    write_trace_to_sink([&](std::string_view chunk) { text += chunk; }, {}, source);
    return text;
}

/// Returns the draw calls of a `.jsonl` frame that lists `calls`.
std::vector<std::string> convert_port_calls(const std::vector<std::string>& calls) {
    const TemporaryDirectory directory;
    write_file(directory / "a.jsonl",
               std::format(R"({{"frame":241,"seed":0,"draw_calls":{}}})", to_json_string_array(calls)));
    return format_draw_calls(collect_deltas(*open_trace(directory / "a.jsonl")).at(1));
}

TEST(DrawCallFormat, ConversionRoundTripsEveryType) {
    const DrawCalls calls = make_call_of_each_type();
    ASSERT_EQ(calls.size(), std::variant_size_v<DrawCall>);
    EXPECT_TRUE(restore_draw_calls(trace_draw_calls(calls)) == calls);
}

TEST(DrawCallFormat, RestoringRejectsWhatTheEngineLacks) {
    const auto restore = [](DrawCallType type, std::string_view name, double number) {
        return capture_input_error([&] { restore_draw_calls({{type, Name(name), {number}}}); });
    };
    EXPECT_THAT(restore(DrawCallType::sprite, "sMine", 0), HasSubstr("unknown sprite"));
    EXPECT_THAT(restore(DrawCallType::target, "screen", 0), HasSubstr("unknown name"));
    EXPECT_THAT(restore(DrawCallType::view, "", 1e10), HasSubstr("x must be a 32-bit whole number"));
}

TEST(DrawCallFormat, WritesEachStepAsAnEditOfThePreviousStep) {
    Deltas run(6, make_drawing_delta(make_call_of_each_type()));
    DrawCalls changed = make_call_of_each_type();
    changed[6] = DrawSprite{parse_sprite_name("sBatLeft"), 2, -0.0, 3, -1};
    run[2].draw_calls = trace_draw_calls(changed);
    run[3].draw_calls.emplace();
    run[4].draw_calls.reset();
    const std::string text = write_trace_text(run);
    EXPECT_THAT(text, HasSubstr(R"(["text","small",1,2,9,3421780262,3,0.5])"));
    EXPECT_THAT(text, HasSubstr(R"({"step":0},
{"step":1,"draw_calls":[[0,6],["sprite","sBatLeft",2,0,3,-1],[7,4]]},
{"step":2,"draw_calls":[]},
{"step":3,"draw_calls":null},)"));
    EXPECT_TRUE(read_deltas(text) == run);
}

TEST(DrawCallFormat, ANumberNamedDrawCallsIsAWorldField) {
    const Delta start = read_deltas(make_trace_text("'draw_calls':3", {})).at(0);
    EXPECT_EQ(start.world.size(), 1U);
    EXPECT_FALSE(start.draw_calls);
}

TEST(DrawCallFormat, RejectsMalformedCalls) {
    for (const auto& [calls, message] : std::vector<std::pair<std::string, std::string>>{
             {"[[0,2]]", "in step 0, [0, 2] in \"draw_calls\" is not a range of the previous step's 1 call"},
             {"[[-1,1]]", "is not a range"},
             {"[[0.5,0]]", "is not a range"},
             {"[[0]]", "must be [FIRST, COUNT]"},
             {"['clear']", "must be [FIRST, COUNT]"},
             {"[['clear',true]]", "must be [FIRST, COUNT]"},
             {"[['sprit']]", "unknown type of draw call \"sprit\""},
             {"[['view',1]]", "must be [\"view\", x, y]"},
             {"[['view',1,2,3]]", "must be [\"view\", x, y]"},
             {"[['target']]", "must be [\"target\", NAME]"},
             {"[],'draw_calls':[]", "is given twice"}}) {
        const std::string text = make_trace_text("'draw_calls':[['clear']]", {"'draw_calls':" + calls});
        EXPECT_THAT(capture_input_error([&] { read_deltas(text); }), HasSubstr(message)) << calls;
    }
}

TEST(DrawCallFormat, LimitsTheGrowthOfRepeatedCalls) {
    std::vector<std::string> steps;
    for (int count = 1; count < 1'000'000; count *= 2)
        steps.push_back(std::format("'draw_calls':[[0,{0}],[0,{0}]]", count));
    EXPECT_THAT(capture_input_error([&] { read_deltas(make_trace_text("'draw_calls':[['clear']]", steps)); }),
                HasSubstr("more than 100,000 draw calls"));
}

TEST(DrawCallFormat, ScopeFollowsTheRoomsThatATraceRecords) {
    const auto count_kept_calls = [](bool is_from_boot) {
        DrawCallScope scope(is_from_boot);
        std::vector<std::size_t> counts;
        for (const std::string_view room :
             {"start", "same", "rTransition1", "same", "rLevel", "rLevel", ""}) {
            Delta delta = make_drawing_delta(
                {SetView{}, SetTarget{Surface::scene}, ClearTarget{}, ClearTarget{}, SetView{}});
            if (room.empty() || room.starts_with('r')) delta.world = {{world_id, fields::room, Name(room)}};
            scope.restrict_calls(delta);
            counts.push_back(format_draw_calls(delta).size());
        }
        return counts;
    };
    EXPECT_THAT(count_kept_calls(false), ElementsAre(2, 5, 3, 0, 2, 5, 0));
    EXPECT_THAT(count_kept_calls(true), ElementsAre(2, 5, 5, 5, 5, 5, 0));
}

TEST(PortDrawCalls, DropsOnlyWhatCannotAffectPixels) {
    EXPECT_THAT(
        convert_port_calls({"target -1", "blend 2 1", "surface 1 0.0 0.0 3.0 3.0 16777215 1.0", "present",
                            "surface_create 0 320 240", "target 2", "view 16 0 320 240 0 0 960 720",
                            "sprite 12 0 -500.0 -0.0 1.0 1.0 0.0 255 1.0", "view 0 0 960 720 0 0 960 720",
                            "resize 960 720"}),
        ElementsAre("target window", "blend replace", "surface scene", "target darkness", "view x=16 y=0",
                    "sprite sStandLeft frame=0 x=-500 y=0 color=0x0000FF"));
}

TEST(PortDrawCalls, OmitsTheCallsOfARoomChangeAfterASkippedFrame) {
    const auto has_calls = [](int last_frame) {
        const TemporaryDirectory directory;
        write_file(directory / "a.jsonl", std::format(R"({{"frame":241,"room_name":"rLevel","draw_calls":[]}}
{{"frame":{},"room_name":"rTransition1","draw_calls":[]}})",
                                                      last_frame));
        return collect_deltas(*open_trace(directory / "a.jsonl")).back().draw_calls.has_value();
    };
    EXPECT_TRUE(has_calls(242));
    EXPECT_FALSE(has_calls(243));
}

TEST(PortDrawCalls, KeepsATileWithOnePixelInTheView) {
    const auto is_kept = [](int x, int y) {
        return convert_port_calls({"view 100 200 320 240 0 0 320 240",
                                   std::format("tile 27 0 0 16 32 {} {} 1.0 1.0 16777215 1.0", x, y)})
                   .size() == 2;
    };
    EXPECT_TRUE(is_kept(85, 169) && is_kept(419, 439));
    EXPECT_FALSE(is_kept(84, 169) || is_kept(85, 168) || is_kept(420, 439) || is_kept(419, 440));
}

TEST(PortDrawCalls, DigestsTextAsLatin1Bytes) {
    const TextDigest digest = compute_text_digest("a \"\xE9\"");
    EXPECT_THAT(convert_port_calls({R"(text 1 8.0 9.0 "a \"\u00e9\"" 16777215 1.0)"}),
                ElementsAre(std::format("text large x=8 y=9 length=5 crc32=0x{:08X}", digest.crc32)));
    EXPECT_THAT(convert_port_calls({}), IsEmpty());
}

TEST(PortDrawCalls, NamesEachInexpressibleCall) {
    for (const auto& [call, message] : std::vector<std::pair<std::string, std::string>>{
             {"line 0.0 0.0 1.0 1.0 0 1.0", "has a type that a trace cannot hold"},
             {"rectangle 0.0 0.0 1.0 1.0 0 1.0 true", "an outline: rectangle"},
             {"circle NaN 0.0 1.0 0 1.0 false", "not finite"},
             {"clear 0 0.5", "a translucent colour"},
             {"blend 5 2", "unknown factors"},
             {"target 3", "an unknown id"},
             {"text -1 0.0 0.0 \"a\" 0 1.0", "an unknown id"},
             {"text 1 0.0 0.0 a 0 1.0", "has no text in quotes"},
             {"view 0 0 640 480 0 0 640 480", "a size other than 320 by 240"},
             {"background 27 1.0 0.0 true true 1.0 1.0 16777215 1.0", "a position"},
             {"background 27 0.0 0.0 true false 1.0 1.0 16777215 1.0", "tiling in one direction"},
             {"tile 27 0 0 16 16 0.0 0.0 2.0 1.0 16777215 1.0", "a scale"},
             {"surface 1 0.0 0.0 1.0 1.0 16777215 0.5", "a colour or an alpha"},
             {"sprite 99999 0 0.0 0.0 1.0 1.0 0.0 0 1.0", "an image that the game does not have"},
             {"target", "a missing or invalid number"},
             {"target 1 2", "too many arguments"}}) {
        EXPECT_THAT(capture_input_error([&] { convert_port_calls({call}); }), HasSubstr(message)) << call;
    }
}

}  // namespace
}  // namespace plumbline::testing
