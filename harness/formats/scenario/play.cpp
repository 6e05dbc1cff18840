#include "formats/scenario/play.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <format>
#include <stdexcept>

#include "formats/scenario/game_layouts.hpp"
#include "formats/trace/draw_call_conversion.hpp"
#include "support/error.hpp"

namespace plumbline {
namespace {

constexpr auto traced_fields = [] {
    std::array<Name, field_names.size()> names;
    for (std::size_t index = 0; index < names.size(); ++index)
        names[index] = get_field_name(static_cast<Field>(index));
    return names;
}();

/// Returns the mask of the fields of `current` that are absent or different in `previous`. The comparison is
/// bitwise, so negative zero is a change.
std::uint32_t compute_changed_fields(const InstanceState& previous, const InstanceState& current) {
    std::uint32_t changed = ~previous.present;
    for (std::size_t field = 0; field < current.values.size(); ++field)
        changed |= std::uint32_t{Value(previous.values[field]) != Value(current.values[field])} << field;
    return changed & current.present;
}

/// Appends the differences between `previous` and `current` in trace order. For a spawn, `previous` has no
/// fields.
void append_assignments(Id id, const InstanceState& previous, const InstanceState& current,
                        std::vector<Assignment>& assignments) {
    const std::uint32_t changed = compute_changed_fields(previous, current);
    const auto add = [&](std::uint32_t remaining_mask) {
        for (; remaining_mask != 0; remaining_mask &= remaining_mask - 1) {
            const auto field = static_cast<std::size_t>(std::countr_zero(remaining_mask));
            assignments.push_back({id, traced_fields[field], current.values[field]});
        }
    };
    constexpr std::uint32_t fields_before_sprite = (1U << static_cast<unsigned>(Field::frame)) - 1;
    const bool is_spawn = previous.present == 0;
    if (is_spawn) assignments.push_back({id, fields::object, get_trace_name(current.object)});
    add(changed & fields_before_sprite);
    if (is_spawn || previous.sprite != current.sprite)
        assignments.push_back({id, fields::sprite, get_trace_name(current.sprite)});
    add(changed & ~fields_before_sprite);
}

bool are_states_identical(const InstanceState& a, const InstanceState& b) {
    return a.sprite == b.sprite && a.present == b.present &&
           std::memcmp(std::as_bytes(std::span{a.values}).data(), std::as_bytes(std::span{b.values}).data(),
                       sizeof a.values) == 0;
}

/// Returns the scenario's layouts, or else the game's if `options.game` is set.
std::optional<Layouts> select_layouts(const Scenario& scenario, const PlayOptions& options) {
    if (scenario.rooms || options.game_path.empty()) return scenario.rooms;
    return load_game_layouts(options.game_path);
}

World build_world(const Scenario& scenario, const PlayOptions& options, WorldLogs logs) {
    if (!scenario.generate && !scenario.boot) return World::custom(scenario.level, scenario.setup, logs);
    const std::optional<Layouts> layouts = select_layouts(scenario, options);
    if (scenario.boot) {
        if (layouts) return World::boot(*scenario.boot, *layouts, logs);
        throw InputError(scenario.file, "boot", "needs the game's rooms; give --game Spelunky.exe");
    }
    // A recorded start has no scenery, so draw calls need the generator.
    if (scenario.start && (!layouts || logs.draw_calls == nullptr))
        return World::recorded(*scenario.start, scenario.setup, layouts, logs);
    if (!layouts) {
        throw InputError(scenario.file, "generate",
                         R"(needs the game's rooms; give --game Spelunky.exe, add a recorded "start" with )"
                         R"(record --start, or add "rooms": {} to use Plumbline's own)");
    }
    return World::generated(*scenario.generate, *layouts, scenario.setup, logs);
}

}  // namespace

UnmodelledStepError::UnmodelledStepError(int step, std::string_view feature)
    : Unmodelled(std::format("stopped at {}, not modelled: {}", format_step(step), feature)),
      step_(step),
      feature_(feature) {}

World make_world(const Scenario& scenario, const PlayOptions& options, WorldLogs logs) {
    try {
        return build_world(scenario, options, logs);
    } catch (const Unmodelled& error) {
        throw UnmodelledStepError(start_step, error.what());
    } catch (const std::invalid_argument& error) {
        throw InputError(scenario.file,
                         scenario.start   ? "start"
                         : scenario.rooms ? "rooms"
                                          : "",
                         error.what());
    }
}

RecordedStart make_recorded_start(const Scenario& scenario, const PlayOptions& options) {
    const std::optional<Layouts> layouts = select_layouts(scenario, options);
    if (!scenario.generate || !layouts)
        throw std::logic_error("a recorded start requires scenario.generate and room layouts");
    return World::start_of(*scenario.generate, *layouts, scenario.setup);
}

InputTimeline::InputTimeline(const Scenario& scenario) {
    if (scenario.boot) {
        events_ = make_event_timeline(scenario);
    } else {
        buttons_ = make_button_timeline(scenario);
    }
}

void InputTimeline::play_step(World& world, int step, WorldLogs logs) const try {
    const auto index = static_cast<std::size_t>(step);
    if (!events_.empty()) {
        world.step_with_events(events_[index], logs);
    } else {
        world.step(buttons_[index], logs);
    }
} catch (const Unmodelled& error) {
    throw UnmodelledStepError(step, error.what());
}

World play_scenario(const Scenario& scenario, const PlayOptions& options) {
    World world = make_world(scenario, options);
    const InputTimeline timeline{scenario};
    for (int step = 0; step < scenario.step_count; ++step) timeline.play_step(world, step);
    return world;
}

EngineSource::EngineSource(const Scenario& scenario, const PlayOptions& options)
    : traces_draw_calls_(options.traces_draw_calls),
      draw_call_scope_(scenario.boot.has_value()),
      world_(make_world(scenario, options, get_logs())),
      timeline_(scenario),
      step_count_(scenario.step_count),
      is_from_boot_(scenario.boot.has_value()) {}

bool EngineSource::next(Delta& delta) {
    if (step_ == step_count_) return false;
    if (step_ == start_step) {
        changes_.touched = world_.instances();
        changes_.room_changed = is_from_boot_;
    } else {
        timeline_.play_step(world_, step_, get_logs());
        world_.last_changes(changes_);
    }
    delta.clear();
    if (!world_.over()) trace_world(delta);
    if (changes_.room_changed) trace_room(delta);
    trace_instances(delta);
    if (traces_draw_calls_) {
        delta.draw_calls = trace_draw_calls(draw_calls_);
        draw_call_scope_.restrict_calls(delta);
    }
    ++step_;
    return true;
}

void EngineSource::trace_world(Delta& delta) {
    const WorldState current = world_.state();
    for (std::size_t index = 0; index < current.values.size(); ++index) {
        if (step_ == start_step || Value(current.values[index]) != Value(traced_world_.values[index])) {
            delta.world.push_back(
                {world_id, get_field_name(static_cast<WorldField>(index)), current.values[index]});
        }
    }
    traced_world_ = current;
}

void EngineSource::trace_room(Delta& delta) const {
    delta.world.push_back({world_id, fields::room, Name(world_.room())});
    if (!world_.over())
        delta.world.push_back({world_id, fields::level, static_cast<double>(world_.run().level)});
}

// Ids are assigned in serial order, so iterating by serial keeps each list sorted.
void EngineSource::trace_instances(Delta& delta) {
    std::ranges::sort(changes_.removed);
    for (const Serial serial : changes_.removed) {
        if (const auto removed = traced_instances_.extract(serial))
            delta.destroy.push_back(removed.mapped().id);
    }

    updates_.clear();
    for (const InstanceState& current : changes_.touched) {
        const auto [entry, spawned] = traced_instances_.try_emplace(current.serial);
        if (spawned || !are_states_identical(entry->second.state, current))
            updates_.push_back({current.serial, spawned, &current, &entry->second});
    }
    std::ranges::sort(updates_, {}, &InstanceUpdate::serial);
    for (const auto& [serial, spawned, current, traced] : updates_) {
        if (spawned) traced->id = next_id_++;
        append_assignments(traced->id, traced->state, *current, spawned ? delta.spawn : delta.change);
        traced->state = *current;
    }
}

}  // namespace plumbline
