#include "rules/creatures/psychic.hpp"

#include "gm/trigonometry.hpp"
#include "rules/creatures/enemy.hpp"
#include "rules/effects/particles.hpp"
#include "rules/items/damsel.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

template <class Victim>
bool apply_psychic_damage_to(Game& game, Victim& victim) {
    if (victim.invincible) return false;
    victim.hp -= 3;
    game.random.skip_calls(2);  // The game overwrites the random velocity.
    victim.x_vel = -1;
    victim.y_vel = -6;
    return true;
}

void move_psychic_effect(Instance& instance, Rotation direction) {
    instance.x += 2 * direction.cos;
    instance.y += -2 * direction.sin;
}

struct AlienBossWave : PsychicWave {
    void on_step(Game& game) {
        move_in_direction(compute_direction(game.get_player().x - x, game.get_player().y - y));
    }
};

struct PsychicParticle : Instance {
    Rotation direction;

    /// Quirk: with two alien bosses, the particle moves toward the first.
    void on_create(Game& game) {
        const bool is_from_olmec = object == oPsychicCreate2;
        const Instance* owner = game.find_first(is_from_olmec ? oOlmec : oAlienBoss);
        if (owner == nullptr)
            throw_original_error("a psychic particle is created with no oAlienBoss or oOlmec in the level");
        direction =
            make_rotation(compute_direction(owner->x + (is_from_olmec ? 32 : 16) - x, owner->y + 16 - y));
        frame_speed = 0.4_gm;
    }
    void on_step(Game& /*game*/) { move_psychic_effect(*this, direction); }
    void on_animation_end(Game& game) { game.destroy_instance(*this); }
    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, 0); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), direction); }
};

}  // namespace

bool apply_psychic_damage(Game& game, Instance& victim) {
    return victim.object == oDamsel ? apply_psychic_damage_to(game, instance_cast<Damsel>(victim))
                                    : apply_psychic_damage_to(game, instance_cast<Enemy>(victim));
}

void PsychicWave::on_collision(Game& game, Instance& victim) {
    if (victim.object != oAlienBoss) apply_psychic_damage(game, victim);
    if (victim.object == oDamsel) game.destroy_instance(*this);
}

void PsychicWave::move_in_direction(Real direction) { move_psychic_effect(*this, make_rotation(direction)); }

void spawn_psychic_particles(Game& game, Object particle, Real x, Real y) {
    for (int i = 0; i < 6; ++i) create_near_point(game, particle, x, y, 32);
}

const EventTable event_tables::psychic_wave = make_event_table<AlienBossWave>();
const EventTable event_tables::psychic_particle = make_event_table<PsychicParticle>();

}  // namespace plumbline::engine
