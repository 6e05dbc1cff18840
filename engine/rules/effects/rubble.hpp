#pragma once

#include <optional>

#include "core/game.hpp"

namespace plumbline::engine {

/// Large Ice Caves rubble. It falls vertically through every solid except `oBrick` and `oBlock`.
struct DarkRubble : Instance {
    static constexpr std::array deferred_fields{Field::x_vel};

    std::optional<int> x_vel;  ///< Traced only; does not move the rubble.
    Real y_vel;

    void on_step(Game& game);
    void on_outside_room(Game& game) { game.destroy_instance(*this); }
    void write_trace_fields(FieldWriter field) const;

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), x_vel, y_vel); }
};

}  // namespace plumbline::engine
