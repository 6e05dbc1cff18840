#include <gmock/gmock.h>

#include <cmath>
#include <format>
#include <map>
#include <sstream>

#include "formats/trace/replay.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr const char* felled_tree_golden = "golden/tree/felled-living.json";

std::string format_port_instance(const Record& record) {
    const auto format_field = [&](std::string_view field) { return record[Name(field)].to_json(); };
    const bool has_variables = record.get_object() == Name("oPlayer1");
    return std::format(R"({{"id":{},"object":{},"x":{},"y":{},"sprite":{},"image_index":{}{}}})",
                       100'001 + 3 * record.get_id(), format_field("object"), format_field("x"),
                       format_field("y"), format_field("sprite"), format_field("frame"),
                       has_variables
                           ? std::format(R"(,"vars":{{"xVel":{},"dead":false,"active":7,"message":"hi"}})",
                                         format_field("xVel"))
                           : "");
}

/// Formats `state` as the port does: newest instance first, with other ids, and with data that traces omit.
std::string format_frame_members(const TraceState& state) {
    std::vector<std::string> active{R"({"id":100000,"object":"oGame","x":0,"y":0,"sprite":null})"}, inactive;
    for (const Record* record : state.list_instances()) {
        ((*record)[fields::active] == Value(1.0) ? active : inactive)
            .push_back(format_port_instance(*record));
    }
    std::ranges::reverse(active);
    const auto format_field = [&](std::string_view field) {
        return state.get_world()[Name(field)].to_json();
    };
    const auto seed =
        static_cast<std::uint32_t>(static_cast<std::int32_t>(state.get_world()[fields::rng].get_number()));
    return std::format(R"("seed":{},"instances":[{}],"deactivated":[{}],)"
                       R"("globals":{{"plife":{},"bombs":{},"kills":0}},"builtins":{{"view_xview[0]":{}}})",
                       seed, join_text(active, ","), join_text(inactive, ","), format_field("life"),
                       format_field("bombs"), format_field("view_x"));
}

/// Returns the golden in the port's format, starting at `first_step`.
std::string format_port_trace(int first_step, int first_frame = staged_clip_frame) {
    static const std::map<int, std::string> members_by_step = [] {
        std::map<int, std::string> members;
        TraceReader reader(get_source_path(felled_tree_golden));
        for (Replay replay(reader); replay.advance();)
            members[replay.get_step()] = format_frame_members(replay.get_state());
        return members;
    }();
    std::string text = "{\"format\":\"port-trace\"}\n";
    for (const auto& [step, members] : members_by_step) {
        if (step >= first_step) text += std::format("{{\"frame\":{},{}}}\r\n", first_frame + step, members);
    }
    return text;
}

/// `format_frame_members` writes only some fields, so this compares only shared fields.
ProcessResult diff_port_trace(const std::string& text, const std::string& option = "--first-frame=241") {
    const TemporaryDirectory directory;
    write_file(directory / "port.jsonl", text);
    return run_plumbline(
        {"diff", get_source_path(felled_tree_golden).string(), "port.jsonl", "--shared-fields", option},
        directory.get_path());
}

TEST(PortTrace, MatchesGoldenOnSharedFields) {
    const std::string menu = R"({"frame":3,"instances":[{"id":5,"object":"oTitle"}]})";
    const ProcessResult result =
        diff_port_trace(replace_first(format_port_trace(start_step), "\n", "\n" + menu + "\n"));
    EXPECT_EQ(result.status, 0) << result.out;
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, HasSubstr("Left out: "));
}

TEST(PortTrace, ReportsDifferenceWithTraceFieldAndStep) {
    std::string text = format_port_trace(start_step);
    text.replace(text.find("\"plife\":4", text.find("{\"frame\":251,")), 9, "\"plife\":3");
    const ProcessResult result = diff_port_trace(text);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, HasSubstr("step 10: life"));
}

TEST(PortTrace, LateStartRequiresSparse) {
    for (const int first_step : {0, 200}) {
        EXPECT_EQ(diff_port_trace(format_port_trace(first_step)).status, 1);
        const ProcessResult result = diff_port_trace(format_port_trace(first_step), "--sparse");
        EXPECT_EQ(result.status, 0) << result.out;
        EXPECT_EQ(result.err, "");
        EXPECT_THAT(result.out, HasSubstr(std::format("all before step {}", first_step)));
    }
}

/// Returns the port's trace with each frame's line replaced by `transform(step, line)`.
std::string transform_port_frames(const std::function<std::string(int, std::string)>& transform) {
    std::istringstream lines(format_port_trace(start_step));
    std::string text, line;
    std::getline(lines, line);
    for (int step = start_step; std::getline(lines, line); ++step) text += transform(step, line) + '\n';
    return text;
}

std::string erase_between(std::string line, std::string_view start_marker, std::string_view end_marker) {
    const std::size_t start = line.find(start_marker);
    return line.erase(start, line.find(end_marker, start) - start);
}

TEST(PortTrace, OmittedFramesAndListsRequireSparse) {
    const std::string sparse = transform_port_frames([](int step, const std::string& line) {
        if (step % 10 == 9) return erase_between(line, "\"deactivated\"", "\"globals\"");
        return step % 10 == 0 ? std::format(R"({{"frame":{},"seed":null}})", staged_clip_frame + step) : "";
    });
    EXPECT_EQ(diff_port_trace(sparse).status, 1);
    const ProcessResult result = diff_port_trace(sparse, "--sparse");
    EXPECT_EQ(result.status, 0) << result.out;
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, AllOf(HasSubstr("steps that a trace skips"), HasSubstr("deactivated instances")));
    const std::size_t frame_offset = sparse.find("{\"frame\":440,");
    const std::string modified_suffix =
        replace_first(sparse.substr(frame_offset), R"("oPlayer1","x":)", R"("oPlayer1","x":9)");
    EXPECT_EQ(diff_port_trace(sparse.substr(0, frame_offset) + modified_suffix, "--sparse").status, 1);
}

TEST(PortTrace, AppliesHeaderFilterToBothSides) {
    const std::string text = transform_port_frames([](int /*step*/, const std::string& line) {
        return replace_first(line, R"("oPlayer1","x":)", R"("oPlayer1","x":9)");
    });
    EXPECT_EQ(diff_port_trace(text).status, 1);
    const auto get_status_with_filter = [&](std::string_view filter) {
        return diff_port_trace(std::format(R"({{"version":1,"filter":{{{}}}}})", filter) + '\n' + text)
            .status;
    };
    for (const char* filter : {R"("objects":["oTree"])", R"("ignore_objects":["oPlayer1"])",
                               R"("fields":["y","image_index"])", R"("ignore_fields":["x"])"})
        EXPECT_EQ(get_status_with_filter(filter), 0) << filter;
    EXPECT_EQ(get_status_with_filter(R"("objects":["oPlayer1"])"), 1);
}

TEST(PortTrace, ParsesQuotedNonFiniteNumbers) {
    const TemporaryDirectory directory;
    write_file(directory / "a.jsonl", R"({"frame":240,"globals":{"plife":"NaN","money":{"real":"-inf"}}})");
    const Deltas deltas = collect_deltas(*open_trace(directory / "a.jsonl"));
    EXPECT_TRUE(std::isnan(deltas.at(0).world.at(0).value.get_number()));
    EXPECT_EQ(deltas.at(0).world.at(1).value, Value(-HUGE_VAL));
}

TEST(PortTrace, AcceptsCustomFirstFrame) {
    EXPECT_EQ(diff_port_trace(format_port_trace(start_step, 1), "--first-frame=1").status, 0);
}

TEST(PortTrace, ReportsEachErrorWithLineNumber) {
    const auto get_error = [](const std::string& text) {
        const TemporaryDirectory directory;
        write_file(directory / "port.jsonl.gz", text);
        return capture_input_error([&] { collect_deltas(*open_trace(directory / "port.jsonl.gz")); });
    };
    const std::string start = "{\"frame\":240,\"instances\":[]}\n";
    EXPECT_THAT(get_error(start + start), HasSubstr("frame 240 follows frame 240"));
    EXPECT_THAT(get_error(R"({"format":"f","version":2})"), HasSubstr("version 2"));
    EXPECT_THAT(get_error(R"({"format":"f","game":"spelunky-hd"})"), HasSubstr("a trace of \"spelunky-hd\""));
    EXPECT_THAT(get_error(R"({"filter":{"object":[]}})"), HasSubstr("did you mean \"objects\"?"));
    EXPECT_THAT(get_error(start + R"({"seed":1})"), HasSubstr("needs \"frame\""));
    EXPECT_THAT(get_error(start + R"({"frame":241,"instances":[{"id":1}]})"), HasSubstr("line 2"));
    EXPECT_THAT(get_error(start + R"({"frame":241,"instances":[)"), HasSubstr("line 2"));
    EXPECT_THAT(get_error(R"({"frame":240,"seed":"x","instances":[]})"),
                HasSubstr("\"seed\" must be a number"));
    EXPECT_THAT(get_error(R"({"frame":240,"instances":[{"id":1,"object":"oBat"},{"id":1,"object":"oBat"}]})"),
                HasSubstr("instance 1 twice"));
    for (const std::string token : {"NaN", "nan", "-nan", "Infinity", "-Infinity", "inf"}) {
        EXPECT_THAT(get_error(std::format(R"({}{{"frame":241,"globals":{{"plife": {} }}}})", start, token)),
                    AllOf(HasSubstr("line 2"), HasSubstr("\"plife\" is a bare " + token + ",")));
    }
    EXPECT_THAT(get_error(R"({"filter":{"fields":["yVel"]}})"), HasSubstr("write \"vars.yVel\""));
    EXPECT_THAT(get_error(R"({"frame":7,"instances":[]})"), HasSubstr("never reaches frame 241"));
}

}  // namespace
}  // namespace plumbline::testing
