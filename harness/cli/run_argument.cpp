#include "cli/run_argument.hpp"

#include <utility>

#include "formats/import/import.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "support/files.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

/// Searches the first 256 KiB of `file` for the scenario format's name. The name is near the top of a
/// scenario unless a recorded start precedes it. A .txt or .toml file is a scenario unless it is a trace.
bool is_scenario_file(const fs::path& file) {
    if (!fs::is_regular_file(file)) return false;
    std::string head(std::size_t{256} << 10U, '\0');
    head.resize(InputFile(file).read(head));
    const FileFormat format = get_file_format(file);
    return (format == FileFormat::replay || format == FileFormat::clip || head.contains(scenario_format)) &&
           !head.contains(trace_format);
}

/// The inverse of `get_golden_path`.
std::optional<fs::path> find_scenario_for_golden(const fs::path& golden) {
    const fs::path file = fs::absolute(golden).lexically_normal();
    for (fs::path directory = file.parent_path(); directory.has_relative_path();
         directory = directory.parent_path()) {
        if (directory.filename() != "golden") continue;
        fs::path relative_path = file.lexically_relative(directory);
        if (relative_path.extension() == ".gz") relative_path.replace_extension();
        for (fs::path candidate : {directory.parent_path() / "scenarios" / relative_path,
                                   directory.parent_path() / relative_path}) {
            if (is_scenario_file(candidate)) return candidate;
            for (const std::string_view extension : {".txt", ".toml"}) {
                if (is_scenario_file(candidate.replace_extension(extension))) return candidate;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

RunArgument::RunArgument(const fs::path& path, RunOptions options)
    : file_(find_scenario(path)), options_(std::move(options)) {
    if (is_scenario_file(file_)) scenario_ = read_scenario(file_);
}

std::unique_ptr<DeltaSource> RunArgument::open_source(FieldTypes types,
                                                      const ReferenceOpener& open_reference) const {
    if (scenario_) return std::make_unique<EngineSource>(*scenario_, options_.play_options);
    return open_trace(file_, options_.first_frame, types, open_reference);
}

std::string RunArgument::get_name() const {
    return scenario_ ? "the engine on " + get_scenario_name(file_) : file_.string();
}

std::optional<Scenario> RunArgument::find_associated_scenario() const {
    if (scenario_) return scenario_;
    const auto file = find_scenario_for_golden(file_);
    return file ? std::optional(read_scenario(*file)) : std::nullopt;
}

}  // namespace plumbline
