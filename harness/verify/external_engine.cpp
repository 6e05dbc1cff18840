#include "verify/external_engine.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "compare/name_map.hpp"
#include "formats/import/import.hpp"
#include "formats/import/replay_writer.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/line_endings.hpp"
#include "support/process.hpp"
#include "support/system/system.hpp"
#include "support/text.hpp"
#include "verify/export.hpp"
#include "verify/output_tail.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

using Fault = ExternalRun::Fault;

constexpr std::string_view export_placeholder = "{export}";
constexpr std::string_view replay_placeholder = "{replay}";
constexpr std::string_view trace_placeholder = "{trace}";

struct Placeholder {
    std::string_view token;
    fs::path ExternalEngine::PlaceholderPaths::* file;
};
constexpr std::array<Placeholder, 4> placeholders{
    {{"{scenario}", &ExternalEngine::PlaceholderPaths::scenario_file},
     {export_placeholder, &ExternalEngine::PlaceholderPaths::export_file},
     {replay_placeholder, &ExternalEngine::PlaceholderPaths::replay_file},
     {trace_placeholder, &ExternalEngine::PlaceholderPaths::trace_file}}};

std::vector<std::string> split_command_line(std::string_view command) {
    std::vector<std::string> words;
    bool is_in_word = false;
    char quote = 0;
    for (std::size_t index = 0; index < command.size(); ++index) {
        const char character = command[index];
        if (quote == 0 && (character == ' ' || character == '\t' || character == '\n')) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) words.emplace_back();
        const std::string_view next_character = command.substr(index + 1, 1);
        // On Windows, a backslash is the path separator.
        if (!is_windows && character == '\\' && !next_character.empty() &&
            (quote == 0 || (quote == '"' && (next_character == "\"" || next_character == "\\")))) {
            words.back() += command[++index];
        } else if (quote == 0 && (character == '"' || character == '\'')) {
            quote = character;
        } else if (quote != 0 && character == quote) {
            quote = 0;
        } else if (quote == 0 && std::string_view("|<>;&").contains(character)) {
            throw InputError(std::format(
                "--engine is not run by a shell, so the operator {} is not supported; quote it, or put the "
                "command in a script",
                character));
        } else {
            words.back() += character;
        }
    }
    if (quote != 0) throw InputError(std::format("--engine has an unterminated {} quote", quote));
    return words;
}

/// Reads a port's trace up to its first malformed data. The error is recorded as the port's fault, and is not
/// thrown as the user's bad input.
class FaultTolerantSource final : public DeltaSource {
public:
    /// `display_name` names the file in messages.
    FaultTolerantSource(const fs::path& trace, std::string display_name, int first_frame, FieldTypes types,
                        const ReferenceOpener& open_reference, std::optional<Fault>& fault)
        : trace_file_(trace), display_name_(std::move(display_name)), fault_(fault) {
        run_and_record_fault([&] {
            source_ = open_trace(trace, first_frame, types, open_reference);
            coverage_ = source_->get_coverage();
        });
    }

    bool next(Delta& delta) override {
        bool has_delta = false;
        if (source_) run_and_record_fault([&] { has_delta = source_->next(delta); });
        return has_delta;
    }
    SourceCoverage get_coverage() const override { return coverage_; }

private:
    template <typename Action>
    void run_and_record_fault(Action action) {
        try {
            action();
        } catch (const InputError& error) {
            source_.reset();
            if (fault_) return;
            const std::string description =
                replace_all(error.what(), sanitize_line(trace_file_.string()) + ": ", "");
            fault_ = {ExitStatus::mismatch, std::format("{} is unreadable: {}", display_name_, description),
                      "an unreadable trace"};
        }
    }

    const fs::path& trace_file_;
    std::string display_name_;
    std::optional<Fault>& fault_;
    std::unique_ptr<DeltaSource> source_;
    SourceCoverage coverage_;
};

Fault make_fault(ExitStatus status, std::string_view message, std::string_view cause,
                 const std::string& reason) {
    if (reason.empty()) return {status, std::string(message), std::string(cause)};
    return {status, std::format("{}: {}", message, reason),
            std::format("{}: {}", cause, mask_step_numbers(reason))};
}

std::optional<Fault> classify_exit(std::optional<int> status, std::optional<int> signal,
                                   const OutputTail& tail, double timeout_seconds) {
    if (status == 0) return std::nullopt;
    if (!status) {
        return Fault{ExitStatus::mismatch,
                     std::format("your engine timed out after {} s; --timeout allows longer",
                                 format_number(timeout_seconds)),
                     "timed out"};
    }
    if (status == static_cast<int>(ExitStatus::unmodelled)) {
        return make_fault(ExitStatus::unmodelled, "your engine stopped, not modelled", "not modelled",
                          tail.get_last_line());
    }
    const std::string termination = signal ? std::format("was ended by signal {}", *signal)
                                           : "exited with status " + format_exit_status(*status);
    return make_fault(ExitStatus::mismatch, "your engine " + termination, termination,
                      tail.find_error_line());
}

std::vector<fs::path> find_files_with_stem(const fs::path& stem,
                                           std::initializer_list<const char*> extensions) {
    std::vector<fs::path> files;
    for (const char* extension : extensions) {
        if (fs::path file = stem.string() + extension; fs::is_regular_file(file)) files.push_back(file);
    }
    return files;
}

/// The `scenario_sha256` in the `source` of `trace`, or an empty string.
std::string read_scenario_hash(const fs::path& trace) {
    try {
        TraceReader reader(trace, FieldTypes::any);
        Delta delta;
        // `source` may follow the steps.
        while (reader.next(delta) && reader.get_provenance().entries.empty()) {
        }
        return std::string(reader.get_provenance()[scenario_hash_key]);
    } catch (const InputError&) {
        return "";  // A .jsonl trace has no `source`, and the comparison reports a malformed trace.
    }
}

}  // namespace

ExternalEngine::ExternalEngine(std::string_view command, double timeout_seconds)
    : argument_templates_(split_command_line(command)),
      needs_export_(command.contains(export_placeholder)),
      needs_replay_(command.contains(replay_placeholder)),
      timeout_seconds_(timeout_seconds) {
    if (!command.contains(trace_placeholder)) {
        throw InputError(
            "--engine needs {trace}, the file that your program writes, as in 'myport {scenario} {trace}'");
    }
    const std::string& program = argument_templates_.front();
    if (!find_program(program)) {
        throw InputError(std::format(
            "--engine: {} is not a program that can be run; check its path, and that it is executable",
            quote_text(program)));
    }
    const bool is_valid_timeout = timeout_seconds > 0 && timeout_seconds <= 1e6;  // False for NaN.
    if (!is_valid_timeout) throw InputError("--timeout must be over 0 and at most 1000000 seconds");
}

std::vector<std::string> ExternalEngine::expand_arguments(const PlaceholderPaths& files) const {
    std::vector<std::string> expanded;
    for (std::string_view word : argument_templates_) {
        std::string& argument = expanded.emplace_back();
        while (!word.empty()) {
            const auto* placeholder = std::ranges::find_if(placeholders, [&](const Placeholder& candidate) {
                return word.starts_with(candidate.token);
            });
            const bool is_placeholder = placeholder != placeholders.end();
            argument += is_placeholder ? (files.*placeholder->file).string() : word.substr(0, 1);
            word.remove_prefix(is_placeholder ? placeholder->token.size() : 1);
        }
    }
    return expanded;
}

ExternalRun::ExternalRun(const ExternalEngine& engine, const fs::path& scenario, const PlayOptions& play)
    : ExternalRun(engine, read_scenario(scenario), play, {}) {}

ExternalRun::ExternalRun(const ExternalEngine& engine, const Scenario& scenario, const PlayOptions& play,
                         const fs::path& golden_directory) {
    const TemporaryDirectory& directory = directory_.emplace();
    const bool is_json = get_file_format(scenario.file) == FileFormat::json;
    const ExternalEngine::PlaceholderPaths files{
        is_json ? fs::absolute(scenario.file) : directory / "scenario.json", directory / "export.json",
        directory / "replay.txt", directory / "trace.json"};
    if (!is_json) write_scenario(files.scenario_file, scenario);
    if (engine.needs_export()) write_export(files.export_file, scenario, play, golden_directory);
    if (engine.needs_replay()) {
        const FormattedReplay replay = format_replay(scenario);
        write_file(files.replay_file, replay.text, OutputSignature::make_wildcard());
        replay_first_frame_ = replay.first_frame;
    }

    ChildProcess child({.arguments = engine.expand_arguments(files), .captures_output = true});
    const std::optional<int> status =
        child.wait_for_exit(ChildProcess::Seconds(engine.get_timeout_seconds()));
    // Replace the paths with their placeholders, so that one error has the same text in every scenario.
    std::string output = normalize_line_endings(child.get_output_tail());
    for (const auto& [token, file] : placeholders)
        output = replace_all(output, (files.*file).string(), token);
    const OutputTail tail(output);
    output_tail_ = tail.format_quoted_lines();
    fault_ = classify_exit(status, child.get_termination_signal(), tail, engine.get_timeout_seconds());
    if (const auto traces = find_files_with_stem(files.trace_file, {"", ".jsonl"}); !traces.empty())
        trace_file_ = traces.front();
    if (!fault_ && !trace_file_)
        fault_ = {ExitStatus::mismatch, "your engine wrote no trace at {trace}", "no trace"};
}

ExternalRun::ExternalRun(const fs::path& trace_directory, const fs::path& scenario)
    : trace_file_(find_port_trace(trace_directory, scenario)) {
    if (trace_file_) return;
    fault_ = {
        ExitStatus::mismatch,
        std::format("there is no trace at {}.json", (trace_directory / get_output_stem(scenario)).string()),
        "no trace"};
}

std::unique_ptr<DeltaSource> ExternalRun::open_trace(const CompareOptions& options, int first_frame,
                                                     const ReferenceOpener& open_reference) {
    if (!trace_file_) return std::make_unique<MemorySource>(std::span<const Delta>());
    if (first_frame == automatic_first_frame) first_frame = replay_first_frame_;
    const std::string display_name = directory_ ? "your engine's trace" : trace_file_->string();
    return apply_name_map(
        std::make_unique<FaultTolerantSource>(*trace_file_, display_name, first_frame,
                                              get_required_field_types(options), open_reference, fault_),
        options);
}

void ExternalRun::validate_scenario_hash(const Scenario& scenario) const {
    if (!trace_file_) return;
    if (const std::string hash = read_scenario_hash(*trace_file_);
        hash.empty() || hash == compute_scenario_hash(scenario))
        return;
    throw InputError(directory_ ? fs::path(trace_placeholder) : *trace_file_,
                     std::format("source.{}", scenario_hash_key),
                     "is not the hash of this scenario, so the trace is stale; write the trace again");
}

fs::path get_output_stem(const fs::path& scenario) {
    const fs::path name = get_scenario_name(scenario);
    return name.is_absolute() || *name.begin() == ".." ? name.filename() : name;
}

std::optional<fs::path> find_port_trace(const fs::path& trace_directory, const fs::path& scenario) {
    const auto files = find_files_with_stem(trace_directory / get_output_stem(scenario),
                                            {".json", ".json.gz", ".jsonl", ".jsonl.gz"});
    if (files.size() > 1) {
        throw InputError(
            files[0], "",
            sanitize_line(files[1].string()) + " is a trace of the same scenario; remove the stale one");
    }
    return files.empty() ? std::nullopt : std::optional(files.front());
}

}  // namespace plumbline
