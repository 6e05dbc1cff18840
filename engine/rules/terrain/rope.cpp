// A deployed rope: its top, its segments, and the flame that climbs it after contact with lava.
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct RopeTop : Instance {
    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, 0);
        field(Field::y_vel, 0);
    }
};

struct RopeSegment : RopeTop {
    bool burnt = false;

    Sleep on_step(Game& game) {
        if (burnt) {
            Player& player = game.get_player();
            if (player.stance == Stance::climbing && game.has_instance_at(oPlayer1, x + 12, y + 4))
                player.stance = Stance::falling;
            game.destroy_instance(*this);
        } else if (game.has_instance_at(oLava, x + 12, y)) {
            game.create_instance(oRopeBurn, x + 8, y);
            return Sleep::none;
        }
        return Sleep::until_terrain_changes;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<RopeTop>(this), burnt); }
};

struct RopeBurn : Instance {
    static constexpr int y_velocity = -1;

    void on_create(Game& /*game*/) { frame_speed = 0.8_gm; }

    void on_step(Game& game) {
        y += y_velocity;
        if (game.has_solid_at(x, y) ||
            !game.has_instance_in(oRope, make_rectangle(x - 1, y - 8, x + 1, y + 8)))
            game.destroy_instance(*this);
        if (game.has_instance_at(oRope, x, y))
            instance_cast<RopeSegment>(game.find_nearest(oRope, x, y))->burnt = true;
    }

    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, y_velocity); }
};

}  // namespace

const EventTable event_tables::rope_top = make_event_table<RopeTop>();
const EventTable event_tables::rope_segment = make_event_table<RopeSegment>();
const EventTable event_tables::rope_burn = make_event_table<RopeBurn>();

}  // namespace plumbline::engine
