// Ice Caves terrain: ice, icicles, thin ice and falling platforms.
#include "rules/terrain/ice.hpp"

#include <array>

#include "rules/effects/particles.hpp"
#include "rules/effects/rubble.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"
#include "rules/terrain/water.hpp"

namespace plumbline::engine {
namespace {

struct Ice : Solid {
    void on_create(Game& game) const {
        if (!game.is_restoring && game.random.roll_one_in(80)) game.create_instance(oFrozenCaveman, x, y);
    }

    // Quirk: the query is offset by (8, 8), so it can release the caveman of an adjacent block instead.
    void on_destroy(Game& game) const {
        create_drips(game, *this, oDrip);
        if (!game.has_instance_at(oFrozenCaveman, x + 8, y + 8)) return;
        if (Instance* caveman = game.find_first_touching(oFrozenCaveman, *this, x + 8, y + 8))
            game.destroy_instance(*caveman);
    }
};

struct Icicles : ExtendedInstance {
    using DripAlarm = Alarm<0>;

    void on_create(Game& game) { schedule_drip(game); }

    Sleep on_step(Game& game) {
        if (!game.has_solid_at(x + 8, y - 1)) game.destroy_instance(*this);
        return Sleep::until_terrain_changes;
    }

    void on_alarm(Game& game, DripAlarm) {
        game.create_instance(oDrip, x + 8, y + 4);
        schedule_drip(game);
    }

    void bind_variables(VariableBinder& variable) { variable("alarm[0]", alarms[DripAlarm::index]); }

private:
    void schedule_drip(Game& game) { game.set_alarm(*this, DripAlarm{}, game.random.next_int(20, 400)); }
};

struct ThinIce : Solid {
    static constexpr std::array damage_sprites{sThinIce6, sThinIce5, sThinIce4,
                                               sThinIce3, sThinIce2, sThinIce1};
    static constexpr int steps_per_sprite = 5;

    int remaining_steps =
        steps_per_sprite * damage_sprites.size();  ///< Decreases while the player stands on the ice.

    void on_step(Game& game) {
        if (game.has_instance_in(oPlayer1, make_rectangle(x, y - 1, x + 16, y + 1))) {
            --remaining_steps;
            if (game.random.roll_one_in(100))
                game.create_instance(oDrip, x + game.random.next_int(0, 16), y + 9);
        }
        if (remaining_steps <= 0) return game.destroy_instance(*this);
        game.set_sprite(*this,
                        damage_sprites[static_cast<std::size_t>((remaining_steps - 1) / steps_per_sprite)]);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Solid>(this), remaining_steps); }
};

/// Falls after supporting the player for 20 steps, recovers while unloaded, and breaks on collision with a
/// solid.
struct FallingPlatform : MovingSolid {
    static constexpr ObjectSet collision_targets = get_family(oSolid);
    static constexpr int max_support_steps = 20;

    int remaining_support_steps = max_support_steps;

    void on_step(Game& game) {
        if (!is_supporting_player(game.get_player())) {
            if (remaining_support_steps < max_support_steps) ++remaining_support_steps;
        } else if (--remaining_support_steps <= 0) {
            y_acc = 1;
        }
        y_vel = clamp_to_max(y_vel, 10);
    }

    void on_collision(Game& game, Instance& /*solid*/) {
        game.create_instance(oSmokePuff, x + 8, y + 8);
        for (int piece = 0; piece < 3; ++piece) {
            auto& fragment = create_in_area<DarkRubble>(game, oRubbleDark, x + 2, y + 2, 12, 12);
            fragment.x_vel = game.random.next_difference(1, 3);
            fragment.y_vel = -Real{game.random.next_int(0, 3)};
        }
        game.destroy_instance(*this);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<MovingSolid>(this), remaining_support_steps);
    }
};

}  // namespace

void damage_thin_ice(Game& game) {
    game.for_each_indexed(get_family(oThinIce),
                          [](Instance& ice) { --instance_cast<ThinIce>(ice).remaining_steps; });
}

const EventTable event_tables::ice = make_event_table<Ice>();
const EventTable event_tables::icicles = make_event_table<Icicles>();
const EventTable event_tables::thin_ice = make_event_table<ThinIce>();
const EventTable event_tables::falling_platform = make_event_table<FallingPlatform>();

}  // namespace plumbline::engine
