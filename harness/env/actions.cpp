#include "env/actions.hpp"

#include <algorithm>
#include <format>
#include <stdexcept>
#include <utility>

namespace plumbline::env {
namespace {

unsigned validate_action(std::int64_t action, std::size_t choice_count) {
    if (action < 0 || std::cmp_greater_equal(action, choice_count))
        throw std::invalid_argument(
            std::format("action: expected 0 to {}, got {}", choice_count - 1, action));
    return static_cast<unsigned>(action);
}

Buttons decode_button_flags(std::span<const std::int64_t> flags) {
    unsigned bits = 0;
    for (std::size_t button = 0; button < flags.size(); ++button)
        bits |= validate_action(flags[button], 2) << button;
    return Buttons::from_bits(bits);
}

}  // namespace

std::vector<Buttons> decode_actions(std::span<const std::int64_t> actions, std::size_t world_count) {
    constexpr std::size_t flag_count = button_names.size();
    const bool is_discrete = actions.size() == world_count;
    if (!is_discrete && actions.size() != world_count * flag_count) {
        throw std::invalid_argument(
            std::format("action: expected {} indices or {} button flags, got {} values", world_count,
                        world_count * flag_count, actions.size()));
    }
    std::vector<Buttons> buttons(world_count);
    for (std::size_t index = 0; index < world_count; ++index) {
        buttons[index] = is_discrete
                             ? discrete_actions[validate_action(actions[index], discrete_actions.size())]
                             : decode_button_flags(actions.subspan(index * flag_count, flag_count));
    }
    return buttons;
}

std::vector<std::int64_t> encode_actions(std::span<const Buttons> actions, ActionType type) {
    std::vector<std::int64_t> values;
    for (const Buttons buttons : actions) {
        if (type == ActionType::discrete) {
            const auto index = std::ranges::find(discrete_actions, buttons) - discrete_actions.begin();
            values.push_back(validate_action(index, discrete_actions.size()));
            continue;
        }
        for (std::size_t button = 0; button < button_names.size(); ++button)
            values.push_back(buttons.bits() >> button & 1U);
    }
    return values;
}

}  // namespace plumbline::env
