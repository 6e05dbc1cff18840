#include "rules/terrain/water.hpp"

#include "rules/effects/particles.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

/// Outside custom levels, water at or below this y never drains, which preserves the lake of a flooded level.
constexpr int drain_limit_y = 512;
constexpr int max_drain_check_count = 100'000;

bool is_surface(const Instance& water) { return water.sprite == sWaterTop || water.sprite == sLavaTop; }
void make_surface(Game& game, Instance& water) {
    game.set_sprite(water, water.object == oLava ? sLavaTop : sWaterTop);
}

bool is_empty_at(const Game& game, Real x, Real y) {
    return !game.has_solid_at(x, y) && !game.has_instance_at(oWater, x, y);
}

Instance* find_adjacent_water(Game& game, const Instance& water, int offset) {
    return game.find_first_touching(oWater, water, water.x + offset, water.y);
}

void update_surface_sprite(Game& game, Instance& water) {
    const auto is_surface_at = [&](int offset) {
        const Instance* other = find_adjacent_water(game, water, offset);
        return other != nullptr && is_surface(*other);
    };
    if (is_surface(water)) return;
    if (is_empty_at(game, water.x, water.y - cell_size) || is_surface_at(-cell_size) ||
        is_surface_at(cell_size)) {
        make_surface(game, water);
    }
}

bool can_drain(const Game& game, const Instance& water) {
    return is_empty_at(game, water.x - cell_size, water.y) ||
           is_empty_at(game, water.x + cell_size, water.y) || is_empty_at(game, water.x, water.y + cell_size);
}

void propagate_surface(Game& game, const Instance& water) {
    for (const int offset : {-cell_size, cell_size}) {
        Instance* other = find_adjacent_water(game, water, offset);
        if (other == nullptr || is_surface(*other)) continue;
        make_surface(game, *other);
        propagate_surface(game, *other);
    }
}

struct Water : Instance {
    void on_destroy(Game& game) const { create_drips(game, *this, oDrip); }
};

}  // namespace

void create_drips(Game& game, const Instance& block, Object drip_object) {
    for (int i = 0; i < 3; ++i) create_in_area(game, drip_object, block.x, block.y, cell_size, cell_size);
}

void drain_open_water(Game& game) {
    DrainState& drain_state = game.run.drain_state;
    if (game.level.get_area() == Area::lair) drain_state.check_pending = false;
    if (!drain_state.check_pending) {
        drain_state.checked_block_count = 0;
        return;
    }
    bool any_drained = false;
    game.for_each_instance(oWater, [&](Instance& water) {
        if (water.y >= drain_limit_y && !game.level.custom) return;
        // Queries find only active instances, so activate the neighbours.
        game.activate_instances(
            {ceil(water.x - 16), ceil(water.y - 16), floor(water.x + 32), floor(water.y + 32)});
        update_surface_sprite(game, water);
        if (can_drain(game, water)) {
            game.destroy_instance(water);
            any_drained = true;
        }
        ++drain_state.checked_block_count;
    });
    drain_state.check_pending = any_drained && drain_state.checked_block_count <= max_drain_check_count;
}

void propagate_water_surfaces(Game& game) {
    game.for_each_in_creation_order(oWater, [&](const Instance& water) {
        if (is_surface(water)) propagate_surface(game, water);
    });
}

void Lava::on_create(Game& game) {
    frame_speed = 0.4_gm;
    spurt_timer = spurt_period = static_cast<std::int16_t>(game.random.next_int(100, 300));
}

Sleep Lava::on_step(Game& game) {
    if (!can_spurt) return Sleep::until_accessed;
    update_spurt(game);
    return Sleep::none;
}

void Lava::update_spurt(Game& game) {
    constexpr int spurt_range = 240;
    if (is_level_room(game.room) && hypot(game.get_player().x - x, game.get_player().y - y) >= spurt_range)
        return;
    if (spurt_timer-- > 0) return;
    spurt_timer = spurt_period;
    auto& spurt =
        game.create_instance<MovingInstance>(game.random.roll_one_in(8) ? oMagma : oFlame, x + 8, y - 4);
    spurt.y_vel = -game.random.next_int(1, 4);
}

void Lava::on_destroy(Game& game) const {
    create_drips(game, *this, oLavaDrip);
    if (game.random.roll_one_in(6)) game.create_instance<MovingInstance>(oFlame, x + 8, y + 8).y_vel = 4;
}

void Lava::bind_variables(VariableBinder& variable) {
    variable("spurt", can_spurt);
    variable("spurtTime", spurt_period);
    spurt_timer = spurt_period;
}

const EventTable event_tables::water = make_event_table<Water>();
const EventTable event_tables::lava = make_event_table<Lava>();

}  // namespace plumbline::engine
