#include "rules/shops/shopkeeper.hpp"

#include "rules/items/item_messages.hpp"
#include "rules/items/loot.hpp"
#include "rules/items/projectiles.hpp"
#include "rules/object_types.hpp"
#include "rules/screens/challenge/challenge_room.hpp"
#include "rules/shops/dice.hpp"

namespace plumbline::engine {
namespace {

bool is_holding_unpaid_item(const Game& game) {
    const CarriableBody* held_item = game.get_player().item_slot.get_held_or_null(game);
    return held_item != nullptr && get_item_cost(*held_item) > 0;
}

void greet_customer(Game& game, ShopType shop_type) {
    const TextDigest greeting = texts::shop_greetings[std::to_underlying(shop_type)];
    Message& message = game.program.message = {{greeting}};
    if (shop_type == ShopType::ankh) return;
    message.first_line = {texts::greeting_prefix, game.random.pick_element(texts::shopkeeper_names),
                          greeting};
    if (shop_type == ShopType::dice) {
        message.second_line = {texts::press, Button::pay, texts::bet_prompt_infix,
                               get_bet_amount(game.level.number), texts::period};
    } else if (shop_type == ShopType::kissing) {
        message.second_line = {texts::dollar, get_kiss_price(game), texts::kiss_prompt_infix, Button::pay,
                               texts::period};
    }
}

}  // namespace

void Shopkeeper::on_create(Game& /*game*/) {
    hp = 20;
    favor = 12;
    stun_duration = 5;
    damage_response = DamageResponse::shopkeeper;
    resists_stomps = true;
    facing = Side::left;
    x_vel = 0;
}

void Shopkeeper::on_step(Game& game) {
    constexpr int terminal_speed = 8;
    if (!apply_hazards_and_move(game)) return;
    const Contacts touching = fall_and_get_contacts(game, terminal_speed);
    if (is_crushed(game)) handle_crushing(game);
    mark_dead_if_no_hp();
    if (is_peaceful() && is_holding_unpaid_item(game))
        announce_offer(game, instance_cast<Item>(*game.get_player().item_slot.get_held_or_null(game)));
    if ((status == Status::patrolling || status == Status::walking) && can_see_player(game.get_player()))
        status = Status::attacking;
    update_status(game, touching);
    if (is_incapacitated()) drop_gun(game);
    finish_step(touching, sprites);
}

void Shopkeeper::update_status(Game& game, Contacts touching) {
    switch (status) {
        case Status::idle: return update_in_shop(game, touching);
        case Status::following: return follow_customer(game, touching);
        case Status::patrolling: return update_guarding(game, touching);
        case Status::walking: return update_walking(game, touching);
        case Status::attacking: return update_attack(game, touching);
        case Status::stunned: return update_shopkeeper_stun(game, touching);
        case Status::dead:
            if (!std::exchange(has_died, true)) handle_death(game);
            return update_dead(game, sprites, is_faster_than(0));
        default: return;
    }
}

// ---- In the shop

void Shopkeeper::update_in_shop(Game& game, Contacts touching) {
    const Player& player = game.get_player();
    // The held item is read at any distance, even if that raises an error in the original.
    const bool has_unpaid_item = is_holding_unpaid_item(game);
    has_bounced = false;
    separate_from_wall(touching);
    if (touching.left && touching.right) status = Status::attacking;
    facing = select_left_if(player.x < x + 8);
    if (y_vel < 0 && touching.top) y_vel = 0;

    const bool has_customer = get_room_coordinates(player.x, player.y) == get_room_coordinates(x, y);
    if (is_player_wanted(game)) {
        status = Status::patrolling;
    } else if (has_customer && !has_welcomed_) {
        has_welcomed_ = true;
        greet_customer(game, shop_type);
    }
    if (shop_type == ShopType::dice) {
        settle_bet(game);
    } else if (has_customer && has_unpaid_item) {
        status = Status::following;
    }
}

/// The speed is proportional to the distance from the player, up to 3 px per step.
void Shopkeeper::follow_customer(const Game& game, Contacts touching) {
    const Player& player = game.get_player();
    const Real distance = compute_box_distance(*this, player);
    frame_speed = 0.5_gm;
    if (touching.has_wall()) reverse_facing();
    turn_toward_player(player, touching, 10);
    x_vel = distance < 12 || player.y < y ? 0 : clamp_magnitude(distance / 16 * 1.5_gm * sign(facing), 3);
    if (!is_holding_unpaid_item(game)) status = Status::idle;
}

/// After `turn_cooldown_` expires, faces a player who is at the same height and more than 16 px away.
void Shopkeeper::turn_toward_player(const Player& player, Contacts touching, int cooldown) {
    if (turn_cooldown_ > 0) {
        --turn_cooldown_;
    } else if (touching.bottom && abs(player.y - (y + 8)) < 8 && compute_box_distance(*this, player) > 16) {
        facing = select_left_if(player.x < x);
        turn_cooldown_ = cooldown;
    }
}

// ---- On patrol

/// Detects a player who is near and not below, or vertically aligned at any distance.
bool Shopkeeper::can_see_player(const Player& player) const {
    return (!player.dead && compute_box_distance(*this, player) < 64 && player.y - (y + 8) < 16) ||
           abs(player.x - (x + 8)) < 4;
}

void Shopkeeper::update_guarding(Game& game, Contacts touching) {
    has_bounced = false;
    update_idle(game, touching);
}

// Quirk: the ledge check tests one cell too high, so the shopkeeper stops immediately.
void Shopkeeper::update_walking(Game& game, Contacts touching) {
    frame_speed = 0.5_gm;
    if (touching.has_wall()) reverse_facing();
    if (!has_block_beside(game, facing)) pause_patrol(game);
    x_vel = 1.5_gm * sign(facing);
    if (game.random.roll_one_in(100)) pause_patrol(game);
}

void Shopkeeper::pause_patrol(Game& game) {
    start_idling(game);
    status = Status::patrolling;
}

// ---- Attacking

void Shopkeeper::update_attack(Game& game, Contacts touching) {
    const Player& player = game.get_player();
    if (!std::exchange(is_angered, true))
        game.for_each_indexed(get_family(oItem),
                              [](Instance& item) { instance_cast<Item>(item).clear_price(); });
    turn_toward_player(player, touching, 20);
    update_charge(touching);
    if (has_gun) try_fire_shotgun(game);
    if (touching.bottom && should_jump(game) && !game.has_solid_covering(get_ceiling_probe(4)))
        y_vel = -game.random.next_int(7, 8);
    if (!touching.bottom && player.y > y + 8) x_vel = 1.5_gm * sign(facing);
    if (player.dead) status = Status::walking;
}

void Shopkeeper::try_fire_shotgun(Game& game) {
    if (reload_timer_ > 0) {
        --reload_timer_;
        return;
    }
    const Player& player = game.get_player();
    const bool is_player_ahead = (player.x - (x + 8)) * sign(facing) > 0;
    if (!is_player_ahead || abs(player.y - (y + 8)) >= 32 || compute_box_distance(*this, player) >= 96)
        return;
    const bool left = facing == Side::left;
    create_muzzle_flash(game, facing, left ? x : x + 16, y + 9);
    fire_shotgun_pellets(game, *this, facing, x + (left ? 4 : 12), y + 8);
    apply_recoil(*this, facing, 3);
    reload_timer_ = 30;
}

/// Returns true for a wall ahead, or for a gap unless the player is lower. Returns false if the player is
/// below and within 64 px horizontally.
bool Shopkeeper::should_jump(const Game& game) const {
    const Player& player = game.get_player();
    if (player.y > y && abs(player.x - (x + 8)) < 64) return false;
    const Real is_player_ahead = facing == Side::left ? x - 16 : x + 32;
    return game.has_solid_at(is_player_ahead, y) ||
           (player.y <= y + 16 && !game.has_solid_at(is_player_ahead, y + 16));
}

void Shopkeeper::on_player_collision(Game& game, Player& player) {
    if (!is_peaceful() && hp > 0 && !player.is_incapacitated())
        resolve_player_contact(game, player, sShopThrowL);
}

void Shopkeeper::on_animation_end(Game& /*game*/) {
    if (sprite != sShopThrowL) return;
    status = Status::attacking;
    switch_sprite(sprites.standing);
}

/// An unarmed, attacking shopkeeper takes any shotgun that he touches, even one that the player holds.
void Shopkeeper::on_collision(Game& game, Instance& shotgun) {
    if (has_gun || hp <= 0 || status != Status::attacking) return;
    if (auto& gun = instance_cast<Item>(shotgun); gun.held)
        game.get_player().item_slot.release_and_clear(gun);
    game.destroy_instance(shotgun);
    has_gun = true;
}

// ---- Damage

void Shopkeeper::on_whip_collision(Game& game, const Instance& whip) {
    if (has_whip_cooldown) return;
    if (const MeleeHit hit = get_melee_hit(whip); hit.is_machete) {
        hp -= hit.damage;
        emit_wound_blood(game);
    }
    apply_light_knockback(whip.x);
    start_whip_cooldown(game);
    status = Status::attacking;
}

void Shopkeeper::drop_gun(Game& game) {
    if (!std::exchange(has_gun, false)) return;
    Item& gun = create_free_item(game, oShotgun, x + 8, y + 8);
    gun.y_vel = game.random.next_int(4, 6);
    gun.x_vel = sign(select_left_if(x_vel < 0)) * game.random.next_int(4, 6);
}

void Shopkeeper::update_shopkeeper_stun(Game& game, Contacts touching) {
    if (touching.bottom) {
        switch_sprite(sprites.stunned.lying);
    } else if (has_bounced) {
        switch_sprite(y_vel < 0 ? sprites.stunned.rising : sprites.stunned.falling);
    } else {
        switch_sprite(x_vel < 0 ? sprites.stunned.knocked_back : sprites.stunned.dropping);
    }
    if (!tick_stun_recovery(game, touching.bottom, 3)) return;
    recover_from_stun(game);
    status = Status::attacking;
}

void Shopkeeper::handle_death(Game& game) const {
    if (game.room == rStars) return count_stars_kill(game);
    game.run.record_kill(object);
    game.run.reputation.murderer = true;
    for (int nugget_count = game.random.next_int(1, 4); nugget_count > 0; --nugget_count) {
        auto& nugget = game.create_instance<MovingInstance>(oGoldNugget, x + 8, y + 8);
        nugget.x_vel = game.random.next_difference(1, 3);
        nugget.y_vel = -1;
    }
}

/// Marks the player as a murderer, whatever moved the block.
void Shopkeeper::handle_crushing(Game& game) {
    emit_blood(game, 3);
    if (hp > 0) game.run.record_kill(object);
    game.run.reputation.murderer = true;
    if (!is_incapacitated()) drop_gun(game);
    game.destroy_instance(*this);
}

void Shopkeeper::draw(const Game& game, Canvas& canvas) const {
    Enemy::draw(game, canvas);
    if (!has_gun || is_peaceful()) return;
    const bool is_left = facing == Side::left;
    canvas.draw_sprite(is_left ? sShotgunLeft : sShotgunRight, 0, x + (is_left ? 6 : 10), y + 10);
}

void Shopkeeper::bind_variables(VariableBinder& variable) {
    int status_number = get_status_number(status, statuses);
    variable("status", status_number);
    variable("style", shop_type);
    status =
        status_number == get_status_number(Status::patrolling, statuses) ? Status::patrolling : Status::idle;
}

const EventTable event_tables::shopkeeper = make_event_table<Shopkeeper>();

}  // namespace plumbline::engine
