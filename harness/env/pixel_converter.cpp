#include "env/pixel_converter.hpp"

#include <algorithm>
#include <cstring>
#include <format>
#include <stdexcept>
#include <utility>

namespace plumbline::env {
namespace {

constexpr std::size_t rgb_size = 3;

void compute_luma(std::span<const std::uint32_t> pixels, std::uint8_t* __restrict output) {
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const std::uint32_t pixel = pixels[index];
        const auto luma = static_cast<std::uint16_t>(77 * (pixel & 0xFFU) + 150 * (pixel >> 8U & 0xFFU) +
                                                     29 * (pixel >> 16U & 0xFFU) + 128);
        output[index] = static_cast<std::uint8_t>(luma >> 8U);
    }
}

void remove_alpha_portably(std::span<const std::uint32_t> pixels, std::uint8_t* output) {
    // Each pixel but the last is stored whole, and the next one overwrites its alpha.
    for (const std::uint32_t pixel : pixels.first(pixels.size() - 1)) {
        std::memcpy(output, &pixel, sizeof pixel);
        output += rgb_size;
    }
    std::memcpy(output, &pixels.back(), rgb_size);
}

// GCC cannot align the stack for AVX on Windows.
#if defined(__x86_64__) && !defined(_WIN32)
#define PLUMBLINE_HAS_AVX2_PATH
/// Inlines all that `function` calls, so that the compiler vectorizes it for AVX2.
[[gnu::target("avx2"), gnu::flatten]] void call_with_avx2(auto function) { function(); }

[[gnu::target("avx2")]] void remove_alpha_avx2(std::span<const std::uint32_t> pixels, std::uint8_t* output) {
    using Bytes [[gnu::vector_size(32)]] = std::uint8_t;
    using Words [[gnu::vector_size(32)]] = std::uint32_t;
    constexpr std::size_t vector_width = sizeof(Words) / sizeof(std::uint32_t);
    // A store writes 8 bytes too many, which later pixels overwrite.
    for (; pixels.size() >= 2 * vector_width;
         pixels = pixels.subspan(vector_width), output += rgb_size * vector_width) {
        Bytes bytes;
        std::memcpy(&bytes, pixels.data(), sizeof bytes);
        // An instruction moves bytes only within each half, and a second one joins the halves.
        const auto halves = reinterpret_cast<Words>(
            __builtin_shufflevector(bytes, bytes, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 15, 15, 15, 15, 16,
                                    17, 18, 20, 21, 22, 24, 25, 26, 28, 29, 30, 31, 31, 31, 31));
        const Words packed = __builtin_shufflevector(halves, halves, 0, 1, 2, 4, 5, 6, 7, 7);
        std::memcpy(output, &packed, sizeof packed);
    }
    remove_alpha_portably(pixels, output);
}
#endif

/// `pixels` must not be empty.
void remove_alpha(std::span<const std::uint32_t> pixels, std::uint8_t* output) {
#ifdef PLUMBLINE_HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2")) return remove_alpha_avx2(pixels, output);
#endif
    remove_alpha_portably(pixels, output);
}

void call_vectorized(auto function) {
#ifdef PLUMBLINE_HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2")) return call_with_avx2(function);
#endif
    function();
}

}  // namespace

PixelConverter::PixelConverter(PixelFormat format) : format_(format) {
    if (format.height < 1 || format.height > frame_height || format.width < 1 || format.width > frame_width) {
        throw std::invalid_argument(
            std::format("obs_size: expected a height of 1 to {} and a width of 1 to {}, got ({}, {})",
                        frame_height, frame_width, format.height, format.width));
    }
    if (format.height == frame_height && format.width == frame_width) return;
    // On a common axis, a source pixel is `format.width` long, and an output pixel is `frame_width` long.
    for (int edge = frame_width; edge <= frame_width * format.width; edge += frame_width) {
        const int column = (edge - 1) / format.width;
        right_edges_.push_back({static_cast<std::size_t>(column),
                                static_cast<std::uint32_t>((column + 1) * format.width - edge)});
    }
}

void PixelConverter::accumulate_row(std::span<const std::uint32_t> row, int weight) {
    static_assert(frame_height * 0xFF <= 0xFFFF, "a column's sum must fit in 16 bits");
    const auto* __restrict channels = reinterpret_cast<const std::uint8_t*>(row.data());
    for (std::size_t index = 0; index < column_sums_.size(); ++index)
        column_sums_[index] += static_cast<std::uint16_t>(channels[index] * weight);
}

// An output pixel is the difference of the row's integral at its two edges.
std::span<const std::uint32_t> PixelConverter::shrink_accumulated_row() {
    using NarrowChannels [[gnu::vector_size(8)]] = std::uint16_t;
    using Channels [[gnu::vector_size(16)]] = std::uint32_t;
    const auto get_column = [&](std::size_t column) {
        NarrowChannels sums;
        std::memcpy(&sums, &column_sums_[channel_count * column], sizeof sums);
        return __builtin_convertvector(sums, Channels);
    };
    std::array<Channels, frame_width> prefix_sums;
    Channels prefix_sum{};
#pragma GCC unroll 8
    for (std::size_t column = 0; column < frame_width; ++column)
        prefix_sums[column] = prefix_sum += get_column(column);

    std::array<std::uint32_t, channel_count * frame_width> areas;
    Channels left_integral{};
    const auto source_length = static_cast<std::uint32_t>(format_.width);
    for (std::size_t index = 0; const auto [column, excess] : right_edges_) {
        const Channels integral = prefix_sums[column] * source_length - get_column(column) * excess;
        const Channels area = integral - std::exchange(left_integral, integral);
        std::memcpy(&areas[channel_count * index++], &area, sizeof area);
    }

    constexpr std::uint32_t total_weight = frame_height * frame_width;
    auto* __restrict means = reinterpret_cast<std::uint8_t*>(shrunk_row_.data());
    const std::size_t value_count = channel_count * right_edges_.size();
    for (std::size_t index = 0; index < value_count; ++index)
        means[index] = static_cast<std::uint8_t>((areas[index] + total_weight / 2) / total_weight);
    column_sums_ = {};
    return std::span{shrunk_row_}.first(right_edges_.size());
}

void PixelConverter::write_rows(int first_row, std::span<const std::uint32_t> pixels,
                                std::span<std::uint8_t> output) const {
    std::uint8_t* start =
        &output[PixelFormat{first_row, format_.width, format_.is_grayscale}.get_byte_count()];
    format_.is_grayscale ? compute_luma(pixels, start) : remove_alpha(pixels, start);
}

void PixelConverter::shrink_rows(int first_row, std::span<const std::uint32_t> pixels,
                                 std::span<std::uint8_t> output) {
    if (first_row == 0) column_sums_ = {};
    // On a common axis, a source row is `format_.height` long, so it overlaps at most two output rows.
    for (int begin = first_row * format_.height; !pixels.empty();
         begin += format_.height, pixels = pixels.subspan(frame_width)) {
        const int output_row = begin / frame_height;
        const int excess = begin + format_.height - (output_row + 1) * frame_height;
        accumulate_row(pixels, format_.height - std::max(excess, 0));
        if (excess >= 0) write_rows(output_row, shrink_accumulated_row(), output);
        if (excess > 0) accumulate_row(pixels, excess);
    }
}

void PixelConverter::convert_rows(int first_row, std::span<const std::uint32_t> pixels,
                                  std::span<std::uint8_t> output) {
    call_vectorized([&] {
        right_edges_.empty() ? write_rows(first_row, pixels, output) : shrink_rows(first_row, pixels, output);
    });
}

}  // namespace plumbline::env
