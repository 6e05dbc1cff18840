#include "formats/trace/trace_file.hpp"

#include "support/text.hpp"

namespace plumbline {

std::string_view Provenance::operator[](std::string_view key) const {
    for (const auto& [name, value] : entries) {
        if (name == key) return value;
    }
    return {};
}

Provenance Provenance::copy_with_game_rooms(bool uses_game_rooms) const {
    Provenance result = *this;
    if (uses_game_rooms) result.entries.emplace_back("rooms", "game");
    return result;
}

Provenance make_engine_provenance() { return {{{"kind", "engine"}, {"engine", "plumbline"}}}; }

std::unique_ptr<DeltaSource> open_trace(const std::filesystem::path& path, int first_frame, FieldTypes types,
                                        const ReferenceOpener& open_reference) {
    const std::string name = to_lower_case(path.filename().string());
    if (name.ends_with(".jsonl") || name.ends_with(".jsonl.gz"))
        return open_port_trace(path, first_frame, open_reference);
    return std::make_unique<TraceReader>(path, types);
}

}  // namespace plumbline
