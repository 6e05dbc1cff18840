#pragma once

#include "core/body.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {

struct SolidWithVelocity : Solid {
    Real x_vel, y_vel;

    void serialize(BinarySerializer& serializer) { serializer(get_base<Solid>(this), x_vel, y_vel); }
};

/// A solid that moves through other terrain at its velocity, and carries or pushes the player. As terrain, it
/// may use the body's move and contact functions only inside `Room::move_terrain`.
struct MovingSolid : TerrainCollider<SolidWithVelocity> {
    static constexpr bool animated = true;

    Real y_acc;

    /// Applies the acceleration and moves. Of the solids that move horizontally in a step, only the first
    /// carries the player.
    void integrate_motion(Game& game, bool& player_carried);

    void write_trace_fields(FieldWriter field) const {
        field(Field::x_vel, x_vel);
        field(Field::y_vel, y_vel);
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<TerrainCollider<SolidWithVelocity>>(this), y_acc);
    }

protected:
    /// Whether the player's feet are within `distance` pixels above the solid.
    bool is_supporting_player(const Player& player, int distance = 1) const;
    /// Whether another solid overlaps `area`. Unlike the body's contact tests, this does not require
    /// `Room::move_terrain`.
    bool has_other_solid_in(const Game& game, const Box& area) const {
        return game.find_first_covering(oSolid, area, this) != nullptr;
    }

private:
    bool try_move_sideways(Game& game, Side direction, bool may_carry, bool& carried);
    bool try_move_down(Game& game);
    bool try_move_up(Game& game);
};

/// Moves all moving solids. Runs before the Step event of any instance.
void update_moving_solids(Game& game);

}  // namespace plumbline::engine
