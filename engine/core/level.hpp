#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/rooms.hpp"
#include "core/controllers.hpp"
#include "core/level_properties.hpp"
#include "core/tile_list.hpp"
#include "gm/room.hpp"

namespace plumbline::engine {

struct ScreenShake {
    int remaining_steps = 0;

    void extend_duration(int min_steps) {
        remaining_steps = min_steps > remaining_steps ? min_steps : remaining_steps;
    }
};

/// The last line that the game-over screen shows: the game's `drawStatus`.
enum class GameOverStage : std::uint8_t { hidden, title, caption, score };

/// The state of the game-over screen that determines when the attack button leaves the level.
struct GameOverState {
    GameOverStage stage = GameOverStage::hidden;
    int stage_timer = 0;
    int money_shown = 0;

    void serialize(gm::BinarySerializer& serializer) { serializer(stage, stage_timer, money_shown); }
};

struct Lighting {
    gm::Real darkness;              ///< Around the player: from 0 to 0.9, and 1 before the first step.
    gm::Real light_distance = 999;  ///< From the player to the nearest light, in pixels.

    void serialize(gm::BinarySerializer& serializer) { serializer(darkness, light_distance); }
};

/// The text that a level file gives to an instance: the level that a door leads to, or the message of a sign.
struct InstanceText {
    Serial serial = 0;
    std::string text;

    void serialize(gm::BinarySerializer& serializer) { serializer(serial, text); }
};

/// The state that lasts for one room, excluding the instances.
struct LevelState {
    RoomId room = rLevel;
    Controllers controllers;
    LevelProperties level;
    ScreenShake shake;
    GameOverState game_over;
    int clock = 1;  ///< Selects the steps in which a fractional speed adds a pixel.
    bool ghost_exists = false;

    bool is_paused = false;

    // These members affect only the picture.
    bool shows_status_bar = true, has_warned_of_ghost = false;
    bool has_scenery = true;  ///< False in a level from a recorded start.
    int udjat_blink_timer = 0;
    Lighting lighting;

    /// Ends the room. The current event completes, and no other event runs, not even a Create or Destroy
    /// event.
    void go_to_room(RoomId next_room) {
        is_leaving_room_ = true;
        next_room_ = next_room;
    }
    void quit_program() { go_to_room(rNone); }
    bool is_leaving_room() const { return is_leaving_room_; }
    /// Returns `rNone` if the program quits.
    RoomId get_next_room() const { return next_room_; }

    void serialize(gm::BinarySerializer& serializer) {
        serializer(room, controllers, is_leaving_room_, next_room_);
        serializer(is_paused, shows_status_bar, has_warned_of_ghost, has_scenery, udjat_blink_timer,
                   lighting);
        serializer(level, shake, game_over, clock, ghost_exists);
    }

protected:
    /// Lets events run again, for the Room End stage.
    void accept_room_change() { is_leaving_room_ = false; }

private:
    bool is_leaving_room_ = false;
    RoomId next_room_ = rNone;
};

/// The current room.
class Level : public gm::Room, public LevelState {
public:
    Level() = default;
    Level(const Level&) = default;

    std::vector<InstanceText> instance_texts;  ///< Sorted by serial.
    TileList tiles;

    /// Returns an empty string if the instance `serial` has no text.
    std::string_view get_instance_text(Serial serial) const {
        const auto found = std::ranges::lower_bound(instance_texts, serial, {}, &InstanceText::serial);
        if (found == instance_texts.end() || found->serial != serial) return {};
        return found->text;
    }

    /// Appends `controller` to the runner's list.
    void add_controller(Controller& controller, int x, int y) {
        controller = {
            order_.make_end_rank(), {}, static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), true};
    }

    /// Sets the size and the view of an empty room.
    void begin_room(RoomId id) {
        room = id;
        width = get_room_properties(id).width;
        height = get_room_properties(id).height;
        if (is_level_room(id)) view.target = gm::oPlayer1;
        if (id == rIntro) view = {.vertical_border = 0, .target = gm::oPDummy3};
    }

protected:
    Level& operator=(const Level&) = default;

    void serialize(gm::BinarySerializer& serializer, gm::Arena::InstanceTransfer transfer_instance) {
        Room::serialize(serializer, transfer_instance);
        serializer(gm::get_base<LevelState>(this), player_slot_, objects_by_alarm_, used_alarm_mask_,
                   instance_texts, tiles);
    }

    gm::Slot player_slot_ = 0;
    std::array<gm::ObjectSet, gm::alarm_count>
        objects_by_alarm_{};             // For each alarm, the objects that may have it set.
    std::uint16_t used_alarm_mask_ = 0;  // A bit for each alarm that has ever been set.
};

}  // namespace plumbline::engine
