#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "verify/verdict.hpp"

namespace plumbline {

/// Stores each scenario's matched step count and the comparison options, so that an unfinished port can
/// detect regressions. docs/checking-a-port.md describes the file.
class Baseline {
public:
    /// The producer of the traces that the entries measure.
    enum class Engine : std::uint8_t { builtin, port };

    /// Creates an empty baseline for comparisons with `options`.
    explicit Baseline(CompareOptions options) : options_(std::move(options)) {}
    /// Reads `file`. Throws `InputError` with the file name, the JSON path and the likely fix.
    explicit Baseline(const std::filesystem::path& file);

    static OutputSignature get_output_kind();

    /// Returns one phrase for each way in which `options` compares less than the stored options.
    std::vector<std::string> find_narrowings(const CompareOptions& options) const;

    Trend compute_trend(const Verdict& verdict) const;
    std::size_t size() const { return entries_.size(); }
    bool contains(const std::string& name) const { return entries_.contains(name); }
    std::set<std::string> get_names() const;
    /// Whether any entry matches at least its start.
    bool has_progress() const;

    /// A file without an `engine` key is a port's, so that a forgotten `--engine` cannot satisfy it.
    bool is_for_port() const { return engine_ == Engine::port; }

    /// Stores the verdicts whose trend is accepted, which `engine` reached with `options`. Every other entry
    /// is kept. The stored options change only if every trend is accepted.
    void update_entries(std::span<const Verdict> verdicts, const CompareOptions& options, Engine engine);
    std::string format_file() const;

private:
    struct Entry {
        int matched_step_count = 0;
        bool start_matches = false;  ///< Whether the start or any step matched.
        bool passes = false;
        std::optional<FieldSet> compared_fields{};  ///< The compared fields, if they depended on the trace.
        std::set<std::string> omissions{};          ///< The data that the trace omitted.
        std::set<std::string> false_facts{};        ///< The facts of a story that are false on the original.
        bool has_compared_draw_calls = false;

        static Entry from_verdict(const Verdict& verdict);
        /// Describes the first data that this entry covers and `comparison` does not.
        std::optional<std::string> find_dropped_coverage(const Comparison& comparison) const;
    };

    Engine engine_ = Engine::builtin;
    CompareOptions options_;
    std::map<std::string, Entry> entries_;
};

}  // namespace plumbline
