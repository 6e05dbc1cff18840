// Compares gm::Room, which stores the runner's order as sort keys, with a naive implementation that moves and
// sorts lists.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "gm/random.hpp"
#include "gm/room.hpp"

namespace plumbline::gm {
namespace {

/// A naive implementation of the runner's active and inactive lists.
struct ReferenceLists {
    std::vector<const Instance*> active, inactive;

    template <class Predicate>
    static void move_matching(std::vector<const Instance*>& from, std::vector<const Instance*>& to,
                              Predicate predicate) {
        std::ranges::copy_if(from, std::back_inserter(to), predicate);
        std::erase_if(from, predicate);
    }
    void activate_region(const Box& region) {
        move_matching(inactive, active, [&](const Instance* candidate) {
            return !region.empty() && get_bounding_box(*candidate).overlaps(region);
        });
    }
    void apply_plan(const ActivationPlan& plan) {
        move_matching(active, inactive, [&](const Instance* candidate) {
            return !get_bounding_box(*candidate).overlaps(plan.view_region);
        });
        activate_region(plan.view_region);
        for (ExemptionIndex exemption = 0; exemption < max_exemptions; ++exemption) {
            move_matching(inactive, active, [&](const Instance* candidate) {
                return plan.objects[to_index(candidate->object)] == exemption;
            });
            for (const ExemptRegion& region : plan.regions) {
                if (region.exemption == exemption) activate_region(region.box);
            }
        }
    }
    void sort_by_depth() { std::ranges::stable_sort(active, std::greater{}, &Instance::depth); }
};

/// A room and its reference lists, to which the same random operations are applied.
class RoomUnderTest : public Room {
public:
    explicit RoomUnderTest(int seed) : random_(seed) {
        for (int i = 0; i < 150; ++i) create_random_instance();
        sort_both_lists();
    }

    /// Applies one of the calls that the menus make, or none.
    void apply_random_menu_call() {
        const int call = random_.next_int(0, 7);
        if (call < 2) deactivate_both_lists(call == 0 ? ~ObjectSet{} : get_family(oItem));
        EXPECT_EQ(get_list_order(), get_reference_order()) << "after deactivating";
        if (call != 0 && call != 2) return;
        activate_all_instances();
        ReferenceLists::move_matching(reference_.inactive, reference_.active,
                                      [](const Instance*) { return true; });
        EXPECT_EQ(get_list_order(), get_reference_order()) << "after activating";
    }

    void run_step(bool has_activation_pass = true) {
        begin_step();
        mutate_instances();
        if (has_activation_pass) apply_random_plan();
        mutate_instances();
        remove_destroyed([](Object) { return sizeof(ExtendedInstance); });
        sort_both_lists();
    }

    std::vector<Serial> get_list_order() const {
        std::vector<const Instance*> active;
        for_each_existing([&](const Instance& instance) {
            if (instance.is_active()) active.push_back(&instance);
        });
        std::ranges::sort(active, {},
                          [&](const Instance* candidate) { return order_.get_list_key(*candidate); });
        return get_serials(active);
    }
    std::vector<Serial> get_reference_order() const { return get_serials(reference_.active); }

    /// Queries areas of several sizes, inside and outside the room.
    void expect_queries_match_linear_scan() {
        for (int i = 0; i < 40; ++i) {
            const int left = random_.next_int(-60, 1020), top = random_.next_int(-60, 940);
            const int max_offset = random_.pick_element(std::array{0, 15, 40});
            const int right = left + random_.next_int(0, max_offset);
            const Box area{left, top, right, top + random_.next_int(0, max_offset)};
            for (const Object family : {oSolid, oBrick, oMoveableSolid, oRope, oItem}) {
                const bool has_match = std::ranges::any_of(reference_.active, [&](const Instance* candidate) {
                    return candidate->is_a(family) && get_bounding_box(*candidate).overlaps(area);
                });
                EXPECT_EQ(has_instance_in(family, area), has_match) << name_of(family);
                EXPECT_TRUE(max_offset > 0 ||
                            has_instance_at(family, left + 0.5_gm, top + 0.5_gm) == has_match)
                    << name_of(family);
            }
        }
    }

private:
    static std::vector<Serial> get_serials(const std::vector<const Instance*>& instances) {
        std::vector<Serial> serials(instances.size());
        std::ranges::transform(instances, serials.begin(), &Instance::serial);
        return serials;
    }

    void deactivate_both_lists(const ObjectSet& objects) {
        deactivate_instances(objects);
        ReferenceLists::move_matching(reference_.active, reference_.inactive, [&](const Instance* candidate) {
            return objects.contains(candidate->object);
        });
    }

    void create_random_instance() {
        constexpr std::array objects{oBrick, oBrick, oPushBlock, oRope,   oRock,
                                     oJar,   oBat,   oExplosion, oBoulder};
        const Object object = random_.pick_element(objects);
        const int pitch = object == oBrick ? cell_size : 1;
        const int x = random_.next_int(0, 960 / pitch) * pitch;
        const int y = random_.next_int(0, 800 / pitch) * pitch;
        const Slot slot = arena_.allocate_slot(Arena::Pool::hot, sizeof(ExtendedInstance));
        Instance& instance = *new (arena_.get_address(slot)) ExtendedInstance;
        instance.indexed = object != oBrick;
        register_instance(instance, {slot, reserve_serials(1)}, object, x, y);
        reference_.active.push_back(&instance);
    }

    void mutate_instances() {
        if (random_.roll_one_in(3)) create_random_instance();
        for (int i = 0; i < 6 && !reference_.active.empty(); ++i) {
            Instance& instance = arena_[random_.pick_element(reference_.active)->slot];
            if (random_.roll_one_in(20)) {
                mark_destroyed(instance);
                std::erase(reference_.active, &instance);
            } else if (instance.object != oBrick) {
                const Real x = random_.add_jitter(instance.x, 40);
                set_position(instance, x, random_.add_jitter(instance.y, 40));
                if (random_.roll_one_in(3))
                    set_depth(instance, random_.pick_element(std::array{1, 100, 110, 200}));
            }
        }
    }

    Box move_box_randomly(const Box& box, int max_offset) {
        const int dx = random_.next_difference(0, max_offset);
        const int dy = random_.next_difference(0, max_offset);
        return {box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
    }

    void apply_random_plan() {
        static constexpr ExemptionTable objects =
            make_exemption_table({{0, oRope}, {1, oExplosion}, {3, oBoulder}});
        view_box_ = move_box_randomly(view_box_, 20);
        large_region_ = move_box_randomly(large_region_, 20);
        small_region_ = move_box_randomly(small_region_, 30);
        const ActivationPlan plan{
            view_box_, objects, {{{2, large_region_}, {4, random_.roll_one_in(8) ? Box{} : small_region_}}}};
        apply_activation_plan(plan);
        reference_.apply_plan(plan);
        EXPECT_EQ(get_list_order(), get_reference_order()) << "before the sort";
    }

    void sort_both_lists() {
        sort_by_depth();
        reference_.sort_by_depth();
    }

    Random random_;
    ReferenceLists reference_;
    Box view_box_{100, 100, 400, 350}, large_region_{300, 300, 600, 650}, small_region_{250, 500, 400, 700};
};

TEST(Activation, MatchesReferenceListOrder) {
    for (int seed = 0; seed < 40; ++seed) {
        RoomUnderTest room{seed};
        for (int step = 0; step < 80; ++step) {
            room.run_step();
            ASSERT_EQ(room.get_list_order(), room.get_reference_order())
                << "seed " << seed << ", step " << step;
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

// A room with an odd seed never has an activation pass, and the others have none in their first steps.
TEST(Activation, MenuCallsMatchReferenceListOrder) {
    for (int seed = 0; seed < 30; ++seed) {
        RoomUnderTest room{seed};
        for (int step = 0; step < 60; ++step) {
            room.apply_random_menu_call();
            room.run_step(seed % 2 == 0 && step >= 5);
            if (step % 10 == 0) room.expect_queries_match_linear_scan();
            ASSERT_EQ(room.get_list_order(), room.get_reference_order());
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

TEST(Activation, GridQueriesMatchLinearScan) {
    for (int seed = 0; seed < 10; ++seed) {
        RoomUnderTest room{seed};
        for (int step = 0; step < 40; ++step) {
            room.run_step();
            room.expect_queries_match_linear_scan();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

}  // namespace
}  // namespace plumbline::gm
