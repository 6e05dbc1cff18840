#include "render/block_copy.hpp"

#include <cstring>

namespace plumbline::render {
namespace {

using PixelVector [[gnu::vector_size(32)]] = std::int32_t;

/// `Pixels` is one pixel or a `PixelVector`.
template <class Pixels, bool IsMasked>
[[gnu::always_inline]] inline void copy_pixels(std::uint32_t* target, const std::uint32_t* source) {
    Pixels pixels;
    std::memcpy(&pixels, source, sizeof pixels);
    if constexpr (IsMasked) {
        Pixels below;
        std::memcpy(&below, target, sizeof below);
        const Pixels mask = pixels >> 31;
        pixels = (pixels & mask) | (below & ~mask);
    }
    std::memcpy(target, &pixels, sizeof pixels);
}

/// Inlined into each caller, so that it is compiled for that caller's instruction set.
template <bool IsMasked>
[[gnu::always_inline]] inline void copy_rows_inline(const PixelBlock& block) {
    constexpr int vector_width = sizeof(PixelVector) / sizeof(std::uint32_t);
    auto [target, source, target_stride, source_stride, width, height] = block;
    for (std::ptrdiff_t row = 0; row < height; ++row) {
        std::uint32_t* target_row = target + row * target_stride;
        const std::uint32_t* source_row = source + row * source_stride;
        if (width < vector_width) {
            for (int x = 0; x < width; ++x)
                copy_pixels<std::int32_t, IsMasked>(target_row + x, source_row + x);
            continue;
        }
        // The last vector may overlap the others, because copying a pixel twice has no further effect.
        const int last_x = width - vector_width;
        copy_pixels<PixelVector, IsMasked>(target_row, source_row);
        for (int x = vector_width; x < last_x; x += vector_width) {
            copy_pixels<PixelVector, IsMasked>(target_row + x, source_row + x);
            asm("");  // Prevents the compiler from replacing this short loop with a call of `memmove`.
        }
        copy_pixels<PixelVector, IsMasked>(target_row + last_x, source_row + last_x);
    }
}

// GCC cannot align the stack for AVX on Windows.
#if defined(__x86_64__) && !defined(_WIN32)
template <bool IsMasked>
[[gnu::target("avx2")]] void copy_rows_avx2(const PixelBlock& block) {
    copy_rows_inline<IsMasked>(block);
}

template <bool IsMasked>
void copy_rows(const PixelBlock& block) {
    __builtin_cpu_supports("avx2") ? copy_rows_avx2<IsMasked>(block) : copy_rows_inline<IsMasked>(block);
}
#else
template <bool IsMasked>
void copy_rows(const PixelBlock& block) {
    copy_rows_inline<IsMasked>(block);
}
#endif

}  // namespace

void copy_block(const PixelBlock& block) { copy_rows<false>(block); }

void copy_masked_block(const PixelBlock& block) { copy_rows<true>(block); }

}  // namespace plumbline::render
