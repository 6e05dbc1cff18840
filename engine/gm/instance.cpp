#include "gm/instance.hpp"

namespace plumbline::gm {

void Instance::serialize(BinarySerializer& serializer) {
    serializer(x, y, frame, frame_speed, rank, serial, slot, sprite, depth, sorted_depth, object);

    // A reference cannot bind to a bit-field, and compilers lay bit-fields out differently.
#define PLUMBLINE_BIT_FIELD(name)                    \
    {                                                \
        auto value = name;                           \
        serializer(value);                           \
        if (serializer.is_loading()) (name) = value; \
    }
    PLUMBLINE_BIT_FIELD(x_scale)
    PLUMBLINE_BIT_FIELD(rotated)
    PLUMBLINE_BIT_FIELD(exemption)
    PLUMBLINE_BIT_FIELD(has_animation_end)
    PLUMBLINE_BIT_FIELD(fills_cell)
    PLUMBLINE_BIT_FIELD(queued)
    PLUMBLINE_BIT_FIELD(changed)
    PLUMBLINE_BIT_FIELD(activation_state)
    PLUMBLINE_BIT_FIELD(destroyed)
    PLUMBLINE_BIT_FIELD(mirrored)
    PLUMBLINE_BIT_FIELD(indexed)
    PLUMBLINE_BIT_FIELD(detached_from_grid)
    PLUMBLINE_BIT_FIELD(has_stale_index)
    PLUMBLINE_BIT_FIELD(is_animated)
    PLUMBLINE_BIT_FIELD(is_polled)
#undef PLUMBLINE_BIT_FIELD
}

}  // namespace plumbline::gm
