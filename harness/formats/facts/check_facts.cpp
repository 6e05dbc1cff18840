
#include <algorithm>
#include <format>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "formats/facts/fact.hpp"
#include "formats/facts/trace_monitor.hpp"
#include "support/text.hpp"

namespace plumbline {

/// Dispatches each change to the monitors that depend on it, and only within their windows, so the cost of a
/// step depends on its changes and not on the number of facts.
class FactChecker::MonitorSet {
public:
    MonitorSet(std::span<const Fact> facts, const Replay& replay)
        : replay_(replay),
          monitors_(facts.begin(), facts.end()),
          is_dirty_(facts.size()),
          undecided_count_(facts.size()) {
        for (TraceMonitor& monitor : monitors_) {
            const Fact& fact = monitor.get_fact();
            for (const Name object : fact.member_objects) groups_by_object_.try_emplace(object.get_index());
            for (const Name field : fact.extra_fields) unseen_fields_.insert(field.get_index());
            activation_schedule_.emplace(fact.first_step - 1, &monitor);
            evaluation_schedule_.emplace(fact.first_step, &monitor);
            if (const std::optional<int> window_end = fact.last_step)
                evaluation_schedule_.emplace(*window_end, &monitor);
        }
        activate_monitors();
    }

    bool are_all_decided() const { return undecided_count_ == 0 && unseen_fields_.empty(); }

    void on_step() {
        if (are_all_decided()) return;
        const Delta& delta = replay_.get_delta();
        if (!unseen_fields_.empty()) mark_seen_fields(delta);
        FieldMask changed_world_fields = 0;
        for (const Assignment& assignment : delta.world)
            changed_world_fields |= make_field_mask(assignment.field);
        const StepOutcome previous_outcome = outcome_tracker_.get_outcome();
        outcome_tracker_.apply_step(delta, replay_.get_state());
        notify_monitors(world_monitors_, [&](TraceMonitor& monitor) {
            return outcome_tracker_.get_outcome() != previous_outcome ||
                   monitor.depends_on(changed_world_fields);
        });
        if (!groups_by_object_.empty()) {
            const bool is_room_change = delta.enters_room();
            for_each_instance(delta.change, [&](Id id, auto assignments) { on_change(id, assignments); });
            for_each_instance(delta.spawn,
                              [&](Id id, auto /*assignments*/) { on_spawn(id, is_room_change); });
            for (const Id id : delta.destroy) on_destroy(id, is_room_change);
        }
        evaluate_dirty_monitors();
        activate_monitors();
    }

    std::vector<FactResult> collect_results() {
        std::vector<FactResult> results;
        results.reserve(monitors_.size());
        for (TraceMonitor& monitor : monitors_) {
            results.push_back(monitor.finish_evaluation({replay_, outcome_tracker_.get_outcome()}));
            report_unseen_fields(monitor.get_fact(), results.back());
        }
        return results;
    }

private:
    using MonitorList = std::vector<TraceMonitor*>;
    using Schedule = std::multimap<int, TraceMonitor*>;

    /// The live instances of an object that a fact names, and the active monitors of that object.
    struct ObjectGroup {
        std::map<Id, const Record*> live_instances;
        MonitorList monitors;
    };

    void mark_seen_fields(const Delta& delta) {
        for (const auto* assignments : {&delta.world, &delta.change, &delta.spawn}) {
            for (const auto& [id, field, value] : *assignments) {
                if (is_extra_field(field, id == world_id)) unseen_fields_.erase(field.get_index());
            }
        }
    }

    /// A fact cannot hold on a run that never has one of its fields.
    void report_unseen_fields(const Fact& fact, FactResult& result) const {
        for (const Name field : fact.extra_fields) {
            if (!unseen_fields_.contains(field.get_index())) continue;
            result.missing_fields.push_back(field);
            result.is_vacuous = result.is_vacuous || result.holds;
            result.holds = false;
            result.actual = std::format("{} is never set in the run", field.get_text());
        }
    }

    /// `notify` returns whether the monitor must be evaluated again.
    template <typename Notify>
    void notify_monitors(MonitorList& listeners, Notify notify) {
        std::erase_if(listeners, [](const TraceMonitor* monitor) { return monitor->is_decided(); });
        for (TraceMonitor* monitor : listeners) {
            if (notify(*monitor)) mark_dirty(*monitor);
        }
    }

    void mark_dirty(TraceMonitor& monitor) {
        auto&& is_due = is_dirty_[static_cast<std::size_t>(&monitor - monitors_.data())];
        if (!is_due) dirty_monitors_.push_back(&monitor);
        is_due = true;
    }

    ObjectGroup* register_instance(const Record& instance) {
        const auto entry = groups_by_object_.find(instance.get_object().get_index());
        if (entry == groups_by_object_.end()) return nullptr;
        entry->second.live_instances.emplace(instance.get_id(), &instance);
        return groups_by_id_[instance.get_id()] = &entry->second;
    }

    ObjectGroup* unregister_instance(Id id) {
        const auto entry = groups_by_id_.extract(id);
        if (!entry) return nullptr;
        entry.mapped()->live_instances.erase(id);
        return entry.mapped();
    }

    void on_change(Id id, std::span<const Assignment> assignments) {
        const Record* instance = replay_.get_state().find_record(id);
        if (instance == nullptr) return;
        FieldMask changed = 0;
        for (const Assignment& assignment : assignments) changed |= make_field_mask(assignment.field);
        const auto notify_group = [&](ObjectGroup* group) {
            if (group == nullptr) return;
            notify_monitors(group->monitors, [&](TraceMonitor& monitor) {
                if (monitor.depends_on(changed)) monitor.on_change(*instance);
                return monitor.depends_on(changed);
            });
        };
        if ((changed & make_field_mask(fields::object)) != 0) {
            notify_group(unregister_instance(id));
            notify_group(register_instance(*instance));
        } else if (const auto entry = groups_by_id_.find(id); entry != groups_by_id_.end()) {
            notify_group(entry->second);
        }
    }

    void on_spawn(Id id, bool is_room_change) {
        const Record* instance = replay_.get_state().find_record(id);
        ObjectGroup* group = instance == nullptr ? nullptr : register_instance(*instance);
        if (group == nullptr) return;
        notify_monitors(group->monitors, [&](TraceMonitor& monitor) {
            monitor.on_spawn(*instance, is_room_change);
            return true;
        });
    }

    void on_destroy(Id id, bool is_room_change) {
        ObjectGroup* group = unregister_instance(id);
        if (group == nullptr) return;
        notify_monitors(group->monitors, [&](TraceMonitor& monitor) {
            monitor.on_destroy(id, is_room_change);
            return true;
        });
    }

    template <typename Visitor>
    void pop_due_monitors(Schedule& schedule, Visitor visitor) {
        while (!schedule.empty() && schedule.begin()->first <= replay_.get_step())
            visitor(*schedule.extract(schedule.begin()).mapped());
    }

    void evaluate_dirty_monitors() {
        pop_due_monitors(evaluation_schedule_, [&](TraceMonitor& monitor) {
            if (!monitor.is_decided()) mark_dirty(monitor);
        });
        for (TraceMonitor* monitor : dirty_monitors_) {
            is_dirty_[static_cast<std::size_t>(monitor - monitors_.data())] = false;
            monitor->evaluate_step({replay_, outcome_tracker_.get_outcome()});
            if (monitor->is_decided()) --undecided_count_;
        }
        dirty_monitors_.clear();
    }

    /// Passes the current state to the monitors whose window opens on the next step.
    void activate_monitors() {
        pop_due_monitors(activation_schedule_, [&](TraceMonitor& monitor) {
            if (monitor.get_fact().member_objects.empty()) world_monitors_.push_back(&monitor);
            for (const Name object : monitor.get_fact().member_objects) {
                ObjectGroup& group = groups_by_object_.at(object.get_index());
                group.monitors.push_back(&monitor);
                for (const auto& [id, instance] : group.live_instances) monitor.on_change(*instance);
            }
            if (replay_.get_step() >= start_step)
                monitor.evaluate_step({replay_, outcome_tracker_.get_outcome()});
        });
    }

    const Replay& replay_;
    OutcomeTracker outcome_tracker_;
    /// The name indices of the facts' extra fields that no step has assigned yet.
    std::unordered_set<std::uint32_t> unseen_fields_;
    std::vector<TraceMonitor> monitors_;
    Schedule activation_schedule_, evaluation_schedule_;
    MonitorList world_monitors_, dirty_monitors_;
    std::vector<bool> is_dirty_;
    std::size_t undecided_count_;
    std::unordered_map<std::uint32_t, ObjectGroup>
        groups_by_object_;  ///< Keyed by the index of the object's name.
    std::unordered_map<Id, ObjectGroup*> groups_by_id_;
};

bool Condition::is_satisfied_by(Value actual) const {
    if (actual.is_absent()) return false;
    if (value.is_name()) return (actual == value) == (relation == Relation::equal);
    const double a = actual.get_number();
    const double b = value.get_number();
    switch (relation) {
        case Relation::equal: return a == b;
        case Relation::not_equal: return a != b;
        case Relation::less: return a < b;
        case Relation::less_equal: return a <= b;
        case Relation::greater: return a > b;
        case Relation::greater_equal: return a >= b;
    }
    return false;
}

std::string FactResult::format_summary() const {
    return std::format("fact {} {}", quote_text(text), holds ? "holds" : "fails: " + actual);
}

FactChecker::FactChecker(std::span<const Fact> facts, Replay& replay)
    : replay_(replay), monitors_(std::make_unique<MonitorSet>(facts, replay)) {
    replay_.set_observer([this] { monitors_->on_step(); });
}

FactChecker::~FactChecker() { replay_.set_observer({}); }

std::vector<FactResult> FactChecker::finish_checks() {
    while (!monitors_->are_all_decided() && replay_.advance()) {
    }
    return monitors_->collect_results();
}

std::vector<FactResult> check_facts(std::span<const Fact> facts, DeltaSource& source) {
    Replay replay(source);
    return FactChecker(facts, replay).finish_checks();
}

}  // namespace plumbline
