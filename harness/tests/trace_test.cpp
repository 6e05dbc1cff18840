#include <gmock/gmock.h>

#include <format>

#include "formats/trace/json_stream.hpp"
#include "formats/trace/read_ahead.hpp"
#include "formats/trace/replay.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* bat_and_rock_start =
    "'rng':1,'spawn':[{'id':0,'object':'oBat','x':1,'y':2},{'id':1,'object':'oRock'}]";

std::string make_canonical_trace() {
    return make_trace_text(bat_and_rock_start,
                           {"'change':[{'id':0,'x':-0.0,'y':3}]", "'rng':2,'destroy':[0,1]"});
}

std::string get_trace_error(const std::string& text) {
    return capture_input_error([&] { read_deltas(text); });
}

std::string get_step_error(const std::string& step) {
    return get_trace_error(make_trace_text(bat_and_rock_start, {step}));
}

TEST(Trace, RoundTripsGoldenByteForByte) {
    for (const char* name : {"golden/tree/felled.json", "golden/jungle/200.json.gz"}) {
        TraceReader golden(get_source_path(name));
        std::string text;
        write_trace_to_sink([&](std::string_view chunk) { text += chunk; }, golden.get_provenance(), golden);
        EXPECT_TRUE(text == read_file(get_source_path(name))) << name;
    }
}

TEST(Trace, IgnoresWhitespaceAndKeyOrder) {
    const std::string reformatted_trace =
        "\xEF\xBB\xBF { \"steps\" : [\r\n"
        R"({"change": [{"y": 30e-1, "\u0078": -0, "id": 0.0}], "spawn": [], "step": 0},
           {"destroy": [1, 0], "step": 1, "rng": 2.0} ],
           "note": {"any": ["thing \" ] \\", null]},
           "start": {"spawn": [{"object": "oRock", "id": 1}, {"y": 2, "x": 1, "object": "oBat", "id": 0}], "rng": 1},
           "format": "plumbline-trace/1" } )";
    EXPECT_EQ(read_deltas(reformatted_trace), read_deltas(make_canonical_trace()));
}

TEST(Trace, AcceptsAnyLineBreaksInSteps) {
    const std::vector<std::pair<std::string, std::string>> line_break_edits{
        {",\n{\"step\":1", ",{\"step\":1"}, {"3}]", "3}\n]"}, {"3}]", "3}]\n"}, {"\n]}", "]}"}};
    for (const auto& [from, to] : line_break_edits) {
        ASSERT_THAT(make_canonical_trace(), HasSubstr(from));
        EXPECT_EQ(read_deltas(replace_first(make_canonical_trace(), from, to)),
                  read_deltas(make_canonical_trace()))
            << to;
    }
    EXPECT_THAT(get_trace_error(replace_first(make_canonical_trace(), "3}]}", "3}]}}")),
                HasSubstr("expected a comma or ]"));
}

TEST(Trace, AcceptsSourceAsLastKey) {
    const TemporaryDirectory directory;
    write_file(directory / "a.json",
               R"({"format":"plumbline-trace/1","start":{},"steps":[],"source":{"n":1,"kind":"port"}})");
    TraceReader reader(directory / "a.json");
    collect_deltas(reader);
    EXPECT_EQ(reader.get_provenance()["kind"], "port");
}

TEST(Trace, RejectsTruncationAtEveryOffset) {
    for (std::size_t length = 0; length < make_canonical_trace().size() - 1; ++length) {
        EXPECT_THAT(get_trace_error(make_canonical_trace().substr(0, length)), HasSubstr("trace.json: "))
            << length;
    }
}

TEST(Trace, ReportsLineAndStepOfError) {
    EXPECT_THAT(get_step_error("'change':[{'id':0,'x':NaN}]"),
                HasSubstr("line 4, column 33: in step 0, \"x\" must be a number, not NaN"));
}

TEST(Trace, RejectsInconsistentDeltas) {
    EXPECT_THAT(get_step_error("'change':[{'id':7,'x':1}]"),
                HasSubstr("instance 7 changes, but is not alive"));
    EXPECT_THAT(get_step_error("'destroy':[1,1]"), HasSubstr("instance 1 is destroyed, but is not alive"));
    EXPECT_THAT(get_step_error("'spawn':[{'id':1,'object':'oBat'}]"), HasSubstr("already alive"));
    EXPECT_THAT(get_step_error("'spawn':[{'id':2,'x':0}]"), HasSubstr("has no \"object\""));
    EXPECT_THAT(get_step_error("'change':[{'id':0,'x':1},{'id':0,'x':2}]"),
                HasSubstr("\"x\" is given twice"));
    EXPECT_THAT(get_trace_error(replace_first(make_canonical_trace(), "\"step\":1", "\"step\":2")),
                HasSubstr("\"step\" must be 1"));
}

TEST(Trace, RejectsValuesOfWrongType) {
    EXPECT_THAT(get_step_error("'change':[{'id':0,'dead':true}]"), HasSubstr("\"dead\" must be a number"));
    EXPECT_THAT(get_step_error("'change':[{'id':0,'sprite':4}]"), HasSubstr("must be a name in quotes"));
    EXPECT_THAT(get_step_error("'destroy':[-1]"), HasSubstr("must be a whole number"));
    EXPECT_THAT(get_step_error("'rng':1 'life':2"),
                HasSubstr("line 4, column 19: in step 0, malformed JSON"));
}

TEST(Trace, RejectsOtherDocuments) {
    EXPECT_THAT(get_trace_error(read_file(get_source_path("scenarios/tree/climb.json"))),
                HasSubstr("plumbline-scenario/1"));
    EXPECT_THAT(get_trace_error(R"({"format":"plumbline-trace/1","steps":[]})"), HasSubstr("no \"start\""));
    EXPECT_THAT(get_trace_error(make_canonical_trace() + make_canonical_trace()),
                HasSubstr("expected nothing after"));
}

TEST(Trace, RejectsInputOverLimits) {
    EXPECT_THAT(get_step_error("'a':" + std::string(100'000, '[')), HasSubstr("nested over 32 deep"));
    EXPECT_THAT(get_step_error("'a':'" + std::string(2000, 'a') + "'"), HasSubstr("over 1024 bytes"));
    EXPECT_THAT(get_step_error("'a':1" + std::string(std::size_t{17} << 20U, ' ')),
                HasSubstr("limit of 16 MiB"));
}

TEST(JsonStream, FindsValueEndWithNestedQuotesAndBrackets) {
    const TemporaryDirectory directory;
    for (const char* inner_text :
         {R"("]}]}]}]}]}")", R"("a\"}]\\")", R"([[[{"[[[[[[[[":[]}]]])", R"({},{},{},{},[],[])"}) {
        for (std::size_t padding_length = 0; padding_length < 16; ++padding_length) {
            const std::string padding(padding_length, ' ');
            const std::string value = std::format("[[[{}{}{}]]]", padding, inner_text, padding);
            write_file(directory / "a.json", value + R"(,["and what follows"]]]])");
            EXPECT_EQ(JsonStream(directory / "a.json").read_value(), value);
        }
    }
}

TEST(Replay, ReturnsPastValues) {
    const Deltas deltas = read_deltas(make_canonical_trace());
    MemorySource source(deltas);
    Replay replay(source);
    while (replay.advance()) {
    }
    EXPECT_EQ(replay.get_step(), 1);
    EXPECT_EQ(replay.get_past_value(0, fields::y, 0), Value());
    EXPECT_EQ(replay.get_past_value(0, fields::y, 1), Value(3.0));
    EXPECT_EQ(replay.get_past_value(0, fields::y, 2), Value(2.0));
    EXPECT_EQ(replay.compute_previous_state().get_instance_count(), 2);
}

TEST(Replay, CopiesSharedHistoryAtFirstDifferentDelta) {
    const Deltas owner_deltas = read_deltas(make_canonical_trace()),
                 sharing_deltas = read_deltas(replace_first(make_canonical_trace(), "[0,1]", "[1]"));
    MemorySource owner_source(owner_deltas), sharing_source(sharing_deltas);
    Replay state_owner(owner_source), replay(sharing_source);
    replay.share_state_with(state_owner);
    while (state_owner.advance() && replay.advance())
        EXPECT_EQ(replay.is_sharing_state(), replay.get_step() < 1);
    EXPECT_EQ(replay.get_state().get_instance_count(), 1);
    EXPECT_EQ(replay.get_past_value(0, fields::y, 0), Value(3.0));
    EXPECT_EQ(replay.get_past_value(0, fields::y, 2), Value(2.0));
}

TEST(ReadAheadSource, BoundsReadAheadWhenConsumerStops) {
    struct InfiniteSource : DeltaSource {
        int step_count = 0;
        bool next(Delta& /*delta*/) override { return ++step_count > 0; }
    } source;
    Delta delta;
    EXPECT_TRUE(ReadAheadSource(source).next(delta));
    EXPECT_LT(source.step_count, 100'000);
}

TEST(ReadAheadSource, YieldsAllStepsBeforeError) {
    const TemporaryDirectory directory;
    write_file(
        directory / "cut.json",
        replace_first(make_trace_text(bat_and_rock_start, std::vector<std::string>(20'000)), "\n]}", ""));
    TraceReader reader(directory / "cut.json");
    ReadAheadSource read_ahead(reader);
    Replay replay(read_ahead);
    EXPECT_THROW(while (replay.advance()){}, InputError);
    EXPECT_EQ(replay.get_step(), 19'999);
}

}  // namespace
}  // namespace plumbline::testing
