#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "formats/facts/fact.hpp"
#include "formats/facts/outcome.hpp"

/// The semantics of facts: predicates, event counts and temporal operators. trace_monitor.hpp adapts them to
/// a trace, and world_monitor.hpp to a `World`.
namespace plumbline {

/// The state of a run on one step, as far as one fact reads it.
template <typename View>
concept FactView = requires(const View& view) {
    { view.get_world_value() } -> std::same_as<Value>;
    { view.get_outcome() } -> std::same_as<StepOutcome>;
    { view.count_selected_instances() } -> std::same_as<std::size_t>;
    { view.has_satisfying_instance() } -> std::same_as<bool>;
    { view.get_event_count() } -> std::same_as<std::size_t>;
};

/// Returns the value that `fact.condition` compares. It is absent for the subjects that compare one
/// value for each instance.
Value get_operand(const Fact& fact, const FactView auto& view) {
    switch (fact.subject) {
        case Fact::Subject::world: return view.get_world_value();
        case Fact::Subject::outcome: return get_outcome_value(view.get_outcome());
        case Fact::Subject::count: return static_cast<double>(view.count_selected_instances());
        case Fact::Subject::spawn_count:
        case Fact::Subject::destroy_count: return static_cast<double>(view.get_event_count());
        case Fact::Subject::instance:
        case Fact::Subject::held: break;
    }
    return {};
}

/// Evaluates the predicate of `fact` against `view`, without the fact's mode and window.
bool evaluate_predicate(const Fact& fact, const FactView auto& view) {
    if (fact.subject == Fact::Subject::instance || fact.subject == Fact::Subject::held)
        return view.has_satisfying_instance();
    return fact.condition.is_satisfied_by(get_operand(fact, view));
}

enum class Decision : std::uint8_t { undecided, satisfied, violated };

/// Applies the mode and window of `fact` to `step`. `is_true` is the value of the predicate on `step`, and
/// `was_true` its value on the step before.
inline Decision decide_step(const Fact& fact, int step, bool was_true, bool is_true) {
    if (step < fact.first_step || step > fact.last_step.value_or(step)) return Decision::undecided;
    switch (fact.mode) {
        case Fact::Mode::sometime: return is_true ? Decision::satisfied : Decision::undecided;
        case Fact::Mode::becomes: return is_true && !was_true ? Decision::satisfied : Decision::undecided;
        case Fact::Mode::never: return is_true ? Decision::violated : Decision::undecided;
        case Fact::Mode::always: break;
    }
    return is_true ? Decision::undecided : Decision::violated;
}

/// Decides a `fact` that is undecided at the end of its window, where its predicate has the value `is_true`.
inline Decision decide_window_end(const Fact& fact, bool is_true) {
    const bool is_negated = fact.mode == Fact::Mode::never;
    const bool holds =
        fact.counts_events() ? is_true != is_negated : is_negated || fact.mode == Fact::Mode::always;
    return holds ? Decision::satisfied : Decision::violated;
}

template <typename IdSet>
void set_membership(IdSet& ids, typename IdSet::key_type id, bool is_member) {
    if (is_member) {
        ids.insert(id);
    } else {
        ids.erase(id);
    }
}

/// The live instances that a fact's object and filters select, and the count of its `+` or `-` events.
template <typename IdSet>
class InstanceSelection {
public:
    using Key = IdSet::key_type;

    explicit InstanceSelection(Fact::Subject subject) : subject_(subject) {}

    const IdSet& get_ids() const { return ids_; }
    std::size_t get_event_count() const { return event_count_; }

    void on_change(Key id, bool is_selected) { set_membership(ids_, id, is_selected); }
    void on_spawn(Key id, bool is_selected) {
        if (is_selected && ids_.insert(id).second && subject_ == Fact::Subject::spawn_count) ++event_count_;
    }
    void on_destroy(Key id) {
        if (ids_.erase(id) > 0 && subject_ == Fact::Subject::destroy_count) ++event_count_;
    }

    void set_event_count(std::size_t event_count) { event_count_ = event_count; }
    void clear_ids() { ids_.clear(); }

private:
    IdSet ids_;
    std::size_t event_count_ = 0;
    Fact::Subject subject_;
};

}  // namespace plumbline
