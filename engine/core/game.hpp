#pragma once

#include <string_view>
#include <vector>

#include "core/button_states.hpp"
#include "core/errors.hpp"
#include "core/event_table.hpp"
#include "core/level.hpp"
#include "core/program.hpp"
#include "core/rng_logger.hpp"
#include "core/run.hpp"
#include "gm/random.hpp"

namespace plumbline::engine {

/// Writes the traced fields of `instance` to a default-initialised `state`.
void write_instance_state(InstanceState& state, const Instance& instance);

/// Returns a bit mask of the fields that instances of exactly `object` can have.
std::uint32_t get_traced_fields(Object object);

/// The context that every rule receives: the current room, the run, the program, the RNG and the input. A
/// rule can query, create and destroy instances. It cannot step the world or replace the level.
class Game : public Level {
public:
    Game() = default;
    Game(const Game&) = default;

    Run run;
    Random random;
    ButtonStates keys;
    RngLogger* rng_logger = nullptr;  ///< Null unless RNG calls are being logged.
    Canvas* canvas = nullptr;         ///< Null unless draw calls are being listed.
    Program program;
    InputDevices devices;  ///< Receives no input unless the run began at boot.

    /// Creates an instance and runs its Create event. `InstanceType` is the struct of `object`, or a base of
    /// that struct.
    template <class InstanceType = Instance>
    InstanceType& create_instance(Object object, Real x, Real y) {
        Instance& instance = add_instance(object, x, y);
        run_create_event(instance);
        return instance_cast<InstanceType>(instance);
    }
    /// The two phases of `create_instance`. A room adds all its initial instances before it runs their Create
    /// events.
    Instance& add_instance(Object object, Real x, Real y) {
        return add_instance(object, x, y, reserve_serials(1));
    }
    /// `serial` must come from `reserve_serials`.
    Instance& add_instance(Object object, Real x, Real y, Serial serial);
    void run_create_event(Instance& instance);

    /// Runs the Destroy event, even if `instance` is already destroyed. The instance's current event
    /// continues, but queries no longer find it.
    void destroy_instance(Instance& instance);

    /// Runs the instance's `on_alarm` for this alarm after `steps` steps.
    template <class InstanceType, std::size_t Index>
    void set_alarm(InstanceType& instance, Alarm<Index> /*alarm*/, int steps) {
        static_assert(HandlesAlarm<InstanceType, Index>, "the struct has no on_alarm for this alarm");
        if ((get_event_table(instance.object).handled_alarms >> Index & 1U) == 0) [[unlikely]]
            throw_unmodelled(instance.object, "set an alarm that it has no handler for");
        used_alarm_mask_ |= static_cast<std::uint16_t>(1U << Index);
        instance.alarms[Index] = static_cast<std::int16_t>(steps);
        objects_by_alarm_[Index].add(instance.object);
    }

    [[gnu::always_inline]] bool has_solid_at(Real x, Real y) const { return has_instance_at(oSolid, x, y); }
    [[gnu::always_inline]] bool has_solid_covering(const Box& area) const {
        return has_terrain_covering(oSolid, area);
    }

    template <class InstanceType = Player>
    InstanceType& get_player() const {
        assert(player_slot_ != 0);
        return static_cast<InstanceType&>(arena_[player_slot_]);
    }
    /// False once the player is destroyed, although `get_player` is valid until the step removes the
    /// instance.
    bool has_player() const { return player_slot_ != 0 && !arena_[player_slot_].destroyed; }

    /// True while a recorded start is restored. Blocks then omit their RNG calls for buried items.
    bool is_restoring = false;
    /// If false, every instance stays awake, which is slower and has the same results.
    bool is_sleep_enabled = true;

protected:
    /// The position at which an instance began the step.
    struct StartPosition {
        Serial serial;
        Real x, y;
    };

    Game& operator=(const Game&) = default;

    /// Calls `visit` for each active instance of `object`, excluding those created during the loop.
    template <class Visitor>
    void dispatch_event(Object object, Visitor visit) {
        const EventTable& event_table = get_event_table(object);
        active_index_.for_each_instance(object, [&](Instance& instance) { visit(event_table, instance); });
    }
    template <class InstanceType>
    friend void run_step_events(Game& game, Object object);

    /// Whether the view or `SleepGlobals` differs from what the sleeping instances assume.
    [[gnu::always_inline]] bool have_sleep_inputs_changed() const {
        return has_view_moved() || have_sleep_globals_changed();
    }
    /// Must be called before a rule skips sleeping instances, if `have_sleep_inputs_changed`.
    void wake_on_input_change();
    [[gnu::always_inline]] void update_sleep_inputs() {
        if (have_sleep_inputs_changed()) wake_on_input_change();
    }

    void record_start_position(const Instance& instance);

    /// One entry for each instance whose move a collision with a solid can undo.
    std::vector<StartPosition> start_positions_;

private:
    [[gnu::always_inline]] SleepGlobals get_sleep_globals() const {
        return {run.equipment.spectacles, run.equipment.udjat_eye, run.reputation.murderer,
                run.reputation.wanted, count_instances(oShopkeeper)};
    }
    [[gnu::always_inline]] bool have_sleep_globals_changed() const {
        return get_sleep_globals() != sleep_globals_;
    }
    void request_sleep(Instance& instance, Sleep sleep);

    SleepGlobals sleep_globals_;
};

/// Attributes the RNG calls made during its lifetime to one event.
class RngLogScope {
public:
    RngLogScope(const Game& game, std::string_view object, std::string_view event) : game_(game) {
        if (game.rng_logger != nullptr) [[unlikely]]
            game.rng_logger->enter_event(game.random, object, event);
    }
    RngLogScope(const Game& game, Object object, std::string_view event) : game_(game) {
        if (game.rng_logger != nullptr) [[unlikely]]
            game.rng_logger->enter_event(game.random, name_of(object), event);
    }
    RngLogScope(const RngLogScope&) = delete;
    RngLogScope& operator=(const RngLogScope&) = delete;
    ~RngLogScope() {
        if (game_.rng_logger != nullptr) [[unlikely]]
            game_.rng_logger->leave_event(game_.random);
    }

private:
    const Game& game_;
};

template <class InstanceType>
void run_step_events(Game& game, Object object) {
    game.dispatch_event(object, [&](const EventTable&, Instance& instance) {
        auto& self = static_cast<InstanceType&>(instance);
        if constexpr (!CanSleep<InstanceType>) {
            self.on_step(game);
        } else if (!instance.is_asleep()) {
            const Sleep sleep = self.on_step(game);
            // A change of the inputs during the event voids its promise, and may concern the next instance.
            if (game.have_sleep_inputs_changed()) return game.wake_on_input_change();
            if (sleep != Sleep::none && game.is_sleep_enabled &&
                game.may_sleep(instance, sleep == Sleep::until_in_view))
                game.request_sleep(instance, sleep);
        }
    });
    if constexpr (!CanSleep<InstanceType>) game.update_sleep_inputs();
}

template <class InstanceType>
void run_alarm_event(InstanceType& instance, Game& game, std::size_t alarm) {
    game.wake_instance(instance);
    AlarmHandlers<InstanceType>::dispatch_alarm(instance, game, alarm);
}

}  // namespace plumbline::engine
