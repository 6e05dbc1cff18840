// Compares the queries of gm::SleepIndex with a linear scan.
#include "gm/sleep_index.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "gm/random.hpp"

namespace plumbline::gm {
namespace {

/// Some boxes are outside the room, and some are wider than the period of the bands.
Box make_random_box(Random& random, int max_size) {
    const int left = random.next_int(-300, 1200);
    const int top = random.next_int(-300, 1200);
    const int width = random.next_int(0, max_size);
    return {left, top, left + width, top + random.next_int(0, max_size)};
}

TEST(SleepIndex, QueriesIncludeEveryMatchOfALinearScan) {
    constexpr int instance_count = 300;
    Random random{1};
    SleepIndex index;
    std::vector<Instance> instances(instance_count);
    std::vector<Box> boxes(instance_count);
    for (int round = 0; round < 2000; ++round) {
        const auto changed_slot = static_cast<Slot>(random.next_int(0, instance_count - 1));
        if (Instance& instance = instances[changed_slot]; instance.is_asleep()) {
            index.remove(instance);
        } else {
            instance.slot = changed_slot;
            boxes[changed_slot] = make_random_box(random, 40);
            instance.x = boxes[changed_slot].left;
            instance.y = boxes[changed_slot].top;
            index.add(instance, boxes[changed_slot], {true});
        }
        const Box from = make_random_box(random, round % 10 == 0 ? 1500 : 200);
        const int offset = random.next_int(-30, 30);
        const Box to{from.left + offset, from.top - offset, from.right + 2 * offset + 30, from.bottom};
        std::set<Slot> near_slots, swept_slots;
        index.for_each_near(SleepIndex::all, from, [&](const auto& entry) { near_slots.insert(entry.slot); });
        index.for_each_swept(SleepIndex::all, from, to,
                             [&](const auto& entry) { swept_slots.insert(entry.slot); });
        for (Slot slot = 0; slot < instance_count; ++slot) {
            const Box& box = boxes[slot];
            if (!instances[slot].is_asleep()) {
                ASSERT_FALSE(near_slots.contains(slot) || swept_slots.contains(slot)) << "round " << round;
                continue;
            }
            ASSERT_TRUE(!box.overlaps(from) || near_slots.contains(slot)) << "round " << round;
            ASSERT_TRUE(box.overlaps(from) == box.overlaps(to) || swept_slots.contains(slot))
                << "round " << round;
        }
    }
}

}  // namespace
}  // namespace plumbline::gm
