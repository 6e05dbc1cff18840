#pragma once

#include "rules/creatures/walking_enemy.hpp"

namespace plumbline::engine {

/// A stunnable enemy that leaves a body: the caveman, the hawkman, the yeti and the shopkeeper.
struct Humanoid : StunnableEnemy {
protected:
    struct SpriteSet {
        Sprite standing, running, dead, held, held_dead;
        StunnedSprites stunned;
    };

    /// Applies gravity unless the enemy is held, and returns its contacts with solids.
    Contacts fall_and_get_contacts(const Game& game, int terminal_speed = 10) {
        if (!held) apply_gravity(terminal_speed);
        const Contacts touching = find_contacts(game);
        if (touching.bottom && status != Status::stunned) y_vel = 0;
        return touching;
    }

    void destroy_if_crushed(Game& game) {
        if (!is_crushed(game)) return;
        emit_blood(game, 3);
        game.destroy_instance(*this);
    }

    void update_charge(Contacts touching) {
        frame_speed = 1;
        if (touching.has_wall()) reverse_facing();
        x_vel = 3 * sign(facing);
    }

    void update_stunned(Game& game, Contacts touching, const SpriteSet& sprites) {
        set_stunned_sprite(sprites.stunned);
        if (tick_stun_recovery(game, touching.bottom)) recover_from_stun(game);
    }

    /// Records the kill once. If `is_moving`, the body returns to the stunned status.
    void update_dead(Game& game, const SpriteSet& sprites, bool is_moving) {
        if (!has_died) record_kill(game);
        has_died = true;
        switch_sprite(sprites.dead);
        if (is_moving) status = Status::stunned;
    }

    void finish_step(Contacts touching, const SpriteSet& sprites) {
        update_incapacitated_body(touching);
        apply_walking_friction();
        if (!is_incapacitated() && status != Status::throwing)
            switch_sprite(x_vel != 0 ? sprites.running : sprites.standing);
        if (held) switch_sprite(hp > 0 ? sprites.held : sprites.held_dead);
    }
};

}  // namespace plumbline::engine
