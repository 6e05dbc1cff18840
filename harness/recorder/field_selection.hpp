#pragma once

#include <cstdint>
#include <vector>

#include "formats/trace/trace_file.hpp"

namespace plumbline {

/// How much of the game's state a recording holds.
enum class RecordingDetail : std::uint8_t {
    traced_fields,  ///< The fields that the trace format lists.
    all_variables,  ///< Every variable and array element, and each instance's list index.
};

/// The contents of a recording.
struct FieldSelection {
    RecordingDetail detail = RecordingDetail::traced_fields;
    /// Fields of `RecordingDetail::all_variables` to add to `RecordingDetail::traced_fields`.
    std::vector<Name> extra_fields{};
    bool has_draw_calls = false;

    /// The inverse of `add_to_provenance`.
    static FieldSelection from_provenance(const Provenance& provenance);
    void add_to_provenance(Provenance& provenance) const;

    /// Whether the recording contains `field`, which the trace format does not list.
    bool has_extra_field(Name field) const;
    bool has_any_extra_field() const {
        return detail == RecordingDetail::all_variables || !extra_fields.empty();
    }

    /// Adds the fields and the draw calls of `other`.
    void merge(const FieldSelection& other);

    bool operator==(const FieldSelection&) const = default;
};

/// Yields the deltas of `source` without the extra fields and draw calls that `selection` lacks. Both must
/// outlive it.
class SelectedSource final : public DeltaSource {
public:
    SelectedSource(DeltaSource& source, const FieldSelection& selection)
        : source_(source), selection_(selection) {}

    bool next(Delta& delta) override;

private:
    DeltaSource& source_;
    const FieldSelection& selection_;
};

}  // namespace plumbline
