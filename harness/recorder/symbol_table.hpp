#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/trace/name.hpp"
#include "formats/trace/room_type.hpp"
#include "recorder/field_selection.hpp"
#include "recorder/reports.hpp"

namespace plumbline {

/// What one recording contains.
struct RecordingPlan {
    int step_count = 0;
    FieldSelection selection{};
    bool is_from_boot = false;
};

/// Maps the indices in the probe's reports to names.
class SymbolTable {
public:
    struct Variable {
        Name instance_field;  ///< Such as xVel.
        Name world_field;     ///< Such as global.shake, or life for a field that the trace format lists.
        bool is_traced_on_instance = false, is_traced_in_world = false;
    };

    /// Reads the name reports of a setup job, up to its `ReportType::done`.
    explicit SymbolTable(ReportReader& reports);

    Name get_object(std::int32_t index) const { return objects_.at(static_cast<std::size_t>(index)); }
    /// Returns an empty name if `index` is out of range.
    Name get_sprite(std::int32_t index) const;
    Name get_background(std::int32_t index) const { return backgrounds_.at(static_cast<std::size_t>(index)); }
    /// Returns an empty name for `protocol::no_room`.
    Name get_room(std::int32_t index) const;
    const Variable& get_variable(std::uint32_t index) const { return variables_.at(index); }

    /// Throws `GameError` if the game has no variable for one of `plan.selection.extra_fields`.
    protocol::WatchList make_watch_list(const RecordingPlan& plan) const;

private:
    std::uint32_t find_variable_index(Name field) const;
    void add_built_in(std::string_view name);
    void add_variable(std::string_view name);

    std::vector<Name> objects_, sprites_, backgrounds_, rooms_;
    std::vector<Variable> variables_;
    std::vector<Name> reserved_fields_;  ///< A game variable with one of these names gets the prefix "self.".
};

namespace fields {
/// The global variable that a trace calls "level".
inline Name get_current_level_name() { return Name("global.currLevel"); }
}  // namespace fields

}  // namespace plumbline
