#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <concepts>
#include <new>
#include <type_traits>
#include <utility>

#include "core/canvas.hpp"
#include "core/member_or_zero.hpp"
#include "core/sleep.hpp"
#include "core/variables.hpp"
#include "gm/arena.hpp"
#include "gm/layers.hpp"

namespace plumbline::engine {

using namespace gm;

class Game;
struct Player;

/// The event handlers and metadata of an object. `make_event_table` builds one from a struct, and
/// `rules/object_types.def` assigns it to objects.
struct EventTable {
    using EventHandler = void (*)(Instance&, Game&);

    Support support = Support::absent;
    std::size_t instance_size = 0;
    bool indexed = false, animated = false, is_polled = false;  ///< For terrain. See `Instance`.
    Instance& (*construct_instance)(void* memory) = nullptr;
    void (*serialize)(Instance&, BinarySerializer&) = nullptr;
    /// Zeroes the bits that belong to no member, so that a test can find a member that `serialize` omits.
    /// Null where the compiler cannot do so.
    void (*clear_padding)(void* memory) = nullptr;

    EventHandler on_create = nullptr, on_end_step = nullptr, on_draw = nullptr, on_animation_end = nullptr;
    EventHandler apply_motion = nullptr, on_outside_room = nullptr, on_destroy = nullptr;
    EventHandler on_input = nullptr, on_room_end = nullptr;
    void (*run_step_events)(Game&, Object) = nullptr;
    /// Decrements an alarm, and runs its handler at 0. Returns whether the alarm is still set.
    bool (*tick_alarm)(Instance&, Game&, std::size_t alarm) = nullptr;
    std::uint16_t handled_alarms = 0;  ///< Bit N is set if the struct handles `Alarm<N>`.
    /// Throws a pointer to the struct, so that a checked build can test for a base class by catching it.
    void (*throw_pointer)() = nullptr;

    ObjectSet collision_targets{};
    bool moves_into_solids = false;  ///< The object moves, and can collide with `solid_flag_objects`.
    bool collides_with_terrain = false;
    bool only_reads_targets = false;  ///< No collision event changes any target except the player.
    void (*on_collision)(Instance&, Game&, Instance& other) = nullptr;

    /// Null selects the default, which draws the sprite.
    void (*draw)(const Instance&, const Game&, Canvas&) = nullptr;
    void (*write_trace_fields)(const Instance&, InstanceState&) = nullptr;
    std::uint32_t deferred_fields = 0;
    void (*bind_variables)(Instance&, VariableBinder&) = nullptr;

    MemberOrZero<Real> x_vel, y_vel;
    MemberOrZero<bool> held;
};

/// Runs the Step event of each instance of `object`. It is the most frequent event, so each struct has its
/// own loop.
template <class InstanceType>
void run_step_events(Game& game, Object object);

/// Wakes `instance`, and runs the handler of the alarm with this index.
template <class InstanceType>
void run_alarm_event(InstanceType& instance, Game& game, std::size_t alarm);

/// Has one member for each event. In `EventNameProbe`, a name is ambiguous if the struct also declares it.
struct EventNames {
    int on_create, on_step, on_end_step, on_draw, on_animation_end, on_outside_room, on_destroy, on_alarm,
        apply_motion;
    int on_input, on_room_end, draw;
    int on_player_collision, on_whip_collision, on_collision, write_trace_fields, bind_variables;
};
template <class InstanceType>
struct EventNameProbe : InstanceType, EventNames {};

/// Whether `InstanceType` has the event `name`. An overloaded or private event would be ignored, so it fails
/// to compile.
#define PLUMBLINE_HAS(name)                                                                            \
    [] {                                                                                               \
        constexpr bool is_usable = requires { &InstanceType::name; };                                  \
        constexpr bool is_absent = requires { &EventNameProbe<InstanceType>::name; };                  \
        static_assert(is_usable || is_absent, "the event `" #name "` must be a single public method"); \
        return is_usable;                                                                              \
    }()

template <class InstanceType>
concept CanSleep = requires(InstanceType& instance, Game& game) {
    { instance.on_step(game) } -> std::same_as<Sleep>;
};

template <class InstanceType, std::size_t Index>
concept HandlesAlarm =
    requires(InstanceType& instance, Game& game) { instance.on_alarm(game, Alarm<Index>{}); };

/// The alarm handlers of `InstanceType`, by index.
template <class InstanceType, class Indices = std::make_index_sequence<alarm_count>>
struct AlarmHandlers;

template <class InstanceType, std::size_t... Indices>
struct AlarmHandlers<InstanceType, std::index_sequence<Indices...>> {
    static constexpr std::uint16_t mask = ((unsigned{HandlesAlarm<InstanceType, Indices>} << Indices) | ...);

    static void dispatch_alarm(InstanceType& instance, Game& game, std::size_t index) {
        const auto run_if_due = [&]<std::size_t Index>(Alarm<Index> alarm) {
            if constexpr (HandlesAlarm<InstanceType, Index>) {
                if (index == Index) instance.on_alarm(game, alarm);
            }
        };
        (run_if_due(Alarm<Indices>{}), ...);
    }
};

/// Builds the event table of `InstanceType`, a trivially copyable struct derived from `Instance`. The struct
/// may declare or inherit any of:
///
///     void on_create(Game&), on_step(Game&), on_end_step(Game&), on_draw(Game&), on_animation_end(Game&),
///          on_outside_room(Game&), on_destroy(Game&), on_room_end(Game&)
///     Sleep on_step(Game&)                           the form that can put the instance to sleep
///     void on_input(Game&)                           the key and mouse events, which read `Game::devices`
///     void on_alarm(Game&, Alarm<N>)                 one overload for each alarm; needs `Alarms alarms`
///     void apply_motion(Game&)                       built-in motion, after all Step events
///     void on_player_collision(Game&, Player&), on_whip_collision(Game&, Instance&)
///     void on_collision(Game&, Instance&)            a collision with one of `collision_targets`
///     static constexpr ObjectSet collision_targets
///     static constexpr bool moves_into_solids        it moves, and collides with `solid_flag_objects`
///     void draw(const Game&, Canvas&) const          lists its draw calls; `on_draw` has the side effects
///     void write_trace_fields(FieldWriter) const     the traced fields beyond those of every instance
///     static constexpr std::array deferred_fields    the traced fields that a new instance lacks
///     void bind_variables(VariableBinder&)           the variables that a recorded start stores
///     void serialize(BinarySerializer&)              its base and its data members, if it has any
///
/// Terrain is neither indexed nor animated unless it has `on_step`, `on_alarm` or a collision event, or
/// declares `always_indexed` or `animated`. Only `animated` terrain has its fields traced again in every
/// step.
template <class InstanceType>
constexpr EventTable make_event_table(Support support = Support::modelled) {
    static_assert(std::is_trivially_copyable_v<InstanceType> &&
                  sizeof(InstanceType) <= Arena::max_instance_size);
    EventTable table;
    table.support = support;
    table.instance_size = sizeof(InstanceType);
    table.construct_instance = [](void* memory) -> Instance& { return *new (memory) InstanceType(); };
    table.serialize = [](Instance& self, BinarySerializer& serializer) {
        serializer(static_cast<InstanceType&>(self));
    };
#if __has_builtin(__builtin_clear_padding)
    table.clear_padding = [](void* memory) { __builtin_clear_padding(static_cast<InstanceType*>(memory)); };
#endif
#ifndef NDEBUG
    table.throw_pointer = [] { throw static_cast<InstanceType*>(nullptr); };
#endif

#define PLUMBLINE_EVENT(name)                                                                         \
    if constexpr (PLUMBLINE_HAS(name)) {                                                              \
        table.name = [](Instance& self, Game& game) { static_cast<InstanceType&>(self).name(game); }; \
    }
    PLUMBLINE_EVENT(on_create)
    PLUMBLINE_EVENT(on_end_step)
    PLUMBLINE_EVENT(apply_motion)
    PLUMBLINE_EVENT(on_draw)
    PLUMBLINE_EVENT(on_animation_end)
    PLUMBLINE_EVENT(on_outside_room)
    PLUMBLINE_EVENT(on_destroy)
    PLUMBLINE_EVENT(on_input)
    PLUMBLINE_EVENT(on_room_end)
#undef PLUMBLINE_EVENT

    constexpr bool handles_alarms = AlarmHandlers<InstanceType>::mask != 0;
    static_assert(
        handles_alarms || requires { &EventNameProbe<InstanceType>::on_alarm; },
        "`on_alarm` must be public, and take an `Alarm<N>`");
    if constexpr (handles_alarms) {
        table.handled_alarms = AlarmHandlers<InstanceType>::mask;
        table.tick_alarm = [](Instance& self, Game& game, std::size_t alarm) {
            std::int16_t& steps = static_cast<InstanceType&>(self).alarms[alarm];
            if (steps <= 0) return false;
            if (--steps == 0) run_alarm_event(static_cast<InstanceType&>(self), game, alarm);
            return steps > 0;
        };
    }

    constexpr bool has_player_collision = PLUMBLINE_HAS(on_player_collision);
    constexpr bool has_whip_collision = PLUMBLINE_HAS(on_whip_collision);
    constexpr bool has_other_collision = requires { InstanceType::collision_targets; };
    static_assert(has_other_collision == PLUMBLINE_HAS(on_collision),
                  "`on_collision` and `collision_targets` must be declared together");
    if constexpr (has_player_collision) table.collision_targets.add(oPlayer1);
    if constexpr (has_whip_collision)
        table.collision_targets = table.collision_targets | get_families({oWhip, oWhipPre});
    if constexpr (has_other_collision)
        table.collision_targets = table.collision_targets | InstanceType::collision_targets;
    table.collides_with_terrain = table.collision_targets.intersects(terrain_objects);
    table.only_reads_targets =
        !has_whip_collision &&
        requires(InstanceType& self, Game& game, const Instance& other) { self.on_collision(game, other); };
    table.moves_into_solids =
        table.collision_targets.contains(oLavaSolid) || requires { InstanceType::moves_into_solids; };
    table.on_collision = []([[maybe_unused]] Instance& self, [[maybe_unused]] Game& game,
                            [[maybe_unused]] Instance& other) {
        if constexpr (has_player_collision) {
            using PlayerType = std::conditional_t<has_player_collision, Player,
                                                  InstanceType>;  // A dependent type, so `Player` may be
                                                                  // incomplete elsewhere.
            if (other.object == oPlayer1)
                return static_cast<InstanceType&>(self).on_player_collision(game,
                                                                            static_cast<PlayerType&>(other));
        }
        if constexpr (has_whip_collision) {
            if (other.is_a(oWhip) || other.is_a(oWhipPre))
                return static_cast<InstanceType&>(self).on_whip_collision(game, other);
        }
        if constexpr (has_other_collision) static_cast<InstanceType&>(self).on_collision(game, other);
    };

    if constexpr (PLUMBLINE_HAS(draw)) {
        table.draw = [](const Instance& self, const Game& game, Canvas& canvas) {
            static_cast<const InstanceType&>(self).draw(game, canvas);
        };
    }
    if constexpr (PLUMBLINE_HAS(write_trace_fields)) {
        table.write_trace_fields = [](const Instance& self, InstanceState& state) {
            const auto& instance = static_cast<const InstanceType&>(self);
            instance.write_trace_fields(FieldWriter{state});
            if constexpr (requires { InstanceType::statuses; })
                FieldWriter{state}(Field::status, get_status_number(instance.status, InstanceType::statuses));
        };
    }
    if constexpr (requires { InstanceType::deferred_fields; }) {
        for (const Field field : InstanceType::deferred_fields)
            table.deferred_fields |= 1U << static_cast<unsigned>(field);
    }
    if constexpr (PLUMBLINE_HAS(bind_variables)) {
        table.bind_variables = [](Instance& self, VariableBinder& binder) {
            static_cast<InstanceType&>(self).bind_variables(binder);
        };
    }
    if constexpr (requires(InstanceType instance) { Real{instance.x_vel}; })
        table.x_vel = MemberOrZero<Real>{&InstanceType::x_vel};
    if constexpr (requires(InstanceType instance) { Real{instance.y_vel}; })
        table.y_vel = MemberOrZero<Real>{&InstanceType::y_vel};
    if constexpr (requires { &InstanceType::held; }) table.held = MemberOrZero<bool>{&InstanceType::held};

    constexpr bool is_always_indexed = requires { InstanceType::always_indexed; };
    constexpr bool has_step_event = PLUMBLINE_HAS(on_step);
    table.animated = requires { InstanceType::animated; };
    if constexpr (has_step_event) table.run_step_events = &run_step_events<InstanceType>;
    static_assert(!PLUMBLINE_HAS(on_input) || !CanSleep<InstanceType>, "input does not wake an instance");
    table.is_polled = has_step_event || table.animated || handles_alarms || !table.collision_targets.empty();
    table.indexed = is_always_indexed || table.is_polled;
    return table;
}
#undef PLUMBLINE_HAS

/// Filled from `rules/object_types.def`.
extern const std::array<const EventTable*, object_type_count> event_tables_by_object;

inline const EventTable& get_event_table(Object object) { return *event_tables_by_object[to_index(object)]; }

/// Whether the struct of `object` is `InstanceType` or derives from it. Available only in a checked build.
template <class InstanceType>
bool has_instance_type(Object object) {
    thread_local ObjectSet matching_objects;
    if (matching_objects.contains(object)) return true;
    try {
        get_event_table(object).throw_pointer();
    } catch (const InstanceType*) {
        matching_objects.add(object);
    } catch (...) {  // NOLINT(bugprone-empty-catch): any other pointer type is not a match.
    }
    return matching_objects.contains(object);
}

/// Downcasts `instance` to its struct or to a base of that struct. A checked build asserts that the cast is
/// valid.
template <class InstanceType>
InstanceType& instance_cast(Instance& instance) {
    assert(has_instance_type<InstanceType>(instance.object));
    return static_cast<InstanceType&>(instance);
}
template <class InstanceType>
const InstanceType& instance_cast(const Instance& instance) {
    return instance_cast<InstanceType>(const_cast<Instance&>(instance));
}
/// Returns null for a null `instance`, so that it accepts the result of a query.
template <class InstanceType>
InstanceType* instance_cast(Instance* instance) {
    return instance != nullptr ? &instance_cast<InstanceType>(*instance) : nullptr;
}
template <class InstanceType>
const InstanceType* instance_cast(const Instance* instance) {
    return instance_cast<InstanceType>(const_cast<Instance*>(instance));
}

}  // namespace plumbline::engine
