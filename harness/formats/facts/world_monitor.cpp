#include "formats/facts/world_monitor.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "formats/facts/recorded_fields.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

Value get_field_value(const InstanceState& instance, Name name) {
    if (name == fields::object) return get_trace_name(instance.object);
    if (name == fields::sprite) return get_trace_name(instance.sprite);
    const auto field = find_instance_field(name);
    return field && instance.has(*field) ? Value(instance[*field]) : Value();
}

}  // namespace

struct WorldPredicate::View {
    const WorldPredicate& predicate;
    const World& world;
    std::size_t event_count;

    Value get_world_value() const {
        const Condition& condition = predicate.fact_.condition;
        // Reusing the condition's `Name` avoids interning the room's name on every step.
        if (condition.field == fields::room)
            return world.room() == condition.value.get_name().get_text() ? condition.value : Name();
        if (condition.field == fields::level) return world.run().level;
        return world.state().values.at(condition.field.get_index());
    }
    StepOutcome get_outcome() const { return world.outcome(); }
    std::size_t count_selected_instances() const { return predicate.select_instances(world).size(); }
    bool has_satisfying_instance() const {
        const Condition& condition = predicate.fact_.condition;
        return std::ranges::any_of(predicate.select_instances(world), [&](const InstanceState& instance) {
            return condition.is_satisfied_by(get_field_value(instance, condition.field));
        });
    }
    std::size_t get_event_count() const { return event_count; }
};

WorldPredicate::WorldPredicate(Fact fact)
    : fact_(std::move(fact)),
      object_(object_named(fact_.object.get_text())),
      is_player_(fact_.object == Name("oPlayer1")),
      object_mask_(object_count()) {
    if (fact_.needs_recording()) throw InputError(describe_recording_requirement(fact_));
    if (std::ranges::contains(fact_.filters, fact_fields::get_id(), &Condition::field)) {
        throw InputError(std::format("{} needs a trace, for its id; compare a field or a count instead",
                                     quote_text(fact_.text)));
    }
    for (const Name member : fact_.member_objects) {
        if (const auto object = object_named(member.get_text()))
            object_mask_[static_cast<std::size_t>(*object)] = true;
    }
}

bool WorldPredicate::is_true_in(const World& world, std::size_t event_count) const {
    return evaluate_predicate(fact_, View{*this, world, event_count});
}

std::optional<double> WorldPredicate::compute_distance(const World& world, std::size_t event_count) const {
    const Condition& condition = fact_.condition;
    if (!condition.value.is_number()) return std::nullopt;
    std::optional<double> min_distance;
    const auto add_operand = [&](Value operand) {
        if (!operand.is_number()) return;
        const double distance = std::abs(operand.get_number() - condition.value.get_number());
        min_distance = std::min(distance, min_distance.value_or(distance));
    };
    if (fact_.subject == Fact::Subject::instance) {
        for (const InstanceState& instance : select_instances(world))
            add_operand(get_field_value(instance, condition.field));
    } else {
        add_operand(get_operand(fact_, View{*this, world, event_count}));
    }
    return min_distance;
}

bool WorldPredicate::matches_instance(const InstanceState& instance) const {
    return fact_.matches_instance([&](Name field) { return get_field_value(instance, field); });
}

std::span<const InstanceState> WorldPredicate::select_instances(const World& world) const {
    thread_local std::vector<InstanceState> instances;
    if (!object_ || world.over()) return {};
    if (is_player_ && world.outcome() == StepOutcome::playing) {
        instances.assign(1, world.player());
    } else {
        world.instances_of(*object_, instances);
    }
    std::erase_if(instances, [&](const InstanceState& instance) { return !matches_instance(instance); });
    return instances;
}

WorldMonitor::WorldMonitor(const WorldPredicate& predicate, const World& world, int next_step)
    : predicate_(&predicate),
      selection_(predicate.get_fact().subject),
      first_counted_step_(std::max(next_step, predicate.get_fact().first_step)) {
    if (!predicate.get_fact().counts_events()) {
        was_true_ = predicate.is_true_in(world);
        return;
    }
    for (const InstanceState& instance : world.instances()) {
        if (!predicate.matches_object(instance.object)) continue;
        known_serials_.insert(instance.serial);
        selection_.on_change(instance.serial, predicate.matches_instance(instance));
    }
}

Decision WorldMonitor::evaluate_step(const World& world, int step) {
    const Fact& fact = predicate_->get_fact();
    if (fact.counts_events()) {
        apply_last_changes(world);
        if (step < first_counted_step_) selection_.set_event_count(0);
    }
    const bool is_true = predicate_->is_true_in(world, selection_.get_event_count());
    return decide_step(fact, step, std::exchange(was_true_, is_true), is_true);
}

void WorldMonitor::restart_event_count(int step) {
    selection_.set_event_count(0);
    first_counted_step_ = std::max(step, predicate_->get_fact().first_step);
}

void WorldMonitor::apply_last_changes(const World& world) {
    thread_local StepChanges changes;
    world.last_changes(changes);
    const std::size_t previous_event_count = selection_.get_event_count();
    for (const Serial serial : changes.removed) {
        if (known_serials_.erase(serial) > 0) selection_.on_destroy(serial);
    }
    for (const InstanceState& instance : changes.touched) {
        if (!predicate_->matches_object(instance.object)) continue;
        const bool is_selected = predicate_->matches_instance(instance);
        if (known_serials_.insert(instance.serial).second) {
            selection_.on_spawn(instance.serial, is_selected);
        } else {
            selection_.on_change(instance.serial, is_selected);
        }
    }
    if (changes.room_changed && predicate_->get_fact().ignores_room_changes)
        selection_.set_event_count(previous_event_count);
}

}  // namespace plumbline
