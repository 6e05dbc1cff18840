// The giant spider hangs above two webs until it is triggered. It then jumps toward the player, crawls
// through low passages, and fires a web ball at random intervals.
#include "rules/creatures/enemy.hpp"
#include "rules/creatures/player_damage.hpp"
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

/// Neither form calls `apply_hazards`.
struct GiantSpiderBase : Enemy {
protected:
    bool is_in_view(const Game& game) const { return game.view.contains_instance(*this, 32, 0); }

    void handle_death(Game& game) {
        eject_big_gems(game, x + 16, y + 24, game.random.next_int(1, 3));
        create_free_item(game, oPaste, x + 16, y + 24);
        emit_blood(game, x + 16, y + 24, 4);
        kill_enemy(game);
    }
};

struct HangingGiantSpider : GiantSpiderBase {
    static constexpr std::array statuses{Status::idle};
    static constexpr int max_hp = 10;

    void on_create(Game& game) {
        frame_speed = 0.4_gm;
        hp = max_hp;
        if (game.is_restoring) return;
        game.create_instance(oWeb, x, y + cell_size);
        game.create_instance(oWeb, x + cell_size, y + cell_size);
    }

    void on_step(Game& game) {
        if (!is_in_view(game)) return;
        if (hp < 1 || game.has_solid_at(x + 16, y + 8)) return handle_death(game);
        if (hp >= max_hp && game.has_solid_at(x, y - 16) && !is_above_player(game.get_player())) return;
        game.create_instance<Enemy>(oGiantSpider, x, y).hp = hp;
        game.destroy_instance(*this);
    }

private:
    bool is_above_player(const Player& player) const {
        return player.y > y && abs(player.x - (x + 16)) < 8 && compute_box_distance(*this, player) < 90;
    }
};

struct GiantSpider : GiantSpiderBase {
    static constexpr std::array statuses{Status::idle,     Status::hopping, Status::pausing,
                                         Status::crawling, Status::unused,  Status::attacking};
    using HopAlarm = Alarm<0>;
    static constexpr int chase_range = 120;

    int web_timer = 0;

    void on_create(Game& game) {
        bounds = {2, 16, 30, 32};
        damage_response = DamageResponse::giant_spider;
        gravity = 0.3_gm;
        frame_speed = 0.8_gm;
        hit_cooldown = 10;
        reset_web_timer(game);
    }

    void on_step(Game& game) {
        if (!is_in_view(game)) return;
        move_with_collisions(game);
        apply_gravity();
        if (hit_cooldown > 0) --hit_cooldown;
        if (hp < 1 || game.has_solid_at(x + 16, y + 24)) handle_death(game);
        const Contacts touching = find_contacts(game);
        if (touching.has_wall()) x_vel = touching.left ? -1 : 1;
        if (touching.top && touching.bottom && status != Status::crawling) {
            status = Status::crawling;
            x_vel = sign(get_player_side(game));
        }
        if (web_timer > 0) --web_timer;
        update_status(game, touching);
        if (touching.top) y_vel = 1;
    }

    void on_alarm(Game& game, HopAlarm) {
        if (sprite == sGiantSpiderSquirt) return;
        status = Status::hopping;
        start_jump(game, is_touching_floor(game), 2, 5);
    }

    void on_animation_end(Game& /*game*/) {
        if (sprite == sGiantSpiderFlip) {
            switch_sprite(sGiantSpider);
            frame_speed = 0.4_gm;
        } else if (sprite == sGiantSpiderSquirt) {
            status = Status::idle;
            frame_speed = 0.4_gm;
        }
    }

    void on_player_collision(Game& game, Player& player) {
        if (abs(player.x - (x + 16)) > 16) return;
        if (is_stomped_by(player, 16)) {
            apply_stomp_damage(game, player);
            game.create_instance(oBlood, x + 16, y + 24);
        } else if (player.invincible_steps == 0) {
            knock_player_back_and_up(player, *this);
            Player::apply_damage(game, 2);
        }
    }

    /// Quirk: the forward swing of a machete deals the same damage as a whip.
    void on_whip_collision(Game& game, const Instance& whip) {
        if (whip.is_a(oWhipPre)) return Enemy::on_whip_collision(game, whip);
        if (hit_cooldown > 0) return;
        hit_cooldown = 10;
        --hp;
        game.create_instance(oBlood, x + 16, y + 24);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<GiantSpiderBase>(this), web_timer); }

private:
    Side get_player_side(const Game& game) const { return select_left_if(game.get_player().x < x + 16); }
    void reset_web_timer(Game& game) { web_timer = game.random.next_int(100, 1000); }

    void update_status(Game& game, Contacts touching) {
        switch (status) {
            case Status::idle: return prepare_jump(game);
            case Status::crawling: return update_crawling(touching);
            case Status::attacking: return update_web_attack(game);
            case Status::pausing:
                if (touching.bottom) x_vel = 0;
                return;
            case Status::hopping:
                if (compute_box_distance(*this, game.get_player()) < chase_range)
                    return continue_jumping(game, touching.bottom);
                [[fallthrough]];
            default: status = Status::idle;
        }
    }

    void prepare_jump(Game& game) {
        if (sprite != sGiantSpiderFlip) switch_sprite(sGiantSpider);
        game.set_alarm(*this, HopAlarm{}, game.random.next_int(5, 20));
        status = web_timer == 0 ? Status::attacking : Status::pausing;
    }

    void update_crawling(Contacts touching) {
        switch_sprite(sGiantSpiderCrawl);
        if (!touching.top || !touching.bottom) {
            status = Status::idle;
        } else if (touching.has_wall()) {
            x_vel = touching.right ? -1 : 1;
        }
    }

    void update_web_attack(Game& game) {
        switch_sprite(sGiantSpiderSquirt);
        if (frame < 5 || web_timer > 0) return;
        game.create_instance(oWebBall, x + 16, y + 16);
        reset_web_timer(game);
    }

    void start_jump(Game& game, bool grounded, int min_jump_speed, int max_jump_speed) {
        switch_sprite(sGiantSpiderJump);
        if (!grounded) return;
        switch_sprite(sGiantSpider);
        y_vel = -game.random.next_int(min_jump_speed, max_jump_speed);
        x_vel = 2.5_gm * sign(get_player_side(game));
    }

    void continue_jumping(Game& game, bool grounded) {
        start_jump(game, grounded, 3, 6);
        if (!grounded || !game.random.roll_one_in(4)) return;
        status = Status::idle;
        clear_velocity();
    }
};

}  // namespace

const EventTable event_tables::hanging_giant_spider = make_event_table<HangingGiantSpider>();
const EventTable event_tables::giant_spider = make_event_table<GiantSpider>();

}  // namespace plumbline::engine
