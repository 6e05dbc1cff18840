#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "plumbline/render.hpp"
#include "plumbline/senses.hpp"

namespace plumbline::env {

inline constexpr int band_height = ground_cell_size;

/// The calls that draw `band_height` rows of a frame, on surfaces of that height.
struct Band {
    int top = 0;  ///< The band's first row in the frame. Rows outside the frame must be discarded.
    DrawCalls calls;
};

/// Splits a frame into bands. A band's pixels stay in the processor's first-level cache, unlike a frame's.
class BandSplitter {
public:
    explicit BandSplitter(Art art) : art_(std::move(art)), sprite_bounds_(sprite_count()) {}

    /// `calls` are those of `World::draw_state`. The next call invalidates the result.
    std::span<const Band> split_frame(std::span<const DrawCall> calls);

private:
    /// In pixels from a sprite's origin.
    struct SpriteBounds {
        int top, bottom;
        int reach;  ///< The greatest horizontal distance of an edge.
    };

    void set_view(SetView view);
    void add_to_all_bands(const DrawCall& call);
    /// Adds `call` to the bands that overlap the rows from `top` to before `bottom`, in the call's
    /// coordinates.
    template <class Call>
    void add_to_rows(const Call& call, double top, double bottom);
    void add_sprite(const DrawSprite& call);
    void add_text(const DrawText& call);

    Art art_;
    std::vector<std::optional<SpriteBounds>> sprite_bounds_;  ///< By `Sprite`; filled on demand.
    std::array<Band, frame_height / band_height + 1> bands_;
    SetView view_;
};

}  // namespace plumbline::env
