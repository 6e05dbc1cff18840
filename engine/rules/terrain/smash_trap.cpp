#include "rules/terrain/smash_trap.hpp"

#include <algorithm>
#include <array>

#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {

void SmashTrap::on_create(Game& game) {
    bounds = {1, 1, 15, 15};
    heading_ = static_cast<Heading>(game.random.next_int(0, 3));
}

void SmashTrap::on_step(Game& game) {
    if (!game.view.contains_instance(*this, 16, 16)) return;
    switch (phase_) {
        case Phase::idle: update_idle(game); break;
        case Phase::attacking: update_attacking(game); break;
        case Phase::sinking: update_sinking(game);
    }
    if (game.has_instance_in(oLava, make_rectangle(x + 1, y + 1, x + 15, y + 15))) phase_ = Phase::sinking;
}

PixelOffset SmashTrap::get_unit_vector(Heading heading) {
    constexpr std::array<PixelOffset, 4> units{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return units[static_cast<std::size_t>(heading) % units.size()];
}

Box SmashTrap::get_edge_box(Heading heading, int distance) const {
    if (heading == Heading::up) return get_ceiling_probe(distance);
    if (heading == Heading::down) return get_floor_probe(distance);
    return get_side_probe(select_left_if(heading == Heading::left), distance);
}

void SmashTrap::update_idle(const Game& game) {
    constexpr int detection_range = 90, detection_half_width = 8;
    const Player& player = game.get_player();
    if (attack_cooldown_ > 0) --attack_cooldown_;
    if (attack_cooldown_ > 0 || hypot(player.x - x, player.y - y) >= detection_range) return;
    const Real dx = player.x - (x + 8);
    const Real dy = player.y - (y + 8);
    for (const Heading heading : {Heading::right, Heading::down, Heading::left, Heading::up}) {
        const PixelOffset unit = get_unit_vector(heading);
        const bool is_aligned = unit.x != 0 ? abs(dy) < detection_half_width && dx * unit.x > 0
                                            : abs(dx) < detection_half_width && dy * unit.y > 0;
        if (!is_aligned || has_other_solid_in(game, get_edge_box(heading, 2))) continue;
        phase_ = Phase::attacking;
        heading_ = heading;
        return;
    }
}

/// The trap detects a wall one step late, then moves back out of it. It becomes idle when no side touches a
/// solid.
void SmashTrap::update_attacking(Game& game) {
    const PixelOffset unit = get_unit_vector(heading_);
    const auto advance_by = [&](Real pixels) {
        game.set_position(*this, x + pixels * unit.x, y + pixels * unit.y);
    };
    const auto has_contact = [&](Heading side) { return has_other_solid_in(game, get_edge_box(side, 1)); };
    const bool stopped = has_contact(heading_);
    const bool has_no_contact = std::ranges::none_of(
        std::array{Heading::right, Heading::down, Heading::left, Heading::up}, has_contact);

    if (!has_collided_) speed_ = clamp_to_max(speed_ + 0.5_gm, 4);
    advance_by(speed_);
    if (stopped) advance_by(has_other_solid_in(game, get_edge_box(heading_, 2)) ? -3 : -1);
    has_collided_ = has_collided_ || stopped ||
                    game.has_instance_in(oTombLord, make_rectangle(x - 1, y - 1, x + 17, y + 17));
    if (!has_collided_) return;
    speed_ = 0;
    if (!has_no_contact) return;
    phase_ = Phase::idle;
    has_collided_ = false;
    attack_cooldown_ = 50;
}

void SmashTrap::update_sinking(Game& game) {
    game.set_position(*this, x, y + 0.05_gm);
    if (game.has_instance_at(oLava, x, y - 1)) game.destroy_instance(*this);
}

void SmashTrap::bind_variables(VariableBinder& variable) {
    MovingSolid::bind_variables(variable);
    variable("dir", heading_);
}

void SmashTrap::write_trace_fields(FieldWriter field) const {
    MovingSolid::write_trace_fields(field);
    field(Field::status, static_cast<int>(phase_));
}

const EventTable event_tables::smash_trap = make_event_table<SmashTrap>();

}  // namespace plumbline::engine
