// The alien walks like a snake. An alien that ejects from a UFO descends by parachute.
#include "rules/creatures/player_damage.hpp"
#include "rules/creatures/walking_enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

struct Alien : WalkingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking};

    void on_create(Game& /*game*/) { bounds.top = 6; }

    void on_step(Game& game) {
        if (!apply_hazards_and_move(game)) return;
        destroy_if_dead(game);
        y_vel += air_gravity;  // Quirk: applies in water too, with no terminal speed.
        stop_on_floor(game);
        if (status == Status::walking) {
            update_walking(game);
        } else if (status == Status::idle && tick_idle_timer()) {
            start_walking(game);
        }
    }

private:
    void update_walking(Game& game) {
        if (is_touching_wall(game, Side::right)) facing = Side::left;
        if (is_touching_wall(game, Side::left)) facing = Side::right;
        if (is_at_ledge(game)) reverse_facing();
        walk_slowly(game);
    }
};

struct EjectedAlien : Body {
    static constexpr ObjectSet collision_targets = get_family(oWeb);

    bool is_parachuting = false;
    int glide_speed = 0;  ///< Horizontal speed under the parachute; 0 after a wall.

    void on_create(Game& game) {
        y_vel = -6;
        frame_speed = 0.6_gm;
        glide_speed = game.random.next_int(0, 1) == 0 ? -1 : 1;
    }

    void on_step(Game& game) {
        if (!game.view.contains_instance(*this, 20, 16) || x >= game.view.x + View::width + 4) return;
        x += x_vel;
        y += y_vel;
        is_parachuting ? update_descent(game) : update_ascent(game);
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite == sAlienDeploy) switch_sprite(sAlienParachute);
    }

    void on_player_collision(Game& game, Player& player) {
        if (can_stomp(player) && player.y < y - 3) {
            apply_stomp_bounce(player);
            for (int i = 0; i < 3; ++i) game.create_instance(oBlood, player.x + 8, player.y + 8);
            game.run.record_kill(oAlien);
            game.destroy_instance(*this);
        } else if (player.invincible_steps == 0) {
            knock_player_back_and_up(player, *this);
            Player::apply_damage(game, 1);
        }
    }

    void on_collision(Game& game, Instance& /*web*/) { handle_landing(game); }
    void on_outside_room(Game& game) { game.destroy_instance(*this); }

    void write_trace_fields(FieldWriter field) const {
        Body::write_trace_fields(field);
        field(Field::status, is_parachuting ? 2 : 0);
        field(Field::hp, 1);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Body>(this), is_parachuting, glide_speed);
    }

private:
    void update_ascent(Game& game) {
        y_vel += 0.5_gm;
        if (y_vel >= 0 || is_touching_ceiling(game)) {
            y_vel = 0;
            is_parachuting = true;
            switch_sprite(sAlienDeploy);
        }
        if (game.random.roll_one_in(5)) create_near_point(game, oBurn, x, y, 3);
    }

    void update_descent(Game& game) {
        x_vel = glide_speed;
        y_vel = 2;
        if (game.has_solid_at(x, y + 6)) return handle_landing(game);
        if (game.has_solid_at(x + 8 * glide_speed, y)) glide_speed = 0;
    }

    void handle_landing(Game& game) {
        game.create_instance(oAlien, x - 8, y - 12);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::alien = make_event_table<Alien>();
const EventTable event_tables::ejected_alien = make_event_table<EjectedAlien>();

}  // namespace plumbline::engine
