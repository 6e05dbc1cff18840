// Visual effects that are destroyed at the end of their animation or by an alarm.
#include "rules/effects/particles.hpp"

#include <optional>

#include "core/body.hpp"
#include "rules/object_types.hpp"

namespace plumbline::engine {
namespace {

constexpr Real get_effect_frame_speed(Object effect) {
    switch (effect) {
        case oYellowTrail: return 1;
        case oBloodTrail:
        case oLaserTrail:
        case oLaserExplode:
        case oShotgunBlastLeft:
        case oShotgunBlastRight: return 0.8_gm;
        case oSplash: return 0.6_gm;
        case oBloodSpark: return 0.5_gm;
        case oBubble:
        case oPsychicCreateP: return 0.2_gm;
        default: return 0.4_gm;
    }
}

template <class Base = Instance>
struct OneShotEffect : Base {
    void on_create(Game& /*game*/) { this->frame_speed = get_effect_frame_speed(this->object); }
    void on_animation_end(Game& game) { game.destroy_instance(*this); }
};

struct VerticalEffect : OneShotEffect<> {
    Real y_vel = 0.1_gm;

    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, y_vel); }

    void serialize(BinarySerializer& serializer) { serializer(get_base<OneShotEffect<>>(this), y_vel); }
};

struct Smoke : VerticalEffect {
    void on_step(Game& /*game*/) { y -= y_vel; }
};

/// Rises until it leaves the water.
struct Bubble : VerticalEffect {
    void on_create(Game& game) {
        VerticalEffect::on_create(game);
        y_vel = -game.random.next_int(1, 3) * 0.1_gm;
    }
    void on_step(Game& game) {
        y += y_vel;
        if (!game.has_instance_at(oWater, x, y)) game.destroy_instance(*this);
    }
};

struct Spark : VerticalEffect {
    std::optional<int> x_vel;  ///< Traced only; does not move the spark.

    void on_create(Game& game) {
        VerticalEffect::on_create(game);
        y_vel = -0.1_gm;
    }
    void on_step(Game& game) {
        y += y_vel;
        if (game.has_solid_at(x, y)) game.destroy_instance(*this);
    }
    void write_trace_fields(FieldWriter field) const {
        VerticalEffect::write_trace_fields(field);
        if (x_vel) field(Field::x_vel, *x_vel);
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<VerticalEffect>(this), x_vel); }
};

/// Created when the kapala collects blood.
struct BloodSpark : VerticalEffect {
    void on_create(Game& game) {
        VerticalEffect::on_create(game);
        y_vel = -game.random.next_int(1, 3) * 0.2_gm;
    }

    void on_step(Game& /*game*/) { y += y_vel; }
};

struct Poof : OneShotEffect<MovingInstance> {
    void on_step(Game& /*game*/) {
        x += x_vel;
        y += y_vel;
    }
};

struct SceptreParticle : OneShotEffect<MovingInstance> {
    static constexpr ObjectSet collision_targets = get_family(oSolid);

    void on_step(Game& /*game*/) { apply_ballistic_motion(0.6_gm); }
    void on_collision(Game& game, Instance& /*solid*/) { game.destroy_instance(*this); }
};

/// A heart, or the icon for a delivered idol.
struct RisingIcon : ExtendedInstance {
    using ExpiryAlarm = Alarm<0>;

    void on_create(Game& game) { game.set_alarm(*this, ExpiryAlarm{}, 30); }
    void on_step(Game& /*game*/) { y -= 1; }
    void on_alarm(Game& game, ExpiryAlarm) { game.destroy_instance(*this); }
};

/// The text above a damsel.
struct Caption : ExtendedInstance {
    static constexpr Real rise_speed = 0.1_gm;

    using ExpiryAlarm = Alarm<0>;

    void on_create(Game& game) { game.set_alarm(*this, ExpiryAlarm{}, 40); }
    void on_step(Game& /*game*/) { y -= rise_speed; }
    void on_alarm(Game& game, ExpiryAlarm) { game.destroy_instance(*this); }
    void write_trace_fields(FieldWriter field) const { field(Field::y_vel, rise_speed); }
};

/// The text above a pickup. Quirk: rounding cancels the rise in each step.
struct PickupCaption : Caption {
    void on_create(Game& game) {
        Caption::on_create(game);
        frame_speed = 0.8_gm;
    }
    void on_step(Game& game) {
        Caption::on_step(game);
        x = ceil(x);
        y = ceil(y);
    }
};

}  // namespace

void emit_sparks(Game& game, const Instance& source, int spark_count) {
    while (spark_count-- > 0) {
        auto& spark = create_in_area<Spark>(game, oFlareSpark, source.x + 2, source.y + 2, 14, 14);
        spark.y_vel = game.random.next_int(1, 3);
    }
}

void emit_jetpack_spark(Game& game, Real x, Real y) {
    auto& spark = create_near_point<Spark>(game, oFlareSpark, x, y, 3);
    spark.y_vel = game.random.next_int(1, 3);
    spark.x_vel = game.random.next_difference(0, 3);
}

const EventTable event_tables::one_shot_effect = make_event_table<OneShotEffect<>>();
const EventTable event_tables::blood_spark = make_event_table<BloodSpark>();
const EventTable event_tables::sceptre_particle = make_event_table<SceptreParticle>();
const EventTable event_tables::rising_icon = make_event_table<RisingIcon>();
const EventTable event_tables::smoke = make_event_table<Smoke>();
const EventTable event_tables::bubble = make_event_table<Bubble>();
const EventTable event_tables::spark = make_event_table<Spark>();
const EventTable event_tables::poof = make_event_table<Poof>();
const EventTable event_tables::caption = make_event_table<Caption>();
const EventTable event_tables::pickup_caption = make_event_table<PickupCaption>();

}  // namespace plumbline::engine
