#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "plumbline/render.hpp"

namespace plumbline::env {

/// Rows of pixels from the top. A pixel is its red, green and blue bytes, or else one byte of luma.
struct PixelFormat {
    int height = frame_height, width = frame_width;
    bool is_grayscale = false;

    std::size_t get_byte_count() const {
        return static_cast<std::size_t>(height) * static_cast<std::size_t>(width) * (is_grayscale ? 1 : 3);
    }
};

/// Converts frames of the game's size to one `PixelFormat`, with integer arithmetic. A smaller pixel is the
/// mean of the area that it covers. Luma has the weights of ITU-R BT.601.
class PixelConverter {
public:
    /// Throws `std::invalid_argument` if `format` is empty or larger than a frame.
    explicit PixelConverter(PixelFormat format);

    /// Converts `pixels`, which are whole rows of a frame from `first_row`. The calls for a frame must pass
    /// its rows in order. `output` is the whole result, of `PixelFormat::get_byte_count` bytes.
    void convert_rows(int first_row, std::span<const std::uint32_t> pixels, std::span<std::uint8_t> output);

private:
    static constexpr std::size_t channel_count = sizeof(std::uint32_t);

    /// Where an output column ends.
    struct Edge {
        std::size_t column;    ///< The last source column that it covers.
        std::uint32_t excess;  ///< The part of `column` that it does not cover, out of `PixelFormat::width`.
    };

    void accumulate_row(std::span<const std::uint32_t> row, int weight);
    std::span<const std::uint32_t> shrink_accumulated_row();
    void shrink_rows(int first_row, std::span<const std::uint32_t> pixels, std::span<std::uint8_t> output);
    void write_rows(int first_row, std::span<const std::uint32_t> pixels,
                    std::span<std::uint8_t> output) const;

    PixelFormat format_;
    std::vector<Edge> right_edges_;  ///< Empty unless the format is smaller than a frame.
    /// The weighted sum of each channel of each column, for the current output row.
    std::array<std::uint16_t, channel_count * frame_width> column_sums_{};
    std::array<std::uint32_t, frame_width> shrunk_row_{};
};

}  // namespace plumbline::env
