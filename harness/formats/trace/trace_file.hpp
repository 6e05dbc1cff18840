#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/trace/delta.hpp"
#include "formats/trace/port_trace.hpp"
#include "support/files.hpp"

namespace plumbline {

inline constexpr std::string_view trace_format = "plumbline-trace/1";

/// The string members of a trace's "source" object, in file order. Comparisons ignore them.
struct Provenance {
    std::vector<std::pair<std::string, std::string>> entries;

    /// Returns an empty string if there is no such key.
    std::string_view operator[](std::string_view key) const;

    /// Whether the trace was generated from the game's room layouts, and so contains the game's content.
    bool uses_game_rooms() const { return (*this)["rooms"] == "game"; }
    Provenance copy_with_game_rooms(bool uses_game_rooms) const;
};

/// Returns the provenance of the engine's traces.
Provenance make_engine_provenance();

/// The value types that a reader accepts.
enum class FieldTypes : std::uint8_t {
    standard,
    any,  ///< Any field but "id" and "object" may be a number, a string or a boolean (1 or 0).
};

/// Streams a plain or gzipped trace file with any whitespace and key order. Memory use depends on the largest
/// step, not on the step count. Every error in the file throws an `InputError` with the line number.
class TraceReader final : public DeltaSource {
public:
    explicit TraceReader(const std::filesystem::path& path, FieldTypes types = FieldTypes::standard);
    ~TraceReader() override;

    bool next(Delta& delta) override;
    SourceCoverage get_coverage() const override;

    /// "source" may be the last key, so the result is final only after `next` has returned false.
    const Provenance& get_provenance() const;

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

/// Opens a trace in any format that the diff command reads. `first_frame` and `open_reference` apply only to
/// `.jsonl` files.
std::unique_ptr<DeltaSource> open_trace(const std::filesystem::path& path,
                                        int first_frame = automatic_first_frame,
                                        FieldTypes types = FieldTypes::standard,
                                        const ReferenceOpener& open_reference = {});

/// Matches files from `write_trace` with the same "kind", which is the first key of "source".
OutputSignature make_trace_signature(const Provenance& provenance);

/// Writes `source` as a trace with one step per line, and returns the step count. Gzips the file if its name
/// ends in `.gz`. If `source` throws, an existing file at `path` is unchanged. Overwrites only a file that
/// matches `signature`, which defaults to `make_trace_signature(provenance)`.
int write_trace(const std::filesystem::path& path, const Provenance& provenance, DeltaSource& source,
                const std::optional<OutputSignature>& signature = {});

/// Like `write_trace`, but passes the text to `sink` in chunks.
int write_trace_to_sink(const std::function<void(std::string_view)>& sink, const Provenance& provenance,
                        DeltaSource& source);

}  // namespace plumbline
