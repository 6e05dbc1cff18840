// Particles from a destroyed block, a destroyed tree or drained water. The first solid contact destroys them.
#include "rules/effects/rubble.hpp"

#include "core/body.hpp"
#include "rules/effects/detritus.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Rubble : MovingInstance {
    Real gravity = 0.6_gm;

    void on_step(Game& game) {
        x += x_vel;
        y += y_vel;
        y_vel += gravity;
        if (game.has_instance_at(oWaterSwim, x, y)) {
            enter_water(game);
        } else if (game.has_instance_at(oLava, x, y)) {
            game.destroy_instance(*this);
        }
        if (game.has_solid_at(x, y) || game.view.is_outside(*this, 32)) game.destroy_instance(*this);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<MovingInstance>(this), gravity); }

private:
    /// Water destroys a drip, stops a leaf, and slows other rubble.
    void enter_water(Game& game) {
        if (object == oDrip) return game.destroy_instance(*this);
        if (object == oLeaf) switch_sprite(sLeafStill);
        y_vel = object == oLeaf ? 0 : 0.2_gm;
    }
};

struct Leaf : Rubble {
    void on_create(Game& /*game*/) {
        y_vel = 0.4_gm;
        gravity = 0.01_gm;
        frame_speed = 0.2_gm;
    }
};

struct LavaDrip : Rubble {
    void on_create(Game& /*game*/) { frame_speed = 0.4_gm; }
    void on_animation_end(Game& game) { game.destroy_instance(*this); }
};

struct SmallDarkRubble : Rubble {
    void on_outside_room(Game& game) { game.destroy_instance(*this); }
};

/// A fragment of Olmec's casing. It bounces on the floor until its fall speed is 1 or less.
struct OlmecDebris : MovingInstance {
    void on_create(Game& game) {
        frame_speed = 0.3_gm;
        set_random_velocity(game, *this);
        switch_sprite(game.random.pick_element(std::array{sOlmecDebris2, sOlmecDebris3, sOlmecDebris}));
    }

    void on_step(Game& game) {
        apply_ballistic_motion(0.6_gm);
        if (!game.has_instance_at(oTemple, x, y + 4)) return;
        if (y_vel <= 1) {
            game.create_instance(oSmokePuff, x, y);
            return game.destroy_instance(*this);
        }
        y_vel = -y_vel * 0.4_gm;
        x_vel = zero_if_negligible(x_vel) * 0.3_gm;
    }
};

}  // namespace

void DarkRubble::on_step(Game& game) {
    y += y_vel;
    y_vel += 0.6_gm;
    if (game.has_instance_at(oBrick, x, y) || game.has_instance_at(oBlock, x, y))
        game.destroy_instance(*this);
}

void DarkRubble::write_trace_fields(FieldWriter field) const {
    if (x_vel) field(Field::x_vel, *x_vel);
    field(Field::y_vel, y_vel);
}

const EventTable event_tables::rubble = make_event_table<Rubble>();
const EventTable event_tables::dark_rubble = make_event_table<DarkRubble>();
const EventTable event_tables::small_dark_rubble = make_event_table<SmallDarkRubble>();
const EventTable event_tables::olmec_debris = make_event_table<OlmecDebris>();
const EventTable event_tables::leaf = make_event_table<Leaf>();
const EventTable event_tables::lava_drip = make_event_table<LavaDrip>();

}  // namespace plumbline::engine
