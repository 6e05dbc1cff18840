#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/trace/delta.hpp"

namespace plumbline::testing {

/// Returns the absolute path of `relative_path`, such as "golden/tree/climb.json", in the source tree.
std::filesystem::path get_source_path(const std::filesystem::path& relative_path);

/// Returns the message of the `InputError` that `action` throws, or "no error".
std::string capture_input_error(const std::function<void()>& action);

/// Replaces the first occurrence of `from` in `text` with `to`. Throws if there is no occurrence.
std::string replace_first(std::string text, std::string_view from, std::string_view to);

/// Builds a trace from the JSON members of its start and of each step. Single quotes become double quotes.
std::string make_trace_text(std::string_view start, const std::vector<std::string>& steps);

/// Parses `text` as a trace file, and returns its deltas.
Deltas read_deltas(std::string_view text);

/// Returns each draw call of `delta` as text. Throws if `delta` has no list of draw calls.
std::vector<std::string> format_draw_calls(const Delta& delta);

struct ProcessResult {
    int status = 0;
    std::string out, err;
};

/// Runs the built program in `working_directory`, and captures its exit status and both output streams.
ProcessResult run_plumbline(const std::vector<std::string>& arguments,
                            const std::filesystem::path& working_directory = get_source_path(""));

}  // namespace plumbline::testing
