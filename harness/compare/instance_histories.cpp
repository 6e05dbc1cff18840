#include "compare/instance_histories.hpp"

#include <array>
#include <bit>
#include <functional>
#include <string_view>

namespace plumbline {
namespace {

std::uint64_t hash_words(std::uint64_t first, std::uint64_t second, std::uint64_t third) {
    const auto bytes = std::bit_cast<std::array<char, 24>>(std::array{first, second, third});
    return std::hash<std::string_view>{}({bytes.data(), bytes.size()});
}

}  // namespace

void InstanceHistories::record_state(int step, const Record& expected, const Record& actual) {
    std::uint64_t state_hash = 0;
    actual.for_each_field([&](Name field, Value value) {
        const bool is_used_for_pairing = field == fields::object || field == fields::x || field == fields::y;
        if (is_used_for_pairing ||
            (!expected[field].is_absent() && filter_.is_included(actual.get_object(), field)))
            state_hash = hash_words(state_hash, field.get_index(), std::bit_cast<std::uint64_t>(value));
    });
    Hashes& hashes = hashes_[actual.get_id()];
    // A writer may repeat unchanged values, which must not change the history.
    if (state_hash == hashes.last_state) return;
    hashes = {hash_words(hashes.history, static_cast<std::uint64_t>(step), state_hash), state_hash};
}

std::uint64_t InstanceHistories::get_hash(Id actual_id) const {
    const auto found = hashes_.find(actual_id);
    return found == hashes_.end() ? actual_id : found->second.history;
}

}  // namespace plumbline
