// The traps that an idol pickup triggers: a boulder in the Mines, a collapsing floor in the Jungle, and in
// the Temple either a ceiling that descends between two doors or the floor above a pit.
#include "rules/terrain/idol_traps.hpp"

#include "rules/creatures/ghost.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/moving_solid.hpp"

namespace plumbline::engine {
namespace {

struct TikiHead : ExtendedInstance {
    using BoulderAlarm = Alarm<0>;

    void on_alarm(Game& game, BoulderAlarm) {
        game.set_sprite(*this, sGTHHole);
        game.create_instance(oBoulder, x, y);
    }
};

/// A block that descends once when triggered, and then stays in place.
struct DescendingBlock : MovingSolid {
    /// The values are those of the traced "status" field.
    enum class Phase : std::uint8_t { idle, dropping, landed };

    Phase phase = Phase::idle;

    void write_trace_fields(FieldWriter field) const {
        MovingSolid::write_trace_fields(field);
        field(Field::status, static_cast<int>(phase));
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<MovingSolid>(this), phase); }

protected:
    void resolve_floor_overlap(Game& game) {
        if (has_other_solid_in(game, get_floor_probe())) game.set_position(*this, x, y - 1);
    }
};

struct CeilingTrap : DescendingBlock {
    static constexpr int steps_per_pixel = 4;

    int descent_timer = steps_per_pixel;

    void on_create(Game& /*game*/) {
        bounds = {0, 0, 16, 16};
        frame_speed = 0.4_gm;
    }

    Sleep on_step(Game& game) {
        if (phase == Phase::idle) return Sleep::until_accessed;
        phase == Phase::dropping ? update_descent(game) : resolve_floor_overlap(game);
        return Sleep::none;
    }

    void on_animation_end(Game& game) {
        if (sprite == sCeilingTrapS) game.set_sprite(*this, sCeilingTrap);
    }

    void on_destroy(Game& game) const { create_rubble(game, tan_rubble); }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<DescendingBlock>(this), descent_timer);
    }

private:
    void update_descent(Game& game) {
        if (--descent_timer == 0) {
            descent_timer = steps_per_pixel;
            game.set_position(*this, x, y + 1);
        }
        if (game.has_solid_at(x + 8, y + 17)) phase = Phase::landed;
        if (sprite == sBlock) game.set_sprite(*this, sCeilingTrapS);
    }
};

struct TempleDoor : DescendingBlock {
    void on_create(Game& /*game*/) { bounds = {1, 0, 15, 32}; }

    Sleep on_step(Game& game) {
        if (phase == Phase::idle) return Sleep::until_accessed;
        phase == Phase::dropping ? update_descent(game) : resolve_floor_overlap(game);
        return Sleep::none;
    }

    void on_destroy(Game& game) const {
        for (int piece = 0; piece < 2; ++piece) {
            const Real piece_x = game.random.add_jitter(x + 8, 4);
            game.create_instance(oRubbleSmall, piece_x, game.random.add_jitter(y + 8, 8))
                .switch_sprite(tan_rubble.small);
        }
    }

private:
    void update_descent(Game& game) {
        y_vel = clamp_to_max(y_vel + 1, 6);
        if (!has_other_solid_in(game, get_floor_probe())) return;
        phase = Phase::landed;
        y_vel = 0;
        game.set_depth(*this, 100);
    }
};

/// The wall that hides a door. Replaced by an oTemple block when no door is behind it.
struct FakeTempleBlock : Instance {
    Sleep on_step(Game& game) {
        if (game.has_instance_at(oDoor, x + 8, y + 8)) return Sleep::until_terrain_changes;
        game.create_instance(oTemple, x, y);
        game.destroy_instance(*this);
        return Sleep::none;
    }
};

bool is_in_collapse_range(const Game& game, const Instance& block) {
    return compute_box_distance(block, game.get_player()) < 90;
}

void trigger_boulder_trap(Game& game) {
    constexpr int boulder_delay_steps = 100;
    if (auto* head = instance_cast<TikiHead>(
            game.find_nearest(oGiantTikiHead, game.get_player().x, game.get_player().y - 64)))
        game.set_alarm(*head, TikiHead::BoulderAlarm{}, boulder_delay_steps);
    game.shake.extend_duration(boulder_delay_steps);
}

void trigger_floor_collapse(Game& game) {
    if (game.level.graveyard) spawn_ghost(game);
    game.for_each_indexed(get_family(oTrapBlock), [&](Instance& block) {
        if (is_in_collapse_range(game, block)) instance_cast<TrapBlock>(block).collapsing = true;
    });
}

void trigger_ceiling_trap(Game& game) {
    game.for_each_indexed(get_family(oCeilingTrap), [](Instance& block) {
        instance_cast<DescendingBlock>(block).phase = DescendingBlock::Phase::dropping;
    });
    game.shake.extend_duration(20);
    for (const int offset : {-64, 64}) {
        auto* door = instance_cast<DescendingBlock>(
            game.find_nearest(oDoor, game.get_player().x + offset, game.get_player().y - 64));
        if (door == nullptr) throw_original_error("an idol triggers the ceiling trap, but no oDoor exists");
        door->phase = DescendingBlock::Phase::dropping;
        door->y_vel = 1;
    }
}

void trigger_pit_trap(Game& game) {
    game.for_each_instance(oTrapBlock, [&](Instance& block) {
        if (is_in_collapse_range(game, block)) game.destroy_instance(block);
        game.shake.extend_duration(10);
    });
}

}  // namespace

Sleep TrapBlock::on_step(Game& game) {
    if (collapsing && collapse_timer-- <= 0) game.destroy_instance(*this);
    return sleep_if(!collapsing, Sleep::until_accessed);
}

void TrapBlock::on_destroy(Game& game) const {
    BuiltBlock::on_destroy(game);
    if (collapsing) game.shake.extend_duration(10);
}

void TrapBlock::bind_variables(VariableBinder& variable) {
    BuiltBlock::bind_variables(variable);
    variable("deathTimer", collapse_timer);
}

bool trigger_idol_trap(Game& game) {
    switch (game.level.get_area()) {
        case Area::mines: trigger_boulder_trap(game); return true;
        case Area::jungle: trigger_floor_collapse(game); return false;
        case Area::temple:
            game.count_instances(oCeilingTrap) > 0 ? trigger_ceiling_trap(game) : trigger_pit_trap(game);
            return true;
        default: return false;
    }
}

bool is_ceiling_trap_triggered(const Instance& trap) {
    return instance_cast<DescendingBlock>(trap).phase != DescendingBlock::Phase::idle;
}

const EventTable event_tables::tiki_head = make_event_table<TikiHead>();
const EventTable event_tables::trap_block = make_event_table<TrapBlock>();
const EventTable event_tables::ceiling_trap = make_event_table<CeilingTrap>();
const EventTable event_tables::temple_door = make_event_table<TempleDoor>();
const EventTable event_tables::fake_temple_block = make_event_table<FakeTempleBlock>();

}  // namespace plumbline::engine
