// An arrow trap creates an invisible sensor in front of it, and fires its single arrow when a moving instance
// overlaps the sensor.
#include <algorithm>

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"
#include "rules/terrain/push_block.hpp"

namespace plumbline::engine {
namespace {

struct ArrowTrap : BuiltBlock {
    using ArmingAlarm = Alarm<1>;

    Alarms alarms{};
    bool loaded = true;

    bool is_facing_right() const { return is_a(oArrowTrapRight); }

    void fire_arrow(Game& game) {
        loaded = false;
        game.create_instance<MovingInstance>(oArrow, is_facing_right() ? x + 18 : x - 2, y + 4).x_vel =
            is_facing_right() ? 8 : -8;
    }

    void on_create(Game& game) { game.set_alarm(*this, ArmingAlarm{}, 1); }
    void on_alarm(Game& game, ArmingAlarm) const;

    void on_destroy(Game& game) const {
        BuiltBlock::on_destroy(game);
        if (loaded) game.create_instance(oArrow, x + 8, y + 8);
    }

    void write_trace_fields(FieldWriter field) const { field(Field::facing, is_facing_right()); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<BuiltBlock>(this), alarms, loaded); }

private:
    /// Returns the distance in pixels from the trap's origin to the first solid toward `direction`, searching
    /// from `min_distance`.
    int measure_distance_to_solid(const Game& game, int min_distance, Side direction) const {
        constexpr int max_distance = 97;
        int distance = min_distance;
        while (distance < max_distance && !game.has_solid_at(x + distance * sign(direction), y + 8))
            ++distance;
        return distance;
    }
};

struct LitArrowTrap : ArrowTrap {
    static constexpr bool animated = true;
};

struct ArrowTrapSensor : Instance {
    static constexpr ObjectSet collision_targets =
        get_families({oBoulder, oEnemy, oItem, oMoveableSolid, oTreasure});

    Handle trap;  ///< Null in a placed instance, which any contact destroys, even at zero velocity.

    static Sleep on_step(Game& /*game*/) { return Sleep::until_accessed; }

    void on_player_collision(Game& game, const Player& player) {
        const bool swinging_down = player.sprite == player.get_sprites().duck_to_hang && player.frame > 6;
        if (!trap || player.is_faster_than(0) || swinging_down) trigger_trap(game);
    }

    void on_collision(Game& game, const Instance& other) {
        if (!trap || is_moving(other)) trigger_trap(game);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), trap); }

private:
    static bool is_moving(const Instance& other) {
        if (other.is_a(oMoveableSolid)) return is_falling_block(other);
        if (other.object != oBoulder) return instance_cast<MovingInstance>(other).is_faster_than(0);
        return instance_cast<MovingSolid>(other).x_vel != 0 || instance_cast<MovingSolid>(other).y_vel != 0;
    }

    void trigger_trap(Game& game) {
        if (auto* owner = instance_cast<ArrowTrap>(game.find_instance(trap))) owner->fire_arrow(game);
        game.destroy_instance(*this);
    }
};

// Quirk: left and right traps measure the range differently, and a right trap's sensor ends half a block
// short.
void ArrowTrap::on_alarm(Game& game, ArmingAlarm) const {
    const auto to_cell_count = [](int pixels) {
        return static_cast<std::uint8_t>((pixels + cell_size - 1) / cell_size);
    };
    const int sensor_length =
        is_facing_right() ? std::max(measure_distance_to_solid(game, cell_size, Side::right) - 24, cell_size)
                          : std::max(measure_distance_to_solid(game, 1, Side::left), cell_size);
    auto& sensor = game.create_instance<ArrowTrapSensor>(
        oArrowTrapTest, is_facing_right() ? x + cell_size : x - sensor_length, y);
    sensor.x_scale = to_cell_count(is_facing_right() ? sensor_length : sensor_length - 1);
    sensor.trap = get_handle();
}

}  // namespace

const EventTable event_tables::arrow_trap = make_event_table<ArrowTrap>();
const EventTable event_tables::lit_arrow_trap = make_event_table<LitArrowTrap>();
const EventTable event_tables::arrow_trap_sensor = make_event_table<ArrowTrapSensor>();

}  // namespace plumbline::engine
