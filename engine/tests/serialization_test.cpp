// Checks that each `serialize` lists every member. The compiler tells which bits are members and which are
// padding.
#include <gmock/gmock.h>

#include "world/room_state_machine.hpp"

namespace plumbline::engine {
namespace {

#if __has_builtin(__builtin_clear_padding)

/// Returns the offset of each byte of a member that the hash ignores. Only bit 0 of a byte is changed, which
/// keeps a `bool` valid, except in the first `any_bit_size` bytes.
std::vector<std::size_t> find_unhashed_bytes(std::size_t size, std::size_t any_bit_size, auto clear_padding,
                                             auto serialize) {
    alignas(std::max_align_t) std::array<std::uint8_t, Arena::max_instance_size> mask{}, memory{};
    mask.fill(0xff);
    clear_padding(mask.data());
    memory.fill(1);
    const auto compute_hash = [&] {
        BinarySerializer serializer;
        serialize(memory.data(), serializer);
        return serializer.get_hash();
    };
    const std::uint64_t unchanged = compute_hash();
    std::vector<std::size_t> offsets;
    for (std::size_t offset = 0; offset < size; ++offset) {
        for (unsigned bit = 1; bit <= (offset < any_bit_size ? 0x80U : 1U); bit <<= 1U) {
            if ((mask.at(offset) & bit) == 0) continue;
            memory[offset] ^= bit;
            if (compute_hash() == unchanged) offsets.push_back(offset);
            memory[offset] ^= bit;
        }
    }
    return offsets;
}

template <class State>
std::vector<std::size_t> find_unhashed_bytes(std::size_t any_bit_size = 0) {
    return find_unhashed_bytes(
        sizeof(State), any_bit_size,
        [](void* memory) { __builtin_clear_padding(static_cast<State*>(memory)); },
        [](void* memory, BinarySerializer& serializer) { serializer(*static_cast<State*>(memory)); });
}

TEST(Hash, ChangesWithEachMemberOfEachObjectExceptTheSleepEntry) {
    constexpr std::size_t sleep_entry_offset = offsetof(Instance, sleep_entry);
    const auto has_only_sleep_entry =
        testing::Each(testing::AnyOf(sleep_entry_offset, sleep_entry_offset + 1));
    EXPECT_THAT(find_unhashed_bytes<Instance>(sizeof(Instance)), has_only_sleep_entry);
    for (std::size_t index = 0; index < object_type_count; ++index) {
        const EventTable& event_table = *event_tables_by_object.at(index);
        if (event_table.construct_instance == nullptr) continue;
        const auto serialize = [&](void* memory, BinarySerializer& serializer) {
            event_table.serialize(*static_cast<Instance*>(memory), serializer);
        };
        EXPECT_THAT(find_unhashed_bytes(event_table.instance_size, 0, event_table.clear_padding, serialize),
                    has_only_sleep_entry)
            << name_of(static_cast<Object>(index)) << " has a member that its `serialize` omits";
    }
}

TEST(Hash, ChangesWithEachMemberOfTheRunAndTheLevel) {
    EXPECT_THAT(find_unhashed_bytes<engine::Run>(), testing::IsEmpty());
    EXPECT_THAT(find_unhashed_bytes<LevelState>(), testing::IsEmpty());
    EXPECT_THAT(find_unhashed_bytes<ProgramState>(), testing::IsEmpty());
    EXPECT_THAT(find_unhashed_bytes<InputDevices>(), testing::IsEmpty());
    EXPECT_THAT(find_unhashed_bytes<View>(), testing::IsEmpty());
    EXPECT_THAT(find_unhashed_bytes<Transition>(), testing::IsEmpty());
}

TEST(Hash, AnOmittedMemberIsFound) {
    struct Incomplete {
        bool listed = false;
        bool omitted = false;

        void serialize(BinarySerializer& serializer) { serializer(listed); }
    };
    EXPECT_THAT(find_unhashed_bytes<Incomplete>(), testing::ElementsAre(offsetof(Incomplete, omitted)));
}

#endif

}  // namespace
}  // namespace plumbline::engine
