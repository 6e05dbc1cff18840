#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/facts/fact.hpp"
#include "formats/trace/trace_file.hpp"

/// The extra fields that facts read. Only a recording has them; the engine traces the standard fields.
namespace plumbline {

/// Returns the extra fields that a recording needs for `facts`, named as `record --everything` names them,
/// sorted and without duplicates.
std::vector<Name> list_extra_fields(std::span<const Fact> facts);

/// Returns the sentence which explains that the engine cannot evaluate `fact`, which needs a recording.
std::string describe_recording_requirement(const Fact& fact);

/// The key of a recording's `source` that lists its extra fields, separated by spaces. The list shows that a
/// field which the recording lacks was never set.
inline constexpr std::string_view recorded_fields_key = "extra_fields";
/// The list of a recording with every variable.
inline constexpr std::string_view all_recorded_fields = "*";

/// Updates the `results` of facts that were checked on a recording with this `provenance`. Afterwards,
/// `FactResult::missing_fields` has only the fields that the recording was made without.
void resolve_missing_fields(std::span<FactResult> results, const Provenance& provenance);

}  // namespace plumbline
