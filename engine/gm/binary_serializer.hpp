#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "gm/real.hpp"
#include "plumbline/split_mix.hpp"

namespace plumbline::gm {

static_assert(std::endian::native == std::endian::little, "hashes are defined on little-endian integers");

/// Saves, loads or hashes state. A class lists its members once, in `void serialize(BinarySerializer&)`, and
/// that list serves all three. A type that holds only integers and has no padding needs no list.
class BinarySerializer {
public:
    /// Hashes.
    BinarySerializer() = default;
    /// Saves, by appending to `output`.
    explicit BinarySerializer(std::vector<std::byte>& output) : mode_(Mode::save), output_(&output) {}
    /// Loads. Throws `std::invalid_argument` if `input` ends early.
    explicit BinarySerializer(std::span<const std::byte> input) : mode_(Mode::load), input_(input) {}

    /// Members are written to only when loading.
    template <class... Members>
    void operator()(Members&... members) {
        (transfer_member(members), ...);
    }

    /// Saves or loads members that the hash omits because they add no information, such as an index that the
    /// other members determine.
    template <class... Members>
    void transfer_unhashed(Members&... members) {
        if (mode_ != Mode::hash) (transfer_member(members), ...);
    }

    /// Transfers only the length of a vector.
    template <class Vector>
    void transfer_size(Vector& vector) {
        std::uint64_t size = vector.size();
        transfer_member(size);
        if (!is_loading()) return;
        require_remaining(size);
        vector.resize(size);
    }

    bool is_hashing() const { return mode_ == Mode::hash; }
    bool is_loading() const { return mode_ == Mode::load; }
    std::uint64_t get_hash() const { return mix_bits(hash_); }

private:
    enum class Mode : std::uint8_t { hash, save, load };

    template <class Member>
    static constexpr bool has_member_list =
        requires(Member& member, BinarySerializer& serializer) { member.serialize(serializer); };
    /// Whether all bytes of a `Member` belong to its value.
    template <class Member>
    static constexpr bool is_contiguous_value =
        !has_member_list<Member> && (std::has_unique_object_representations_v<Member> ||
                                     std::is_same_v<Member, double> || std::is_same_v<Member, Real>);

    template <class Member>
    void transfer_member(Member& member) {
        static_assert(!std::is_pointer_v<Member>, "an address differs between copies of a world");
        if constexpr (has_member_list<Member>) {
            member.serialize(*this);
        } else if constexpr (is_contiguous_value<Member>) {
            transfer_bytes(&member, sizeof member);
        } else {
            static_assert(
                requires { member.data(); }, "this type needs a `serialize` that lists its members");
            if constexpr (requires { member.resize(0); }) transfer_size(member);
            if constexpr (is_contiguous_value<typename Member::value_type>) {
                transfer_bytes(member.data(), std::span{member}.size_bytes());
            } else {
                for (auto& element : member) transfer_member(element);
            }
        }
    }

    template <class Value>
    void transfer_member(std::optional<Value>& member) {
        bool has_value = member.has_value();
        transfer_member(has_value);
        if (is_loading()) member = has_value ? std::optional{Value{}} : std::nullopt;
        if (member) transfer_member(*member);
    }

    void transfer_bytes(void* memory, std::size_t size) {
        if (size == 0) return;
        auto* bytes = static_cast<std::byte*>(memory);
        if (mode_ == Mode::hash) {
            hash_bytes(bytes, size);
        } else if (mode_ == Mode::save) {
            append_bytes(bytes, size);
        } else {
            require_remaining(size);
            std::memcpy(bytes, input_.data(), size);
            input_ = input_.subspan(size);
        }
    }

    /// Each round is a bijection of the state, so a change in one word always changes the hash.
    void hash_bytes(const std::byte* bytes, std::size_t size) {
        for (std::size_t offset = 0; offset < size; offset += sizeof hash_) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes + offset, std::min(sizeof word, size - offset));
            hash_ = mix_bits(hash_ + split_mix_increment + word);
        }
    }

    [[gnu::noinline]] void append_bytes(const std::byte* bytes, std::size_t size) {
        output_->insert(output_->end(), bytes, bytes + size);
    }

    void require_remaining(std::size_t size) const {
        if (size > input_.size()) throw_end_of_data(size);
    }
    [[noreturn, gnu::noinline]] void throw_end_of_data(std::size_t size) const {
        throw std::invalid_argument("unexpected end of data: expected " + std::to_string(size) + " bytes, " +
                                    std::to_string(input_.size()) + " remain");
    }

    Mode mode_ = Mode::hash;
    std::uint64_t hash_ = 0;
    std::vector<std::byte>* output_ = nullptr;
    std::span<const std::byte> input_;
};

/// Names a base class in a list of members: `serializer(get_base<Enemy>(this), counter)`.
template <class Base>
Base& get_base(std::type_identity_t<Base>* derived) {
    return *derived;
}

}  // namespace plumbline::gm
