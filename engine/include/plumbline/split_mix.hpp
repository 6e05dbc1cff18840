#pragma once

#include <cstdint>

namespace plumbline {

/// SplitMix64 (Steele, Lea and Flood, 2014), for hashes and derived seeds. The game does not use it.
inline constexpr std::uint64_t split_mix_increment = 0x9e3779b97f4a7c15U;

/// SplitMix64's finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

}  // namespace plumbline
