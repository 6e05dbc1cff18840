#pragma once

#include <cstdint>

#include "rules/terrain/moving_solid.hpp"

namespace plumbline::engine {

/// A spiked block that accelerates toward a player in the same row or column, until it collides.
struct SmashTrap : MovingSolid {
    /// Whether the last attack was downward.
    bool is_heading_down() const { return heading_ == Heading::down; }

    void on_create(Game& game);
    void on_step(Game& game);
    void on_destroy(Game& game) const { create_rubble(game, tan_rubble); }
    void bind_variables(VariableBinder& variable);
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<MovingSolid>(this), speed_, attack_cooldown_, heading_, phase_, has_collided_);
    }

private:
    // Both enums use the game's values.
    enum class Heading : std::uint8_t { right, down, left, up };
    enum class Phase : std::uint8_t { idle, attacking, sinking = 99 };

    static PixelOffset get_unit_vector(Heading heading);
    Box get_edge_box(Heading heading, int distance) const;
    void update_idle(const Game& game);
    void update_attacking(Game& game);
    void update_sinking(Game& game);

    Real speed_;  // The only source of motion: the velocity stays 0, so the trap never pushes or carries the
                  // player.
    int attack_cooldown_ = 0;
    Heading heading_ = Heading::right;
    Phase phase_ = Phase::idle;
    bool has_collided_ = false;
};

}  // namespace plumbline::engine
