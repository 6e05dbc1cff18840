#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>

#include "gm/binary_serializer.hpp"
#include "gm/instance.hpp"

namespace plumbline::gm {

/// Throws `Unmodelled`. Any level of editor tiles fits, but thousands of placed instances may not.
[[noreturn]] void throw_capacity_exceeded();

/// The allocator of a room's instances, with a free list for each pool and size. Instances never move, and a
/// copy is a `memcpy` of the used part of each chunk.
class Arena {
public:
    static constexpr std::size_t unit_size = 16;
    static constexpr std::size_t max_instance_size = 512;
    /// The number of bytes that are readable from the address of any instance. They hold the members that a
    /// step reads most.
    static constexpr std::size_t prefetch_size = 192;

    /// Each pool has its own chunks, so that the instances that a step reads share few pages and cache lines.
    enum class Pool : std::uint8_t {
        hot,   ///< The instances that are `Instance::is_polled`.
        cold,  ///< The others, which are static terrain.
    };

    Arena() = default;
    Arena(const Arena& other) { *this = other; }
    Arena& operator=(const Arena& other);

    /// Transfers the instance in `memory`, constructing it first if loading, and returns its size in bytes.
    using InstanceTransfer = std::size_t (*)(void* memory, BinarySerializer&);
    void serialize(BinarySerializer& serializer, InstanceTransfer transfer_instance);

    /// Throws `Unmodelled` when the arena is full.
    Slot allocate_slot(Pool pool, std::size_t bytes);
    /// `bytes` is the size with which `slot` was allocated.
    void release_slot(Slot slot, std::size_t bytes);

    void* get_address(Slot slot) const {
        return chunks_[slot / units_per_chunk]->data() + slot % units_per_chunk * unit_size;
    }
    Instance& operator[](Slot slot) const { return *std::launder(static_cast<Instance*>(get_address(slot))); }

private:
    static constexpr std::size_t units_per_chunk = 1024;
    static constexpr std::size_t max_chunk_count = (std::size_t{1} << 16U) / units_per_chunk;
    struct alignas(64) Chunk : std::array<std::byte, units_per_chunk * unit_size + prefetch_size> {};

    struct PoolState {
        std::uint16_t chunk_index = 0;  ///< The chunk that the pool is filling.
        std::array<Slot, max_instance_size / unit_size + 1> free_list_heads{};

        void serialize(BinarySerializer& serializer) { serializer(chunk_index, free_list_heads); }
    };

    std::array<std::unique_ptr<Chunk>, max_chunk_count> chunks_;
    /// Slot 0 is the null slot.
    std::array<std::uint16_t, max_chunk_count> used_unit_counts_{1};
    std::array<Pool, max_chunk_count> chunk_pools_{Pool::hot, Pool::cold};
    std::size_t chunk_count_ = 2;
    std::array<PoolState, 2> pools_{PoolState{0}, PoolState{1}};
};

}  // namespace plumbline::gm
