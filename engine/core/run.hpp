#pragma once

#include "catalogue/objects.hpp"
#include "catalogue/rooms.hpp"
#include "core/equipment.hpp"
#include "core/generator_state.hpp"
#include "core/level_properties.hpp"
#include "core/level_summary.hpp"
#include "gm/real.hpp"

namespace plumbline::engine {

/// Collected treasure is added to `money` after `count_delay` steps, at 100 per step.
struct MoneyState {
    int money = 0;
    int pending_money = 0;
    int count_delay = 0;
};

/// The player's reputation with the shopkeepers and with Kali.
struct Reputation {
    gm::Real favor;
    int gift_level = 0, punishment_level = 0;  ///< The highest gift and punishment that Kali has given.
    int wanted = 0;
    bool murderer = false;

    void serialize(gm::BinarySerializer& serializer) {
        serializer(favor, gift_level, punishment_level, wanted, murderer);
    }
};

/// The totals that the ending shows and the high scores record.
struct RunStatistics {
    std::int64_t time_milliseconds = 0;  ///< The time for which the player was alive in a level.
    int kill_count = 0;
    int saved_damsel_count = 0;
};

/// Quirk: an exit does not reset this state, so a pending check runs on the first step of the next level.
struct DrainState {
    bool check_pending = false;   ///< A block has been destroyed, and water may have lost its support.
    int checked_block_count = 0;  ///< Since `check_pending` was last false.

    void serialize(gm::BinarySerializer& serializer) { serializer(check_pending, checked_block_count); }
};

struct ExitPosition {
    int x = 0, y = 0;
};

/// The state that persists between levels. The generator reads it, and the rules update it.
struct Run {
    int level = 1;  ///< Incremented when the player enters an exit, while the old level still runs.
    int life = 4, bombs = 4, ropes = 4, arrows = 0;
    int blood_collected = 0;  ///< Progress toward the kapala's next point of life.
    MoneyState money_state;
    EquipmentFlags equipment;
    Reputation reputation;
    RunStatistics statistics;
    LevelSummary level_summary;
    GeneratorState generator_state;
    DrainState drain_state;
    Object carried_object = gm::oNone;  ///< The item that the player carries into the next level.
    bool view_raised = false;           ///< The last shake offset was upward, so the next is downward.
    /// The shake that remained at the door to the ending, where it continues.
    int ending_shake_steps = 0;
    ExitPosition exit_position;  ///< The last exit that the generator built, at which the compass points.

    /// Counts the death of an enemy or a damsel, and adds its icon to the summary.
    void record_kill(Object object) {
        ++statistics.kill_count;
        level_summary.add_kill(object);
    }

    void serialize(gm::BinarySerializer& serializer) {
        serializer(level, life, bombs, ropes, arrows, blood_collected, money_state, equipment, reputation,
                   statistics, level_summary, generator_state, drain_state, carried_object, view_raised,
                   ending_shake_steps, exit_position);
    }
};

/// Returns the room in which the level `run.level` is generated.
constexpr RoomId select_level_room(const Run& run) {
    if (get_level_area(run.level) == Area::lair) return rOlmec;
    if (run.generator_state.flooded) return rLevel3;
    return get_level_area(run.level) == Area::ice_caves ? rLevel2 : rLevel;
}

}  // namespace plumbline::engine
