#pragma once

#include "rules/creatures/walking_enemy.hpp"

namespace plumbline::engine {

/// A walking enemy two cells tall: the yeti king or the tomb lord. It turns to face the player, and stops to
/// attack.
struct Giant : WalkingEnemy {
    static constexpr std::array statuses{Status::idle, Status::walking, Status::turning, Status::attacking};

    Giant() {
        bounds = {6, 0, 26, 32};
        frame_speed = 0.25_gm;
        is_massive = true;
        is_carriable = false;
    }

    /// A giant has separate sprites for each facing.
    void draw(const Game& /*game*/, Canvas& canvas) const { canvas.draw_nearest_frame(*this); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<WalkingEnemy>(this), attack_cooldown_);
    }

protected:
    struct FacingSprites {
        Sprite standing, walking, turning, attacking;
    };
    struct SpriteSet {
        FacingSprites left, right;

        const FacingSprites& operator[](Side side) const { return side == Side::left ? left : right; }
    };

    /// Applies hazards, movement and gravity. Returns whether the enemy is in view.
    bool update_physics(Game& game);
    bool should_die(const Game& game) const { return hp < 1 || game.has_solid_at(x + 16, y + 16); }
    /// Runs one step of the current status. Returns whether the attack animation is in its active frames.
    bool update_status(Game& game, const SpriteSet& sprites);
    void finish_step(const Game& game, const SpriteSet& sprites);
    void finish_animation(const SpriteSet& sprites);

    /// Applies a stomp, or else knocks the player back and deals `damage`. Returns true for a stomp.
    bool resolve_player_contact(Game& game, Player& player, int damage);
    /// Returns true, and restarts `hit_cooldown`, if `whip` is at head height and the cooldown has expired.
    bool try_accept_whip_hit(const Instance& whip);

private:
    void update_walking(const Game& game, const SpriteSet& sprites);

    int attack_cooldown_ = 0;
};

}  // namespace plumbline::engine
