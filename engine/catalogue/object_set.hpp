#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

#include "catalogue/objects.hpp"

namespace plumbline::gm {

class ObjectSet {
public:
    constexpr bool contains(Object object) const {
        return (words_[get_word_index(object)] & get_bit_mask(object)) != 0;
    }
    constexpr void add(Object object) { words_[get_word_index(object)] |= get_bit_mask(object); }
    constexpr void remove(Object object) { words_[get_word_index(object)] &= ~get_bit_mask(object); }

    constexpr bool operator==(const ObjectSet&) const = default;

    constexpr bool empty() const {
        std::uint64_t combined_bits = 0;
        for (const std::uint64_t member_bits : words_) combined_bits |= member_bits;
        return combined_bits == 0;
    }

    /// Faster than `operator&`, whose temporary set would be stored and then loaded again.
    [[gnu::always_inline]] constexpr bool intersects(const ObjectSet& other) const {
        std::uint64_t combined_bits = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < word_count; ++i) combined_bits |= words_[i] & other.words_[i];
        return combined_bits != 0;
    }

    constexpr ObjectSet operator&(const ObjectSet& other) const {
        ObjectSet intersection;
        for (std::size_t i = 0; i < word_count; ++i) intersection.words_[i] = words_[i] & other.words_[i];
        return intersection;
    }
    constexpr ObjectSet operator|(const ObjectSet& other) const {
        ObjectSet set_union;
        for (std::size_t i = 0; i < word_count; ++i) set_union.words_[i] = words_[i] | other.words_[i];
        return set_union;
    }
    constexpr ObjectSet operator~() const {
        ObjectSet complement;
        for (std::size_t i = 0; i < word_count; ++i) complement.words_[i] = ~words_[i];
        return complement;
    }

    /// Calls `visit`, in the game's order, for each member that is also in `filter`. `visit` may change
    /// `filter`.
    template <class Visitor>
    [[gnu::always_inline]] constexpr void for_each_in(const ObjectSet& filter, Visitor visit) const {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < word_count; ++i) {
            for (std::uint64_t remaining = words_[i]; (remaining & filter.words_[i]) != 0;) {
                const int next = std::countr_zero(remaining & filter.words_[i]);
                remaining &= ~std::uint64_t{1} << next;
                visit(static_cast<Object>(i * 64 + static_cast<std::size_t>(next)));
            }
        }
    }

    /// Unlike `for_each_in`, this loop is not unrolled, so it has one copy of `visit`.
    template <class Visitor>
    constexpr void for_each(Visitor visit) const {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < word_count; ++i) {
            for (std::uint64_t remaining = words_[i]; remaining != 0; remaining &= remaining - 1)
                visit(static_cast<Object>(i * 64 + static_cast<std::size_t>(std::countr_zero(remaining))));
        }
    }

    template <class Predicate>
    static constexpr ObjectSet from_predicate(Predicate predicate) {
        ObjectSet set;
        for (std::size_t i = 0; i < object_type_count; ++i) {
            if (predicate(static_cast<Object>(i))) set.add(static_cast<Object>(i));
        }
        return set;
    }

private:
    static constexpr std::size_t word_count = object_type_count / 64 + 1;  // There is a bit for `oNone`.
    static constexpr std::size_t get_word_index(Object object) { return to_index(object) / 64; }
    static constexpr std::uint64_t get_bit_mask(Object object) {
        return std::uint64_t{1} << to_index(object) % 64;
    }

    std::array<std::uint64_t, word_count> words_{};
};

inline constexpr auto family_table = [] {
    std::array<ObjectSet, object_type_count> table{};
    for (std::size_t i = 0; i < object_type_count; ++i) {
        const auto member = static_cast<Object>(i);
        for (Object ancestor = member; ancestor != oNone; ancestor = get_properties(ancestor).parent) {
            table[to_index(ancestor)].add(member);
        }
    }
    return table;
}();

/// Returns `object` and all objects that inherit from it.
constexpr const ObjectSet& get_family(Object object) { return family_table[to_index(object)]; }

constexpr ObjectSet get_families(std::initializer_list<Object> objects) {
    ObjectSet set;
    for (const Object object : objects) set = set | get_family(object);
    return set;
}

}  // namespace plumbline::gm
