#pragma once

#include <cstddef>
#include <ranges>
#include <span>

namespace plumbline::gm {

inline constexpr std::size_t cache_line_size = 64;

/// Loads `size` bytes from `begin` into the cache. All of them must be readable. The function uses ordinary
/// reads, because a processor may drop prefetch instructions when many are pending.
[[gnu::always_inline]] inline void prefetch(const void* begin, std::size_t size) {
    const auto* bytes = static_cast<const volatile unsigned char*>(begin);
#pragma GCC unroll 4
    for (std::size_t offset = 0; offset + 1 < size; offset += cache_line_size)
        static_cast<void>(bytes[offset]);
    if (size > 0) static_cast<void>(bytes[size - 1]);
}

[[gnu::always_inline]] inline void prefetch(const void* begin, const void* end) {
    prefetch(begin, static_cast<std::size_t>(static_cast<const std::byte*>(end) -
                                             static_cast<const std::byte*>(begin)));
}

[[gnu::always_inline]] inline void prefetch(const std::ranges::contiguous_range auto& elements) {
    const std::span bytes = std::as_bytes(std::span{elements});
    prefetch(bytes.data(), bytes.size());
}

}  // namespace plumbline::gm
