#include "rules/items/item.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {
namespace {

/// Items that are destroyed when they hit an enemy or a damsel.
constexpr ObjectSet arrow_objects = get_families({oArrow, oFishBone});

/// With spectacles, items have a depth in front of solid blocks, so buried items are visible.
int get_unheld_depth(const Game& game) { return game.run.equipment.spectacles ? 51 : 101; }

}  // namespace

bool is_any_within_distance(const Game& game, Object family, const Instance& instance, int distance) {
    bool found = false;
    game.for_each_indexed(get_family(family), [&](const Instance& other) {
        found = found || compute_box_distance(instance, other) < distance;
    });
    return found;
}

void create_explosion_flames(Game& game, Real x, Real y) {
    if (game.program.settings.high_graphics) spawn_detritus(game, oFlame, x, y, 3);
}

void create_explosion(Game& game, Real x, Real y) {
    game.create_instance(oExplosion, x, y);
    create_explosion_flames(game, x, y);
}

void Item::on_create(Game& game) {
    const ItemTraits& traits = get_item_traits(object);
    bounds = traits.bounds;
    cost = traits.price;
    heavy = traits.weight != WeightClass::light;
    game.set_depth(*this, get_unheld_depth(game));
}

Sleep Item::on_step(Game& game) {
    if (!is_in_view(game) && object != oRopeThrow) return Sleep::until_in_view;
    if (cost > 0) update_sale_state(game);
    if (held) {
        update_held(game);
        return Sleep::none;
    }
    game.set_depth(*this, get_unheld_depth(game));
    const Sleep sleep = run_physics(*this, gravity, [&] {
        game.has_solid_at(x, y) ? resolve_solid_overlap(game) : update_free_motion(game);
    });
    if (sticky || !has_damaging_speed()) return sleep;
    if (Enemy* enemy = find_hit_enemy(game)) hit_enemy(game, *enemy);
    hit_damsel(game);
    return Sleep::none;
}

void Item::on_destroy(Game& game) const {
    if (held) game.get_player().item_slot.clear_held_handle();
}

void Item::draw(const Game& /*game*/, Canvas& canvas) const {
    if (!visible) return;
    canvas.draw_sprite(sprite, round(frame), x, y);
    draw_price_tag(canvas);
}

void Item::draw_price_tag(Canvas& canvas) const {
    if (cost > 0) canvas.draw_sprite(sSmallCollect, price_tag_frame, x, y - 12);
}

void advance_price_tags(const Game& game) {
    constexpr int frame_count = 10;
    static constexpr ObjectSet priced_objects = ObjectSet::from_predicate(
        [](Object object) { return object == oDamsel || get_item_traits(object).price > 0; });
    game.for_each_indexed(priced_objects, [](const Instance& instance) {
        if (const auto& item = instance_cast<Item>(instance); item.cost > 0 && item.visible)
            item.price_tag_frame = static_cast<std::uint8_t>((item.price_tag_frame + 1) % frame_count);
    });
}

void Item::bind_variables(VariableBinder& variable) {
    variable("cost", cost);
    variable("forSale", for_sale);
    variable("inDiceHouse", is_prize);
}

void Item::destroy_after_explosion(Game& game) {
    if (held) game.get_player().item_slot.clear_held_handle();
    game.destroy_instance(*this);
}

void Item::update_sale_state(Game& game) {
    if (is_player_wanted(game) || find_first_shopkeeper(game) == nullptr) return clear_price();
    if (is_level_room(game.room)) {
        if (!for_sale || game.level.is_in_shop(x, y)) return;
        anger_nearest_shopkeeper(game, *this, Offence::theft);
    }
    cost = 0;
}

void Item::move_with_player(Game& game, int offset_y, int ducking_offset_y) {
    const Player& player = game.get_player();
    x = player.x + 4 * sign(player.facing);
    y = player.y + (player.is_ducking_slowly() ? ducking_offset_y : offset_y);
    game.set_depth(*this, 1);
}

void Item::update_held(Game& game) {
    const WeightClass weight = get_item_traits(object).weight;
    const int offset_y = weight == WeightClass::light ? 2 : weight == WeightClass::heavy_held_low ? 0 : -4;
    clear_velocity();
    move_with_player(game, offset_y, offset_y + 2);
    if (game.get_player().item_slot.empty()) held = false;
}

void Item::update_free_motion(Game& game) {
    constexpr int terminal_speed = 8;
    move_with_collisions(game);
    last_contacts = find_contacts(game);
    if (!last_contacts.has_wall()) stuck = false;
    if (!last_contacts.bottom && !stuck) y_vel += gravity;
    y_vel = clamp_to_max(y_vel, terminal_speed);
    if (last_contacts.has_wall()) rebound_from_wall();
    if (last_contacts.bottom) resolve_floor_contact(game);
    resolve_surface_contact(game);
    gravity = sink_in_lava(game, *this) ? 0 : 0.6_gm;
    if (is_submerged_in_lava(game, *this) && object != oSceptre) destroy_in_lava(game);
}

void Item::resolve_floor_contact(const Game& game) {
    rebound_from_floor();
    apply_floor_friction(0.3_gm);
    if (abs(y_vel) >= 1) return;
    y_vel = 0;
    separate_from_floor(game);
}

/// An armed sticky bomb stops at any surface, and an arrow faster than `min_stick_speed` sticks in a wall.
void Item::resolve_surface_contact(const Game& game) {
    constexpr int min_stick_speed = 6;
    if (sticky && sprite == sBombArmed) {
        if (last_contacts.has_wall() || last_contacts.top || last_contacts.bottom) clear_velocity();
        if (last_contacts.bottom) y += 1;
        return;
    }
    if (object == oArrow && abs(x_vel) > min_stick_speed) {
        // Quirk: the flag is set in flight too, so an arrow that was fast in the previous step sticks to any
        // wall.
        stuck = true;
        if (last_contacts.has_wall()) {
            x += last_contacts.left ? -2 : 2;
            clear_velocity();
        }
    } else if (!stuck) {
        separate_from_wall(last_contacts);
    }
    resolve_ceiling_contact(game);
}

void Item::destroy_in_lava(Game& game) {
    if (object == oBomb) {
        game.create_instance(oExplosion, x, y);
        for (int flame = 0; flame < 3; ++flame) game.create_instance(oFlame, x, y);
    }
    game.destroy_instance(*this);
}

void Item::resolve_solid_overlap(const Game& game) {
    last_contacts = find_contacts(game);
    if (last_contacts.top && !last_contacts.bottom) {
        y += 1;
    } else if (last_contacts.left != last_contacts.right) {
        separate_from_wall(last_contacts);
    } else {
        clear_velocity();
    }
}

// Quirk: after overlapping any enemy, the item hits the enemy whose origin (top-left corner) is nearest.
Enemy* Item::find_hit_enemy(Game& game) const {
    if (!game.has_instance_in(oEnemy, make_square(x, y, 2))) return nullptr;
    auto* enemy = instance_cast<Enemy>(game.find_nearest(oEnemy, x, y));
    return enemy->is_vulnerable_to_impact() ? enemy : nullptr;
}

void Item::hit_enemy(Game& game, Enemy& enemy) {
    const bool was_stunned = enemy.status == Status::stunned;
    if (object == oArrow && enemy.object == oVampire && !was_stunned)
        enemy.hp -= 3;  // Bonus damage to vampires.
    enemy.apply_impact(game, was_stunned);
    enemy.x_vel = x_vel * 0.3_gm;
    if (sprite == sBombArrowRight) create_explosion(game, x, y);
    if (arrow_objects.contains(object)) game.destroy_instance(*this);
}

void Item::hit_damsel(Game& game) {
    if (!game.may_exist(oDamsel)) return;
    auto* damsel = instance_cast<Damsel>(game.find_first_in(oDamsel, make_square(x, y, 2), this));
    if (damsel == nullptr || (damsel->held && harmless_to_thrower) || !damsel->apply_item_hit(game, x_vel))
        return;
    if (arrow_objects.contains(object)) game.destroy_instance(*this);
    if (damsel->for_sale) anger_nearest_shopkeeper(game, *this, Offence::hitting_damsel);
}

const EventTable event_tables::item = make_event_table<Item>();

}  // namespace plumbline::engine
