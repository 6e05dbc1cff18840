#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/trace/name.hpp"
#include "formats/trace/traced_draw_call.hpp"

namespace plumbline {

/// Identifies an instance within a trace.
using Id = std::uint32_t;

/// The pseudo-id of the world, used where an instance id is expected.
inline constexpr Id world_id = 0xFFFF'FFFF;

/// The step number of a trace's start, which comes before step 0.
inline constexpr int start_step = -1;

/// Returns "step 57" or "the start".
std::string format_step(int step);
/// Returns "57" or "start", the syntax of the command line and of facts.
std::string format_step_argument(int step);

/// The maximum number of steps in a scenario or a trace.
inline constexpr int max_steps = 1'000'000;

/// Assigns a value to one field of an instance or of the world.
struct Assignment {
    Id id = world_id;
    Name field;
    Value value;

    bool operator==(const Assignment&) const = default;
    bool operator<(const Assignment& other) const {
        return id != other.id ? id < other.id : field < other.field;
    }
};

/// Which data a source provides for one step.
enum class DumpLevel : std::uint8_t {
    nothing,           ///< The step is skipped, and its delta is empty.
    world,             ///< Only the world's fields. Instances keep their earlier values.
    active_instances,  ///< Also the world. Deactivation appears as a destroy, reactivation as a spawn.
    everything,
};

/// The changes of one step, or the full state at a trace's start. Each list is sorted and has no duplicates.
struct Delta {
    std::vector<Assignment> world;
    std::vector<Assignment> change;
    std::vector<Assignment> spawn;  ///< Every field of each new instance, including "object".
    std::vector<Id> destroy;
    DumpLevel dump_level = DumpLevel::everything;
    /// All of the step's draw calls, in order, if the source has them. They are not part of the state.
    std::optional<TracedDrawCalls> draw_calls{};

    /// Returns the room that this step enters, or an absent value.
    Value get_entered_room() const;
    bool enters_room() const { return !get_entered_room().is_absent(); }

    /// Empties the lists and keeps their capacity. Removes the draw calls.
    void clear();
    /// Sorts the lists, for a source that fills them out of order.
    void sort();

    /// Whether the deltas are equal apart from their draw calls.
    bool has_same_changes(const Delta& other) const;

    bool operator==(const Delta&) const = default;
};

/// Calls `visit(id, assignments)` for each instance in the sorted `assignments`.
template <typename Visitor>
void for_each_instance(std::span<const Assignment> assignments, Visitor visit) {
    while (!assignments.empty()) {
        std::size_t count = 1;
        while (count < assignments.size() && assignments[count].id == assignments.front().id) ++count;
        visit(assignments.front().id, assignments.first(count));
        assignments = assignments.subspan(count);
    }
}

/// Patterns that select objects and fields, with the wildcards `*` and `?`. The world's fields belong to the
/// object "world". A field pattern may be qualified with an object, as in "oPlayer1.frame".
struct Selection {
    std::vector<std::string> objects{};  ///< Empty selects every object.
    std::vector<std::string> ignored_objects{};
    std::vector<std::string> fields{};  ///< World and instance fields. Empty selects every field.
    std::vector<std::string> ignored_fields{};

    bool operator==(const Selection&) const = default;
};

/// The part of a run that a source provides. `Delta::dump_level` gives the same for one step.
struct SourceCoverage {
    /// The first step with data. Earlier deltas are empty, and the delta of this step is the full state.
    int first_step = start_step;
    /// The objects and fields that the source declares. A comparison applies this selection to both sides.
    /// Its object patterns never exclude the world.
    Selection selection{};
    /// Whether the format has no start state. A comparison then begins at step 0, and the start is not a gap.
    bool omits_start = false;
    /// Whether the source is a recording, whose extra fields the other side need not have.
    bool is_recording = false;
    /// Whether the source has every variable, so that an absent variable does not exist.
    bool has_all_variables = false;
    /// Whether the source is a trace file whose start has draw calls.
    bool has_draw_calls = false;
    /// The built-in variables of a recording that the format cannot contain.
    std::vector<Name> unsupported_fields{};
    /// Describes the data of the source that has no trace field. Empty if there is none.
    std::string unread_data{};
};

/// A run of the game as a stream of deltas, from the engine, the original game, a port or a file.
class DeltaSource {
public:
    DeltaSource() = default;
    DeltaSource(const DeltaSource&) = delete;
    DeltaSource& operator=(const DeltaSource&) = delete;
    virtual ~DeltaSource() = default;

    /// Overwrites `delta` with the start on the first call, and with the next step on each later call.
    /// Returns false on every call after the last step. A delta changes or destroys only live instances. A
    /// file source throws `InputError`; the engine throws `UnmodelledStepError`.
    virtual bool next(Delta& delta) = 0;

    /// The result is constant. A source that wraps another source forwards this call.
    virtual SourceCoverage get_coverage() const { return {}; }
};

/// A complete run in memory, beginning with the start. Use only for short runs.
using Deltas = std::vector<Delta>;

Deltas collect_deltas(DeltaSource& source);

/// A source that yields `deltas`, which must outlive it.
class MemorySource final : public DeltaSource {
public:
    explicit MemorySource(std::span<const Delta> deltas) : remaining_deltas_(deltas) {}
    bool next(Delta& delta) override;

private:
    std::span<const Delta> remaining_deltas_;
};

}  // namespace plumbline
