#include "rules/items/treasure.hpp"

#include "rules/object_types.hpp"

namespace plumbline::engine {

int Treasure::get_base_value() const {
    switch (object) {
        case oGoldChunk: return 100;
        case oEmerald: return 200;
        case oSapphire:
        case oRuby: return 400;
        case oEmeraldBig: return 800;
        case oGoldBars: return 1000;
        case oSapphireBig: return 1200;
        case oRubyBig: return 1600;
        case oDiamond: return 5000;
        default: return 500;  // oGoldNugget and oGoldBar.
    }
}

void Treasure::delay_collection(Game& game) {
    collectable = false;
    game.set_alarm(*this, CollectableAlarm{}, 20);
}

void Treasure::on_create(Game& game) {
    constexpr ObjectSet small_treasure = get_families({oGoldChunk, oEmerald, oSapphire, oRuby});
    constexpr ObjectSet gold_treasure = get_families({oGoldChunk, oGoldNugget, oGoldBar, oGoldBars});
    if (small_treasure.contains(object)) bounds = {-2, -2, 2, 2};
    if (object == oGoldBars) bounds = {-7, -8, 7, 8};
    if (!gold_treasure.contains(object)) delay_collection(game);
    previous_x = x;
    previous_y = y;
}

Sleep Treasure::on_step(Game& game) {
    previous_x = x;
    previous_y = y;
    if (!game.view.contains_instance(*this, 16, 16)) return Sleep::until_in_view;
    game.set_depth(*this, game.run.equipment.spectacles || game.run.equipment.udjat_eye ? 0 : 101);
    return run_physics(*this, gravity, [&] { update_free_motion(game); });
}

// Wall and floor contacts are tested before the move, and the ceiling contact after it.
void Treasure::update_free_motion(Game& game) {
    const Contacts touching{is_touching_wall(game, Side::left), is_touching_wall(game, Side::right), false,
                            is_touching_floor(game)};
    move_with_collisions(game);
    if (!touching.bottom) y_vel += gravity;
    y_vel = clamp_to_max(y_vel, 8);
    resolve_ceiling_contact(game);
    if (touching.has_wall()) rebound_from_wall();
    if (touching.bottom) {
        apply_floor_friction(0.3_gm);
        if (!separate_from_floor(game)) has_landed = true;
        y_vel = 0;
    }
    separate_from_wall(touching);
    if (sink_in_lava(game, *this)) gravity = 0;
    if (is_submerged_in_lava(game, *this)) game.destroy_instance(*this);
}

// Quirk: landing should stop the physics, but the game writes the variable "status" and reads "state".
void Treasure::write_trace_fields(FieldWriter field) const {
    Body::write_trace_fields(field);
    field(Field::held, false);
    field(Field::state, 1);
    if (has_landed) field(Field::status, 0);
}

namespace {

/// A collision with the ghost replaces the gem with a diamond.
struct BigGem : Treasure {
    static constexpr ObjectSet collision_targets = get_family(oGhost);

    void on_collision(Game& game, Instance& /*ghost*/) {
        game.create_instance(oDiamond, x, y);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::treasure = make_event_table<Treasure>();
const EventTable event_tables::big_gem = make_event_table<BigGem>();

}  // namespace plumbline::engine
