#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/trace/delta.hpp"

namespace plumbline {

class NameMap;

/// How the instances of two traces are paired, strictest first.
enum class Pairing : std::uint8_t {
    id,        ///< By equal ids.
    order,     ///< The nth instance of an object on one side with the nth on the other.
    position,  ///< With the instance of the same object at the same position, or else the nearest.
};
inline constexpr std::array<std::string_view, 3> pairing_names{"id", "order", "position"};

/// Options of a comparison. The default compares everything bit for bit.
struct CompareOptions : Selection {
    std::optional<int> step_limit;  ///< Compare only the start and this many steps.
    int first_step = start_step;    ///< Earlier steps are not compared.
    Pairing pairing = Pairing::id;
    std::optional<double> tolerance;  ///< The maximum absolute difference between matching numbers.
    /// Whether to skip a field that only one side has, unless a pattern without wildcards selects it.
    bool shared_fields_only = false;
    /// Whether a trace may start late, skip steps, or omit a step's instances. Otherwise that is a failure.
    bool allows_sparse_traces = false;
    /// Whether both sides must have draw calls, which are then compared under any selection and tolerance.
    bool requires_draw_calls = false;
    /// Translates the actual side's names. The code that opens that side applies it with `apply_name_map`.
    std::shared_ptr<const NameMap> name_map;

    std::vector<Selection> source_selections;  ///< Set by `adapt_options_to_sources`.

    /// The coverage of the expected and of the actual source. Set by `adapt_options_to_sources`.
    std::array<SourceCoverage, 2> source_coverages;

    /// Whether a source's format has no start state, so that the comparison begins at step 0.
    bool omits_start() const { return source_coverages[0].omits_start || source_coverages[1].omits_start; }

    /// Whether draw calls are compared where both sides have them. They show every object at its exact
    /// position, so a selection or a tolerance excludes them by default.
    bool should_compare_draw_calls() const {
        return requires_draw_calls || (static_cast<const Selection&>(*this) == Selection() && !tolerance);
    }

    /// Whether a field that only one side has may be skipped.
    bool is_lenient() const { return shared_fields_only; }

    /// Returns a description of each exclusion or relaxation. The list is empty for an exact comparison.
    std::vector<std::string> list_exclusions() const;
};

inline constexpr std::string_view unshared_fields_description = "fields that only one side has";

/// Returns the entry in `list_exclusions` for a pairing other than by id.
std::string describe_pairing(Pairing pairing);

/// Returns `options` with the sources' filters and first steps applied. `compare_traces` calls this.
CompareOptions adapt_options_to_sources(const DeltaSource& expected, const DeltaSource& actual,
                                        CompareOptions options);

}  // namespace plumbline
