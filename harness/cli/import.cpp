#include "formats/import/import.hpp"

#include <print>

#include "cli/commands.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

class ImportCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            .name = "import",
            .summary = "Create a scenario from an editor level, a replay or a wiki clip spec",
            .options =
                {{.names = "FILE", .target = &file_, .help = "A .lvl, .txt or .toml file", .required = true},
                 {.names = "-o,--output",
                  .target = &output_,
                  .help = "Output file (default: standard output)",
                  .value_name = "SCENARIO"},
                 {.names = "-f,--force", .target = &force_, .help = "Replace any file that -o names"}},
            .examples = "Example:\n  plumbline import levels/pit.lvl -o scenarios/pit.json"};
    }

    ExitStatus run() override {
        if (is_same_file(output_, file_))
            throw InputError(output_, "", "is the file to import; choose another -o");
        const auto [scenario, notes] = import_file(file_);
        if (output_.empty() || is_standard_output(output_)) {
            std::print("{}", format_scenario(scenario));
        } else {
            write_scenario(output_, scenario, get_replaceable_kind(scenario));
            std::print("Wrote {}: {}, {}, {}\n", sanitize_line(output_.string()),
                       format_count(scenario.step_count, "step"),
                       scenario.boot ? format_count(std::ssize(scenario.events), "event")
                                     : format_count(std::ssize(scenario.inputs), "input"),
                       format_count(std::ssize(scenario.expect), "fact"));
        }
        for (const std::string& note : notes) {
            std::print(stderr, "{}: {}\n", sanitize_line(file_.string()), sanitize_line(note));
        }
        return ExitStatus::ok;
    }

private:
    OutputSignature get_replaceable_kind(const Scenario& scenario) const {
        if (force_) return OutputSignature::make_wildcard();
        OutputSignature kind = get_same_origin_kind(scenario);
        kind.hint = "choose another name, or give --force";
        return kind;
    }

    std::filesystem::path file_, output_;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_import_command() { return std::make_unique<ImportCommand>(); }

}  // namespace plumbline
