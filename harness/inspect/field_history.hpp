#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compare/filter.hpp"
#include "formats/trace/state.hpp"
#include "plumbline/buttons.hpp"

namespace plumbline {

/// Records the fields of selected instances, or of the world, over consecutive steps, and formats one table
/// for each.
class FieldHistory {
public:
    /// Records the objects and fields that pass `filter`. If `selected_id` is set, records only that
    /// instance.
    FieldHistory(SelectionFilter& filter, std::optional<Id> selected_id)
        : filter_(filter), selected_id_(selected_id) {}

    /// `state` is the state after `step`, and `delta` is the change that produced it.
    void add_step(int step, const TraceState& state, const Delta& delta);

    /// Each table has a row for each step on which a recorded field changes. `buttons` is indexed by step,
    /// and is empty if the inputs are unknown.
    std::string format_tables(std::span<const Buttons> buttons) const;

    bool empty() const { return rows_by_id_.empty(); }

private:
    using FieldValues = std::vector<std::pair<Name, Value>>;
    struct Row {
        int step = 0;
        std::optional<FieldValues> fields;  ///< Empty if the instance was destroyed on this step.
    };
    struct InstanceRows {
        Name object;
        std::vector<Row> rows;
    };

    void record_fields(int step, const Record& record);
    static std::string format_instance_table(const std::vector<Row>& rows, std::span<const Buttons> buttons);

    SelectionFilter& filter_;
    std::optional<Id> selected_id_;
    bool has_started_ = false;
    std::map<Id, InstanceRows> rows_by_id_;
};

}  // namespace plumbline
