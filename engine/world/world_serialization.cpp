// The saved form of a world: a header, the layouts, the state, and a checksum of those three. The hash of a
// world uses the same member lists.
#include <zlib.h>

#include <algorithm>
#include <array>

#include "world/room_state_machine.hpp"

namespace plumbline {
namespace {

constexpr std::string_view save_signature = "plumbline-world\n";
/// A hash of the engine's sources, the compiler and the processor type, which together determine the member
/// lists.
constexpr std::string_view engine_fingerprint = PLUMBLINE_ENGINE_FINGERPRINT;

std::span<const std::byte> to_byte_span(std::string_view text) { return std::as_bytes(std::span{text}); }

std::uint32_t compute_checksum(std::span<const std::byte> bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Removes `text` from the front of `bytes`. Returns false if `bytes` does not start with `text`.
bool consume_prefix(std::span<const std::byte>& bytes, std::string_view text) {
    if (bytes.size() < text.size() || !std::ranges::equal(bytes.first(text.size()), to_byte_span(text)))
        return false;
    bytes = bytes.subspan(text.size());
    return true;
}

/// Validates the header and the checksum of `saved`, and returns the bytes between them.
std::span<const std::byte> get_validated_payload(std::span<const std::byte> saved) {
    std::span<const std::byte> remaining = saved;
    if (!consume_prefix(remaining, save_signature))
        throw std::invalid_argument("these bytes are not a saved world");
    if (!consume_prefix(remaining, engine_fingerprint)) {
        throw std::invalid_argument("the world was saved by another build of the engine; replay its inputs");
    }
    std::uint32_t checksum = 0;
    gm::BinarySerializer{remaining.last(std::min(remaining.size(), sizeof checksum))}(checksum);
    if (checksum != compute_checksum(saved.first(saved.size() - sizeof checksum))) {
        throw std::invalid_argument("the saved world is damaged or truncated: checksum mismatch");
    }
    return remaining.first(remaining.size() - sizeof checksum);
}

}  // namespace

std::vector<std::byte> World::save() const {
    std::vector<std::byte> saved;
    for (const std::string_view text : {save_signature, engine_fingerprint}) {
        std::ranges::copy(to_byte_span(text), std::back_inserter(saved));
    }
    gm::BinarySerializer serializer{saved};
    std::string layouts = state_machine_->layouts ? state_machine_->layouts->to_bytes() : "";
    std::string stop_reason = stop_reason_ ? stop_reason_->what() : "";
    serializer(layouts, stop_reason, *state_machine_);
    std::uint32_t checksum = compute_checksum(saved);
    serializer(checksum);
    return saved;
}

World World::load(std::span<const std::byte> saved, const GameReader& read_game) {
    gm::BinarySerializer serializer{get_validated_payload(saved)};
    World world{std::make_unique<engine::RoomStateMachine>()};
    std::string layouts;
    std::string stop_reason;
    serializer(layouts, stop_reason, *world.state_machine_);
    if (!layouts.empty()) world.state_machine_->layouts = Layouts::from_bytes(layouts, read_game);
    if (!stop_reason.empty()) world.stop_reason_.emplace(stop_reason);
    return world;
}

std::uint64_t World::hash() const {
    gm::BinarySerializer serializer;
    std::uint64_t layouts = state_machine_->layouts ? state_machine_->layouts->get_hash() : 0;
    std::string stop_reason = stop_reason_ ? stop_reason_->what() : "";
    serializer(layouts, stop_reason, *state_machine_);
    return serializer.get_hash();
}

}  // namespace plumbline
