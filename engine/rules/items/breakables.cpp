// Jars and skulls. They break on a fast impact and, unlike other items, move outside the view too.
#include <array>

#include "core/spawn_chance.hpp"
#include "rules/creatures/enemy.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct Breakable : Item {
    Sleep on_step(Game& game) {
        bool is_broken = false;
        Sleep sleep = Sleep::none;
        if (held) {
            last_contacts = {};
            move_with_player(game, 0, 4);
        } else {
            game.set_depth(*this, 100);
            sleep = run_physics(*this, gravity, [&] { is_broken = update_free_motion_and_impact(game); });
        }
        if (!hit_enemy_or_damsel(game) && !is_broken) return sleep;
        if (held) game.get_player().item_slot.clear();
        game.destroy_instance(*this);
        return Sleep::none;
    }

protected:
    /// Gives `fragment` a random velocity away from the surface of the impact.
    void set_fragment_velocity(Game& game, MovingInstance& fragment) const {
        if (last_contacts.has_wall()) {
            fragment.x_vel = (last_contacts.left ? 1 : -1) * game.random.next_int(1, 3);
        } else {
            fragment.x_vel = game.random.next_difference(1, 3);
        }
        const Real speed = game.random.next_int(0, 3);
        fragment.y_vel = last_contacts.top ? speed : -speed;
    }

private:
    /// Moves the item and returns whether an impact broke it. A skull breaks at lower speeds than a jar, but
    /// does not break inside a solid.
    bool update_free_motion_and_impact(Game& game) {
        const bool is_jar = object == oJar;
        move_with_collisions(game);
        if (y_vel < 6) y_vel += gravity;
        last_contacts = find_contacts(game);
        bool is_broken = is_jar && game.has_solid_at(x, y);
        if (last_contacts.top && y_vel < 0) {
            is_broken = is_broken || !is_jar || y_vel < -3;
            rebound_from_ceiling();
        }
        if (last_contacts.has_wall()) {
            is_broken = is_broken || abs(x_vel) > (is_jar ? 3 : 2);
            rebound_from_wall();
        }
        if (last_contacts.bottom) {
            is_broken = is_broken || y_vel > 3;
            rebound_from_floor();
            apply_floor_friction(0.3_gm);
        }
        if (last_contacts.has_wall()) y_vel = 0;
        separate_from_wall(last_contacts);
        if (abs(y_vel) < 1 && is_touching_floor(game, 0)) {
            y -= 1;
            y_vel = 0;
        }
        if (sink_in_lava(game, *this)) gravity = 0;
        if (is_submerged_in_lava(game, *this)) game.destroy_instance(*this);
        return is_broken;
    }

    bool hit_enemy_or_damsel(Game& game) {
        if (!has_damaging_speed()) return false;
        const Box hitbox = make_square(x, y, 3);
        const bool hits_enemy = game.has_instance_in(oEnemy, hitbox);
        if (hits_enemy) {
            if (auto& enemy = instance_cast<Enemy>(*game.find_nearest(oEnemy, x, y)); !enemy.invincible) {
                enemy.apply_pottery_impact(game);
                enemy.x_vel = x_vel * 0.3_gm;
            }
        }
        if (!game.has_instance_in(oDamsel, hitbox)) return hits_enemy;
        instance_cast<Damsel>(*game.find_nearest(oDamsel, x, y)).apply_breakable_hit(game, *this);
        return true;
    }
};

struct Jar : Breakable {
    static constexpr ObjectSet collision_targets = get_families({oWhip, oBullet});

    /// Quirk: the whip collision creates fragments and contents, and the Destroy event then creates both
    /// again.
    void on_collision(Game& game, Instance& other) {
        if (other.is_a(oBullet)) return game.destroy_instance(*this);
        game.create_instance(oSmokePuff, x, y);
        for (int i = 0; i < fragment_count; ++i)
            create_fragment(game).x_vel = game.random.next_difference(1, 3);
        create_contents(game, {});
        if (held) game.get_player().item_slot.clear();
        game.destroy_instance(*this);
    }

    void on_destroy(Game& game) const {
        Item::on_destroy(game);
        if (being_stored) return;
        game.create_instance(oSmokePuff, x, y);
        for (int i = 0; i < fragment_count; ++i) set_fragment_velocity(game, create_fragment(game));
        create_contents(game, last_contacts);
    }

private:
    static constexpr int fragment_count = 3;

    MovingInstance& create_fragment(Game& game) const {
        return game.create_instance<MovingInstance>(oRubbleSmall, x - 2, y - 2);
    }

    void create_contents(Game& game, Contacts impact_contacts) const {
        static constexpr auto content_chances = std::to_array<SpawnChance>({{oGoldChunk, 3},
                                                                            {oGoldNugget, 6},
                                                                            {oEmeraldBig, 12},
                                                                            {oSapphireBig, 12},
                                                                            {oRubyBig, 12},
                                                                            {oSpider, 6},
                                                                            {oSnake, 12}});
        const SpawnChance* content = roll_first_success(game.random, content_chances);
        if (content == nullptr) return;
        const int wall_offset = content->object != oSnake ? 0
                                : impact_contacts.left    ? 8
                                : impact_contacts.right   ? -8
                                                          : 0;
        const int origin_offset = get_family(oEnemy).contains(content->object) ? 8 : 0;
        game.create_instance(content->object, x - (origin_offset - wall_offset), y - origin_offset);
    }
};

struct Skull : Breakable {
    static constexpr ObjectSet collision_targets = get_family(oBullet);

    void on_collision(Game& game, Instance& /*bullet*/) { game.destroy_instance(*this); }

    void on_destroy(Game& game) const {
        Item::on_destroy(game);
        if (being_stored) return;
        game.create_instance(oSmokePuff, x, y);
        // Quirk: the loop bound is a new RNG call in every iteration.
        for (int bone_index = 0; bone_index < game.random.next_int(1, 2); ++bone_index)
            set_fragment_velocity(game, game.create_instance<MovingInstance>(oBone, x - 2, y - 2));
    }
};

}  // namespace

const EventTable event_tables::jar = make_event_table<Jar>();
const EventTable event_tables::skull = make_event_table<Skull>();

}  // namespace plumbline::engine
