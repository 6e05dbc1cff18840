#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "plumbline/world.hpp"

namespace plumbline {

using enum Button;
using enum Field;

/// A small custom level, for a test of one rule.
class TestLevel {
public:
    explicit TestLevel(const std::vector<std::string>& rows, const Setup& setup = {})
        : world(World::custom(rows, setup)) {}

    TestLevel& hold_buttons(Buttons buttons, int steps = 1) {
        while (steps-- > 0) world.step(buttons);
        return *this;
    }
    TestLevel& wait_steps(int steps) { return hold_buttons({}, steps); }

    /// Holds `buttons` until `is_done` returns true. Returns the number of steps.
    template <class Condition>
    int hold_until(Buttons buttons, Condition is_done) {
        constexpr int max_steps = 1000;
        int steps = 0;
        for (; !is_done() && steps < max_steps; ++steps) world.step(buttons);
        EXPECT_LT(steps, max_steps) << "the condition was not met within max_steps";
        return steps;
    }

    double get_player_field(Field field) const { return world.player()[field]; }
    double operator[](WorldField field) const { return world.state()[field]; }

    std::vector<InstanceState> find_instances(std::string_view name) const {
        std::vector<InstanceState> found = world.instances();
        std::erase_if(found, [&](const InstanceState& instance) { return name_of(instance.object) != name; });
        return found;
    }
    int count_instances(std::string_view name) const { return static_cast<int>(find_instances(name).size()); }
    InstanceState get_first_instance(std::string_view name) const { return find_instances(name).at(0); }

    World world;
};

/// The values of the player's `state` field in a trace.
inline constexpr int climbing_state = 14, hanging_state = 23;

inline Placement make_placement(std::string_view name, double at_x, double at_y) {
    const std::optional<Object> object = object_named(name);
    if (!object) throw std::invalid_argument("unknown object: " + std::string{name});
    return {*object, at_x, at_y};
}

}  // namespace plumbline
