// Objects that fall when the floor below is removed: bones, fake bones and a used parachute.
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct FloorDebris : Instance {
    Real y_vel;

    Sleep on_step(Game& game) {
        const bool is_supported = game.has_solid_at(x + 8, y + 16);
        if (!is_supported) {
            y += y_vel;
            y_vel += 0.2_gm;
        }
        if (!game.has_solid_at(x + 8, y + 15)) return sleep_if(is_supported, Sleep::until_terrain_changes);
        y -= 1;
        return Sleep::none;
    }

    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, y_vel); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), y_vel); }
};

/// Becomes a skeleton when the player is near and at the same height.
struct FakeBones : FloorDebris {
    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, 16, 0)) return;
        FloorDebris::on_step(game);
        const Player& player = game.get_player();
        if (abs(player.y - (y + 8)) < 8 && abs(player.x - (x + 8)) < 64) switch_sprite(sSkeletonCreateL);
    }

    void on_animation_end(Game& game) {
        if (sprite != sSkeletonCreateL) return;
        game.create_instance(oSkeleton, x, y);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::floor_debris = make_event_table<FloorDebris>();
const EventTable event_tables::fake_bones = make_event_table<FakeBones>();

}  // namespace plumbline::engine
