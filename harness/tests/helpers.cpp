#include "tests/helpers.hpp"

#include <algorithm>
#include <chrono>
#include <format>

#include "formats/trace/trace_file.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace plumbline::testing {

std::filesystem::path get_source_path(const std::filesystem::path& relative_path) {
    return PLUMBLINE_SOURCE_DIR / relative_path;
}

std::string capture_input_error(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string replace_first(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string make_trace_text(std::string_view start, const std::vector<std::string>& steps) {
    std::string text = std::format(
        "{{'format':'plumbline-trace/1','source':{{'kind':'original'}},\n'start':{{{}}},\n'steps':[\n",
        start);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        text += std::format("{}{{'step':{}{}{}}}", step == 0 ? "" : ",\n", step,
                            steps[step].empty() ? "" : ",", steps[step]);
    }
    std::ranges::replace(text, '\'', '"');
    return text + "\n]}\n";
}

Deltas read_deltas(std::string_view text) {
    const TemporaryDirectory directory;
    write_file(directory / "trace.json", text);
    TraceReader reader(directory / "trace.json");
    return collect_deltas(reader);
}

std::vector<std::string> format_draw_calls(const Delta& delta) {
    if (!delta.draw_calls) throw std::logic_error("the delta has no draw calls");
    std::vector<std::string> texts;
    for (const TracedDrawCall& call : *delta.draw_calls) texts.push_back(format_draw_call(call));
    return texts;
}

ProcessResult run_plumbline(const std::vector<std::string>& arguments,
                            const std::filesystem::path& working_directory) {
    constexpr std::chrono::minutes timeout(30);
    const TemporaryDirectory output_directory;
    ProcessOptions options{.arguments = arguments,
                           .working_directory = working_directory,
                           .environment = {{"GITHUB_ACTIONS", ""}, {"GITHUB_STEP_SUMMARY", ""}},
                           .log_path = output_directory / "err",
                           .uses_pipes = true};
    options.arguments.insert(options.arguments.begin(), PLUMBLINE_PROGRAM);
    ChildProcess program(options);
    program.close_input();
    ProcessResult result;
    while (program.read(result.out, timeout)) {
    }
    result.status = program.wait_for_exit(timeout).value_or(-1);
    result.err = read_file(options.log_path);
    return result;
}

}  // namespace plumbline::testing
