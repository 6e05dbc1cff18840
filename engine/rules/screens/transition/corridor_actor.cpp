#include "rules/screens/transition/corridor_actor.hpp"

#include "rules/object_types.hpp"
#include "rules/player/character_sprites.hpp"
#include "rules/screens/ending/treasure_chamber.hpp"
#include "rules/screens/transition/tunnel_man.hpp"

namespace plumbline::engine {
namespace {

constexpr int corridor_walking_speed = 2;

/// The rescued damsel, who is the spelunker if the player is the damsel.
struct KissingDamsel : Instance {
    bool is_kissing = false, has_kissed = false;

    void set_kissing(const Game& game, bool value) {
        is_kissing = value;
        if (game.program.character == Character::damsel) return switch_sprite(value ? sPKissL : sStandLeft);
        switch_sprite(value ? sDamselKissL : sDamselLeft);
    }

    void on_create(Game& game) {
        frame_speed = 0.5_gm;
        set_kissing(game, false);
    }

    void on_step(Game& game) const {
        constexpr int heart_frame = 7;
        if (is_kissing && frame == heart_frame) game.create_instance(oHeart, x - 8, y - 8);
    }

    void on_animation_end(Game& game) {
        if (!is_kissing) return;
        has_kissed = true;
        set_kissing(game, false);
    }

    /// The player gains life even after skipping the kiss.
    void on_room_end(Game& game) const { ++game.run.life; }

    void write_trace_fields(FieldWriter field) const { field(Field::status, 0); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), is_kissing, has_kissed);
    }
};

}  // namespace

void CorridorActor::resume_walking(Character appearance) {
    phase = Phase::walking_to_exit;
    switch_sprite(get_character_sprites(appearance).running);
}

void CorridorActor::stop_walking(const Game& game) {
    phase = Phase::stopped;
    has_stopped = true;
    switch_sprite(get_character_sprites(game.program.character).standing);
}

void CorridorActor::on_step(Game& game) {
    constexpr int exit_x = 280;
    y += y_vel;
    if (phase != Phase::stopped) meet_characters(game);
    switch (phase) {
        case Phase::walking_to_exit:
            if (x < exit_x) return void(x += corridor_walking_speed);
            return switch_sprite(get_character_sprites(game.program.character).exiting);
        case Phase::walking_to_chest: return walk_to_chest(game);
        case Phase::starting_eruption:
            phase = Phase::erupting;
            return game.set_alarm(*this, SprayAlarm{}, 50);
        case Phase::erupting: return emit_chamber_spark(game);
        case Phase::stopped: return;
    }
}

void CorridorActor::meet_characters(Game& game) {
    auto* damsel = instance_cast<KissingDamsel>(game.find_first_at(oDamselKiss, x + 8, y));
    if (damsel != nullptr && !damsel->has_kissed) {
        stop_walking(game);
        damsel->set_kissing(game, true);
        game.set_alarm(*this, ResumeAlarm{}, 30);
    }
    auto* tunnel_man = instance_cast<TunnelMan>(game.find_first_at(oTunnelMan, x + 8, y));
    if (tunnel_man != nullptr && tunnel_man->dialogue == TunnelMan::Dialogue::none) {
        stop_walking(game);
        tunnel_man->dialogue = TunnelMan::Dialogue::greeting;
    }
}

void CorridorActor::walk_to_chest(Game& game) {
    constexpr int platform_x = 456;
    const Sprite standing = get_character_sprites(game.program.character).standing;
    if (sprite == standing) return;
    if (x < platform_x) return void(x += corridor_walking_speed);
    switch_sprite(standing);
    game.set_alarm(*this, ArrivalAlarm{}, 20);
}

void CorridorActor::on_animation_end(Game& game) {
    if (sprite == get_character_sprites(game.program.character).exiting) game.destroy_instance(*this);
}

void CorridorActor::on_alarm(Game& game, ArrivalAlarm) { game.set_alarm(*this, ChestAlarm{}, 100); }

void CorridorActor::on_alarm(Game& game, ChestAlarm) {
    open_big_chest(game);
    game.set_alarm(*this, SparkAlarm{}, 20);
}

void CorridorActor::on_alarm(Game& game, SprayAlarm) {
    create_lava_spray(game);
    game.set_alarm(*this, LaunchAlarm{}, 10);
}

void CorridorActor::on_alarm(Game& game, LaunchAlarm) { launch_lava_spray(game); }

void CorridorActor::write_trace_fields(FieldWriter field) const {
    if (has_stopped) field(Field::x_vel, 0);
    field(Field::y_vel, y_vel);
    field(Field::status, static_cast<int>(phase));
    field(Field::facing, 1);
}

bool has_damsel_kissed(const Game& game) {
    const auto* damsel = instance_cast<KissingDamsel>(game.find_first(oDamselKiss));
    return damsel != nullptr && damsel->has_kissed;
}

void move_cape_with_actor(Game& game, Instance& cape) {
    const auto* actor = instance_cast<CorridorActor>(game.find_first(oPDummy));
    if (actor == nullptr) return game.destroy_instance(cape);
    const bool is_exiting = actor->sprite == get_character_sprites(game.program.character).exiting;
    const bool is_standing = actor->phase == CorridorActor::Phase::stopped;
    cape.x = is_exiting ? actor->x : actor->x - 4;
    cape.y = is_exiting ? actor->y + 4 : actor->y - 2;
    cape.switch_sprite(is_exiting ? sCapeBack : is_standing ? sCapeDR : sCapeRight);
    game.set_depth(cape, is_exiting ? 0 : 100);
}

const EventTable event_tables::corridor_actor = make_event_table<CorridorActor>();
const EventTable event_tables::kissing_damsel = make_event_table<KissingDamsel>();

}  // namespace plumbline::engine
