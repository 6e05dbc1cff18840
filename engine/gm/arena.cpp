#include "gm/arena.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "plumbline/world.hpp"

namespace plumbline::gm {
namespace {

constexpr std::size_t count_units(std::size_t bytes) {
    return (bytes + Arena::unit_size - 1) / Arena::unit_size;
}

}  // namespace

void throw_capacity_exceeded() { throw Unmodelled("more instances than a world's capacity"); }

Arena& Arena::operator=(const Arena& other) {
    if (this == &other) return *this;
    used_unit_counts_ = other.used_unit_counts_;
    chunk_pools_ = other.chunk_pools_;
    chunk_count_ = other.chunk_count_;
    pools_ = other.pools_;
    for (std::size_t i = 0; i < chunk_count_; ++i) {
        if (!other.chunks_[i]) continue;
        if (!chunks_[i]) chunks_[i] = std::make_unique_for_overwrite<Chunk>();
        std::memcpy(chunks_[i]->data(), other.chunks_[i]->data(), used_unit_counts_[i] * unit_size);
    }
    return *this;
}

void Arena::serialize(BinarySerializer& serializer, InstanceTransfer transfer_instance) {
    serializer(used_unit_counts_, chunk_pools_, chunk_count_, pools_);
    for (std::size_t i = 0; i < chunk_count_; ++i) {
        if (serializer.is_loading()) chunks_.at(i) = std::make_unique<Chunk>();
        const std::size_t first = i * units_per_chunk, end = first + used_unit_counts_[i];
        for (std::size_t slot = std::max<std::size_t>(first, 1); slot < end;)
            slot += count_units(transfer_instance(get_address(static_cast<Slot>(slot)), serializer));
    }
}

Slot Arena::allocate_slot(Pool pool, std::size_t bytes) {
    PoolState& state = pools_[std::to_underlying(pool)];
    const std::size_t units = count_units(bytes);
    if (const Slot free_slot = state.free_list_heads[units]) {
        state.free_list_heads[units] = (*this)[free_slot].slot;
        return free_slot;
    }
    if (used_unit_counts_[state.chunk_index] + units > units_per_chunk) {
        if (chunk_count_ == max_chunk_count) throw_capacity_exceeded();
        state.chunk_index = static_cast<std::uint16_t>(chunk_count_++);
        chunk_pools_[state.chunk_index] = pool;
    }
    auto& chunk = chunks_[state.chunk_index];
    if (!chunk) chunk = std::make_unique_for_overwrite<Chunk>();
    std::uint16_t& used_unit_count = used_unit_counts_[state.chunk_index];
    const std::size_t slot = state.chunk_index * units_per_chunk + used_unit_count;
    used_unit_count = static_cast<std::uint16_t>(used_unit_count + units);
    return static_cast<Slot>(slot);
}

// A free instance stores the next free slot in `slot`, and has serial 0 so that no handle matches it.
void Arena::release_slot(Slot slot, std::size_t bytes) {
    PoolState& state = pools_[std::to_underlying(chunk_pools_[slot / units_per_chunk])];
    Slot& first = state.free_list_heads[count_units(bytes)];
    (*this)[slot].serial = 0;
    (*this)[slot].slot = first;
    first = slot;
}

}  // namespace plumbline::gm
