#include "formats/facts/trace_monitor.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "formats/facts/vacuity.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using Mode = Fact::Mode;
using Subject = Fact::Subject;

}  // namespace

struct TraceMonitor::View {
    const TraceMonitor& monitor;
    const StepContext& context;

    Value get_world_value() const {
        const Value traced = context.replay.get_state().get_world()[monitor.fact_->condition.field];
        return traced.is_absent() ? monitor.fact_->initial_value : traced;
    }
    StepOutcome get_outcome() const { return context.outcome; }
    std::size_t count_selected_instances() const { return monitor.selection_.get_ids().size(); }
    bool has_satisfying_instance() const {
        return monitor.fact_->subject == Subject::held
                   ? monitor.evaluate_held_item(context.replay.get_state())
                   : !monitor.satisfying_ids_.empty();
    }
    std::size_t get_event_count() const { return monitor.selection_.get_event_count(); }
};

TraceMonitor::TraceMonitor(const Fact& fact)
    : fact_(&fact),
      dependencies_(make_field_mask(fields::object) | make_field_mask(fact.condition.field)),
      result_{fact.text, false, ""},
      selection_(fact.subject),
      needs_candidate_(fact.subject == Subject::destroy_count ||
                       ((fact.subject == Subject::instance || fact.subject == Subject::held) &&
                        fact.mode == Mode::never)) {
    for (const Condition& condition : fact.filters) dependencies_ |= make_field_mask(condition.field);
}

void TraceMonitor::on_change(const Record& instance) {
    selection_.on_change(instance.get_id(), classify_instance(instance));
}

void TraceMonitor::on_spawn(const Record& instance, bool is_room_change) {
    if (is_room_change && fact_->ignores_room_changes) return on_change(instance);
    selection_.on_spawn(instance.get_id(), classify_instance(instance));
}

void TraceMonitor::on_destroy(Id id, bool is_room_change) {
    satisfying_ids_.erase(id);
    candidate_ids_.erase(id);
    if (is_room_change && fact_->ignores_room_changes) return selection_.on_change(id, false);
    selection_.on_destroy(id);
}

bool TraceMonitor::classify_instance(const Record& instance) {
    const bool is_selected = fact_->matches_instance([&](Name field) {
        return field == fact_fields::get_id() ? Value(instance.get_id()) : instance[field];
    });
    if (needs_candidate_)
        set_membership(candidate_ids_, instance.get_id(), is_candidate(instance, is_selected));
    if (fact_->subject == Subject::instance) {
        const Condition& condition = fact_->condition;
        set_membership(satisfying_ids_, instance.get_id(),
                       is_selected && condition.is_satisfied_by(instance[condition.field]));
    }
    return is_selected;
}

bool TraceMonitor::is_candidate(const Record& instance, bool is_selected) const {
    if (fact_->subject == Subject::held) return instance.get_object() == fact_->object;
    if (fact_->subject == Subject::instance)
        return is_selected && !instance[fact_->condition.field].is_absent();
    // Every field except `id` can still change before the instance is destroyed.
    return std::ranges::all_of(fact_->filters, [&](const Condition& condition) {
        return condition.field != fact_fields::get_id() ||
               condition.is_satisfied_by(Value(instance.get_id()));
    });
}

bool TraceMonitor::evaluate_held_item(const TraceState& state) const {
    const std::set<Id>& ids = selection_.get_ids();
    return std::ranges::any_of(ids, [&](Id player_id) {
        if (state.get_value(player_id, fields::object) != Value(fact_->object)) return false;
        const Value reference = state.get_value(player_id, fact_fields::get_hold_item());
        const bool is_held = std::ranges::any_of(ids, [&](Id item_id) {
            return state.get_value(item_id, fact_fields::get_runner_id()) == reference &&
                   state.get_value(item_id, fields::object) == fact_->condition.value;
        });
        return !reference.is_absent() && is_held == (fact_->condition.relation == Relation::equal);
    });
}

void TraceMonitor::evaluate_step(const StepContext& context) {
    const int step = context.replay.get_step();
    const bool is_true = evaluate_predicate(*fact_, View{*this, context});
    const Decision decision = decide_step(*fact_, step, std::exchange(was_true_, is_true), is_true);
    // An instance from the step before the window can be destroyed on the window's first step.
    if (!candidate_ids_.empty() && (step >= fact_->first_step || fact_->subject == Subject::destroy_count)) {
        needs_candidate_ = false;
        candidate_ids_.clear();
    }
    // The result of a `+` or `-` fact depends on the event count of its whole window.
    if (decision == Decision::undecided || fact_->counts_events()) {
        if (step == fact_->last_step) close_window(context);
    } else {
        set_result(decision, decision == Decision::violated ? format_actual(context) : "");
    }
}

FactResult TraceMonitor::finish_evaluation(const StepContext& context) {
    if (auto reason = find_static_vacuity(*fact_)) return {fact_->text, false, std::move(*reason), true};
    if (!is_decided_ && (fact_->last_step || context.replay.get_step() < fact_->first_step))
        set_result(Decision::violated, "the run ends at " + format_step(context.replay.get_step()));
    if (!is_decided_) close_window(context);
    if (result_.holds && needs_candidate_)
        return {fact_->text, false, describe_missing_instances(*fact_), true};
    return result_;
}

void TraceMonitor::close_window(const StepContext& context) {
    set_result(decide_window_end(*fact_, was_true_),
               fact_->mode == Mode::becomes && was_true_
                   ? "it was already true before " + format_step(fact_->first_step)
                   : format_actual(context));
}

std::string TraceMonitor::format_actual(const StepContext& context) const {
    if (fact_->counts_events()) {
        return std::format("{} {}", selection_.get_event_count(),
                           fact_->subject == Subject::spawn_count ? "appeared" : "vanished");
    }
    const Name field = fact_->condition.field;
    const std::set<Id>& selected_ids = selection_.get_ids();
    const std::string step_label = format_step(context.replay.get_step());
    if (fact_->member_objects.empty()) {
        return std::format("{} is {} at {}", field.get_text(),
                           get_operand(*fact_, View{*this, context}).to_string(), step_label);
    }
    if (fact_->subject == Subject::held) return std::format("it is {} at {}", was_true_, step_label);
    if (fact_->subject == Subject::count)
        return std::format("the count is {} at {}", selected_ids.size(), step_label);
    if (selected_ids.empty())
        return std::format("there is no such {} at {}", fact_->object.get_text(), step_label);

    constexpr std::size_t max_value_count = 4;
    std::vector<std::string> values;
    for (const Id id : satisfying_ids_.empty() ? selected_ids : satisfying_ids_) {
        values.push_back(values.size() == max_value_count
                             ? "..."
                             : context.replay.get_state().get_value(id, field).to_string());
        if (values.size() > max_value_count) break;
    }
    return std::format("{} is {} at {}", field.get_text(), join_text(values, ", "), step_label);
}

void TraceMonitor::set_result(Decision decision, const std::string& actual) {
    is_decided_ = true;
    result_.holds = decision == Decision::satisfied;
    if (!result_.holds) result_.actual = actual;
    selection_.clear_ids();
    satisfying_ids_.clear();
    candidate_ids_.clear();
}

}  // namespace plumbline
