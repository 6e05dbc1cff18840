#pragma once

#include <cstdint>

namespace plumbline {

/// The alternatives of `DrawCall`, in the same order.
enum class DrawCallType : std::uint8_t {
    target,
    view,
    blend,
    clear,
    background,
    tile,
    sprite,
    rectangle,
    circle,
    text,
    surface,
};

}  // namespace plumbline
