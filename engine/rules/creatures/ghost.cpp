// The ghost moves through solids toward the player, and kills on contact.
#include "rules/creatures/ghost.hpp"

#include "gm/trigonometry.hpp"
#include "rules/creatures/death_drops.hpp"
#include "rules/creatures/player_damage.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Ghost : MovingInstance {
    static constexpr bool moves_into_solids = true;

    bool is_chasing = true;

    void on_create(Game& /*game*/) { frame_speed = 0.5_gm; }

    void on_step(Game& game) {
        if (!is_chasing) return;
        const Player& player = game.get_player();
        const Rotation direction = make_rotation(compute_direction(player.x - (x + 8), player.y - (y + 8)));
        x += direction.cos;
        y -= direction.sin;
        const bool going_left = player.x < x + 8;
        if (going_left && sprite == sGhostRight) switch_sprite(sGhostTurnLeft);
        if (!going_left && sprite == sGhostLeft) switch_sprite(sGhostTurnRight);
    }

    void on_animation_end(Game& game) {
        if (sprite == sGhostTurnRight) return switch_sprite(sGhostRight);
        if (sprite == sGhostTurnLeft) return switch_sprite(sGhostLeft);
        if (sprite == sGhostDisappear) game.destroy_instance(*this);
    }

    void on_player_collision(Game& game, Player& player) {
        if (player.invincible_steps > 0) return;
        spawn_bones_and_skull(game, player.x, player.y, 2);
        kill_and_hide_player(game, player);
        if (!player.item_slot.empty()) player.item_slot.release_with_velocity(game, 2, -4);
        is_chasing = false;
        frame_speed = 0.2_gm;
        switch_sprite(sGhostDisappear);
    }

    void write_trace_fields(FieldWriter field) const {
        MovingInstance::write_trace_fields(field);
        field(Field::status, is_chasing);
        field(Field::facing, 1);
        field(Field::hp, 1);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<MovingInstance>(this), is_chasing); }
};

}  // namespace

void spawn_ghost(Game& game) {
    if (game.ghost_exists) return;
    game.ghost_exists = true;
    const View& view = game.view;
    const bool from_right = game.get_player().x > game.width / 2;
    game.create_instance(oGhost, from_right ? view.x + View::width + 8 : view.x - 32,
                         view.y + View::height / 2);
}

const EventTable event_tables::ghost = make_event_table<Ghost>();

}  // namespace plumbline::engine
