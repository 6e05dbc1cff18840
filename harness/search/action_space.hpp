#pragma once

#include <span>
#include <vector>

#include "plumbline/buttons.hpp"

namespace plumbline::search {

/// The inputs that a route may use within a level: actions that each hold one set of buttons for a fixed
/// number of steps. Leaving a level ends an action early. By default, every route is allowed.
class ActionSpace {
public:
    ActionSpace() = default;
    /// Empty `actions` allow every set of buttons; otherwise they must include the empty set. `duration` is
    /// in steps, and must be at least 1.
    ActionSpace(std::span<const Buttons> actions, int duration);

    int get_duration() const { return duration_; }
    bool contains(Buttons buttons) const { return get_nearest_action(buttons) == buttons; }

    /// Replaces `move`, the buttons of consecutive steps, with the most similar sequence of whole actions.
    void quantize_move(std::vector<Buttons>& move) const;

private:
    Buttons get_nearest_action(Buttons buttons) const {
        return nearest_actions_.empty() ? buttons : nearest_actions_[buttons.bits()];
    }

    std::vector<Buttons> nearest_actions_;  ///< Indexed by `Buttons::bits`.
    int duration_ = 1;
};

}  // namespace plumbline::search
