#include "search/action_space.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace plumbline::search {
namespace {

/// Returns the cost of playing `action` instead of `requested`. The fewer other buttons can substitute for a
/// button, the more its omission costs.
int compute_substitution_cost(Buttons requested, Buttons action) {
    // In the order of `Button`: left, right, up, down, jump, attack, item, run, bomb, rope and pay.
    constexpr std::array<int, button_names.size()> omission_costs{2, 2, 3, 3, 4, 8, 8, 1, 8, 8, 8};
    constexpr int addition_cost = 16;
    int cost = 0;
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        const auto button = static_cast<Button>(index);
        if (requested.has(button) == action.has(button)) continue;
        cost += requested.has(button) || button == Button::run ? omission_costs[index] : addition_cost;
    }
    return cost;
}

}  // namespace

ActionSpace::ActionSpace(std::span<const Buttons> actions, int duration) : duration_(duration) {
    for (unsigned bits = 0; !actions.empty() && bits < 1U << button_names.size(); ++bits) {
        nearest_actions_.push_back(std::ranges::min(actions, {}, [bits](Buttons action) {
            return compute_substitution_cost(Buttons::from_bits(bits), action);
        }));
    }
}

void ActionSpace::quantize_move(std::vector<Buttons>& move) const {
    using enum Button;
    // A move may press these for one step, so they count anywhere in an action's steps.
    constexpr Buttons tapped_buttons{jump, attack, item, bomb, rope, pay};
    const auto duration = static_cast<std::size_t>(duration_);
    move.resize((move.size() + duration - 1) / duration * duration);
    for (const auto steps : move | std::views::chunk(duration_)) {
        unsigned bits = steps.front().bits();
        for (const Buttons buttons : steps) bits |= buttons.bits() & tapped_buttons.bits();
        std::ranges::fill(steps, get_nearest_action(Buttons::from_bits(bits)));
    }
}

}  // namespace plumbline::search
