#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/trace/replay.hpp"
#include "plumbline/generation.hpp"

namespace plumbline {

enum class Relation : std::uint8_t { equal, not_equal, less, less_equal, greater, greater_equal };

/// A comparison with a fixed value, such as `y<=112`.
struct Condition {
    Name field;  ///< Empty if the operand is a count.
    Relation relation = Relation::equal;
    Value value;

    bool is_satisfied_by(Value actual) const;
};

/// One line of a scenario's `expect`, such as `-oTree=2 @180`. docs/scenarios.md gives the grammar.
struct Fact {
    enum class Mode : std::uint8_t { sometime, never, always, becomes };
    enum class Subject : std::uint8_t { world, outcome, instance, held, count, spawn_count, destroy_count };

    std::string text;
    Mode mode = Mode::sometime;
    Subject subject = Subject::world;
    Name object;
    /// `object` itself, or the members of its family. A `held` fact has the player and the item.
    std::vector<Name> member_objects;
    std::string selector;  ///< The object and its brackets as they were written, such as `oBat[x<100]`.
    std::vector<Condition> filters;  ///< The filters in brackets.
    Condition condition;
    int first_step = 0;
    std::optional<int> last_step;  ///< If absent, the window ends with the run.
    Value initial_value;           ///< For `room` and `level`, which a trace omits until the room changes.
    bool ignores_room_changes = false;  ///< Whether a `+` or `-` fact ends in `in room`.
    std::vector<Name> extra_fields;     ///< The fields that it reads and that only a recording has.

    bool needs_recording() const { return !extra_fields.empty(); }
    bool counts_events() const {
        return subject == Subject::spawn_count || subject == Subject::destroy_count;
    }

    /// Whether an instance matches the object and the filters. `get_field(name)` returns its fields.
    template <typename GetField>
    bool matches_instance(GetField get_field) const {
        const auto is_met = [&](const Condition& filter) {
            return filter.is_satisfied_by(get_field(filter.field));
        };
        return std::ranges::all_of(filters, is_met) &&
               std::ranges::find(member_objects, get_field(fields::object).get_name()) !=
                   member_objects.end();
    }
};

namespace fact_fields {
/// The pseudo-field that selects an instance by its id in the trace.
Name get_id();
/// The extra fields of a `held` fact: the player's reference to an item, and the item's value of it.
Name get_hold_item();
Name get_runner_id();
}  // namespace fact_fields

/// Returns the engine's field with this `name`. `object`, `sprite` and `id` have none.
std::optional<Field> find_instance_field(Name name);

/// Parses a fact about a run of `step_count` steps, which starts at boot, in the level of `generate`, or else
/// in a custom level. Throws `InputError` with the problem and the likely fix; the caller adds the file and
/// the location.
Fact parse_fact(std::string_view text, int step_count = max_steps,
                const std::optional<Generate>& generate = {}, bool is_from_boot = false);

struct FactResult {
    std::string text;
    bool holds = false;
    std::string actual;       ///< For a failure, the actual value: "y is 96 at step 75".
    bool is_vacuous = false;  ///< The fact fails because it checks nothing, not because of a violation.
    /// The fact's extra fields that the run never has. Such a fact fails, and may be true of the game.
    std::vector<Name> missing_fields{};

    /// Returns one line with the quoted fact and its result.
    std::string format_summary() const;
};

/// Checks `facts` on a `replay` that has not started, regardless of which code advances it. Both must outlive
/// the checker.
class FactChecker {
public:
    FactChecker(std::span<const Fact> facts, Replay& replay);
    ~FactChecker();

    /// Advances the replay until every fact is decided, and returns the results.
    std::vector<FactResult> finish_checks();

private:
    class MonitorSet;

    Replay& replay_;
    std::unique_ptr<MonitorSet> monitors_;
};

/// Checks `facts` on one run, reading `source` only until every fact is decided. Propagates the exceptions of
/// `source`.
std::vector<FactResult> check_facts(std::span<const Fact> facts, DeltaSource& source);

}  // namespace plumbline
