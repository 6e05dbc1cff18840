#include "fuzz/room_route.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "fuzz/tile_grid.hpp"
#include "support/interrupt.hpp"
#include "support/random_generator.hpp"

namespace plumbline::fuzz {
namespace {

/// A greedy best-first search, which expands one node for each coarse state of the player.
class RouteSearch {
public:
    RouteSearch(const World& world, const KeyBindings& keys, const RouteRequest& request)
        : keys_(keys), request_(request), rng_(request.seed), room_(world.room()) {
        world.instances_of(request.target, targets_);
        std::erase_if(targets_, [&](const InstanceState& target) { return target.object != request.target; });
        if (!targets_.empty()) open_nodes_.emplace(0, Node{world, {}});
    }

    std::optional<std::vector<Buttons>> find_route() {
        using enum Button;
        constexpr int max_expansion_count = 1200;
        static constexpr auto moves = std::to_array<Buttons>(
            {{up}, {left}, {right}, {left, run}, {right, run}, {jump}, {left, jump}, {right, jump}, {}});
        for (int expansion = 0; expansion < max_expansion_count && !open_nodes_.empty(); ++expansion) {
            throw_if_interrupted();
            const Node parent = std::move(open_nodes_.extract(open_nodes_.begin()).mapped());
            for (const Buttons move : moves) {
                if ((move.bits() & ~request_.allowed_buttons.bits()) != 0) continue;
                Node child = parent;
                if (!play_move(child, move)) continue;
                if (is_goal(child.world.player())) return std::move(child.route);
                add_open_node(std::move(child));
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        World world;
        std::vector<Buttons> route;
    };

    static bool is_entering_door(const InstanceState& player) {
        return name_of(player.sprite).contains("Exit");
    }

    /// Returns false if the move leaves the room, kills the player or stops the engine.
    bool play_move(Node& node, Buttons move) {
        for (int remaining = rng_.next_int(4, 6); remaining > 0; --remaining) {
            events_.clear();
            append_button_events(keys_, node.route.empty() ? Buttons{} : node.route.back(), move, events_);
            node.route.push_back(move);
            try {
                if (node.world.step_with_events(events_) == StepOutcome::dead) return false;
            } catch (const Unmodelled&) {
                return false;
            }
        }
        return node.world.room() == room_ && node.world.player().serial != 0;
    }

    /// Returns the Manhattan distance in pixels to the nearest target.
    double compute_distance(const InstanceState& player) const {
        const double offset = request_.enters_target ? tile_size / 2.0 : 0;
        double distance = HUGE_VAL;
        for (const InstanceState& target : targets_) {
            distance = std::min(distance, std::abs(target[Field::x] + offset - player[Field::x]) +
                                              std::abs(target[Field::y] + offset - player[Field::y]));
        }
        return distance;
    }

    bool is_goal(const InstanceState& player) const {
        constexpr int max_distance = 9;
        return compute_distance(player) <= max_distance && is_entering_door(player) == request_.enters_target;
    }

    void add_open_node(Node node) {
        constexpr double cell_size = 6, step_cost = 0.5;
        const InstanceState player = node.world.player();
        const std::array key{std::floor(player[Field::x] / cell_size),
                             std::floor(player[Field::y] / cell_size), player[Field::state],
                             node.route.back().has(Button::jump) ? 1.0 : 0.0};
        if (is_entering_door(player) || !visited_states_.insert(key).second) return;
        const double priority = compute_distance(player) + step_cost * static_cast<double>(node.route.size());
        open_nodes_.emplace(priority, std::move(node));
    }

    const KeyBindings& keys_;
    const RouteRequest& request_;
    RandomGenerator rng_;
    std::string_view room_;
    std::vector<InstanceState> targets_;
    std::multimap<double, Node> open_nodes_;
    std::set<std::array<double, 4>> visited_states_;
    std::vector<InputEvent> events_;
};

}  // namespace

std::optional<std::vector<Buttons>> find_route(const World& world, const KeyBindings& keys,
                                               const RouteRequest& request) {
    return RouteSearch(world, keys, request).find_route();
}

}  // namespace plumbline::fuzz
