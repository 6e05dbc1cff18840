#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/trace/draw_call_scope.hpp"
#include "formats/trace/runner_draw_calls.hpp"
#include "formats/trace/state.hpp"
#include "recorder/reports.hpp"
#include "recorder/symbol_table.hpp"

namespace plumbline {

/// Converts the reports of a `Job::make_recording_job` into deltas. `next` throws a `GameError` that names
/// the step.
///
/// With `RecordingDetail::all_variables`, instances keep the ids of an ordinary trace, and the variables of
/// the controller objects are world fields, such as oGame.time.
class DumpSource final : public DeltaSource {
public:
    DumpSource(ReportReader& reports, const SymbolTable& symbols, RecordingPlan plan)
        : reports_(reports),
          symbols_(symbols),
          plan_(std::move(plan)),
          draw_call_scope_(plan_.is_from_boot) {}

    bool next(Delta& delta) override;

private:
    struct VariableValue {
        const SymbolTable::Variable& variable;
        std::uint32_t element;
        Value value;
    };

    bool read_dump(Delta& delta);
    VariableValue read_variable();
    Name get_element_name(Name variable, std::uint32_t element);
    void read_room(Delta& delta);
    void read_instance(Delta& delta);
    void read_controller(Name object, Delta& delta);
    void read_destroyed(Delta& delta);
    void read_world(Delta& delta);
    void read_draw_call();
    void add_draw_calls(Delta& delta);
    void set_instance_field(std::int32_t runner_id, Name field, Value value, Delta& delta);
    void set_world_field(Name field, Value value, Delta& delta);
    void assign_instance_ids(Delta& delta);

    ReportReader& reports_;
    const SymbolTable& symbols_;
    RecordingPlan plan_;
    DrawCallScope draw_call_scope_;
    std::vector<RunnerDrawCall> draw_calls_;  ///< The calls since the last dump.
    int step_ = start_step;
    bool done_ = false;  ///< Whether the job has ended. It ends early when play is over.
    RoomType room_kind_ = RoomType::level;
    bool room_changed_ = false;  ///< Whether this step changed the room.
    Name current_level_field_ = fields::get_current_level_name();
    Id next_id_ = 0;
    Record world_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Name> element_names_;  ///< By name index and element.
    std::unordered_map<std::int32_t, Record> known_instances_;               ///< Keyed by runner id.
    std::map<std::int32_t, Record> new_instances_;  ///< Keyed by runner id, which is creation order.
};

}  // namespace plumbline
