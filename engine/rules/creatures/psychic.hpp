#pragma once

#include "core/body.hpp"

/// Psychic and laser attacks, of the aliens and of the sceptre.
namespace plumbline::engine {

/// Applies laser or psychic wave damage to an enemy or a damsel. Returns false if `victim` is invincible.
bool apply_psychic_damage(Game& game, Instance& victim);

/// Passes through solids, and damages an enemy in every step in which they overlap.
struct PsychicWave : Instance {
    static constexpr ObjectSet collision_targets = get_families({oEnemy, oDamsel});

    void on_create(Game& /*game*/) { frame_speed = 0.25_gm; }
    void on_collision(Game& game, Instance& victim);
    void on_animation_end(Game& game) { game.destroy_instance(*this); }
    void on_outside_room(Game& game) { game.destroy_instance(*this); }
    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, 0); }

protected:
    /// Moves 2 pixels along `direction`, in degrees.
    void move_in_direction(Real direction);
};

/// Creates six instances of `particle` near (x, y), which converge on the alien boss or Olmec.
void spawn_psychic_particles(Game& game, Object particle, Real x, Real y);

}  // namespace plumbline::engine
