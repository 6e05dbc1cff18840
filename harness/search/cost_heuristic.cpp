#include "search/cost_heuristic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace plumbline::search {
namespace {

constexpr Cost equipment_value = 100 * cell_cost, held_object_value = 300 * cell_cost,
               stolen_item_value = 20 * cell_cost;
constexpr Cost hit_point_cost = 15 * cell_cost;  ///< Per hit point of the target.
constexpr Cost initial_distance_cost = 200 * cell_cost;
constexpr Cost descent_cost = 60 * cell_cost;  ///< Per row that the largest moving body has yet to descend.

/// Returns the value of `count` units with diminishing returns. `first_unit_value` is that of the first.
Cost compute_supply_value(double count, Cost first_unit_value) {
    Cost value = 0;
    for (int unit = 0; unit < std::min(count, 12.0); ++unit) value += first_unit_value * 4 / (4 + unit);
    return value;
}

std::span<const InstanceState> get_family_instances(const World& world, Object family) {
    thread_local std::vector<InstanceState> instances;
    world.instances_of(family, instances);
    return instances;
}

std::optional<Object> find_target_object(const World& world, const Goal& goal) {
    const std::optional<Object> target_object = goal.get_target_object();
    const bool awaits_spawn = goal.predicate.get_fact().subject == Fact::Subject::spawn_count;
    return target_object && !awaits_spawn && !get_family_instances(world, *target_object).empty()
               ? target_object
               : std::nullopt;
}

GridCell get_center_cell(double x, double y, Sprite sprite) {
    const Extent box = extent_of(sprite);
    return get_cell_at(x + (box.left + box.right) / 2.0, y + (box.top + box.bottom) / 2.0);
}

std::optional<GridCell> find_largest_body_cell(const World& world) {
    thread_local std::vector<MovingThing> bodies;
    world.things(bodies);
    const auto get_size = [](const MovingThing& body) {
        const Extent box = extent_of(body.sprite);
        return std::min(box.right - box.left, box.bottom - box.top);
    };
    const auto largest = std::ranges::max_element(bodies, {}, get_size);
    if (largest == bodies.end()) return std::nullopt;
    return get_center_cell(largest->x, largest->y, largest->sprite);
}

std::uint64_t combine_hashes(std::initializer_list<std::int64_t> components) {
    std::uint64_t bits = 0;
    for (const std::int64_t component : components)
        bits = std::rotl((bits ^ static_cast<std::uint64_t>(component)) * 0x9e3779b97f4a7c15U, 29);
    return bits;
}

MoveHints compute_move_hints(GridCell cell, const DistanceMap& map, const WorldState& counters) {
    const Cost distance = map.get_distance(cell);
    const Cost left_distance = map.get_distance({cell.column - 1, cell.row}),
               right_distance = map.get_distance({cell.column + 1, cell.row});
    MoveHints hints{.preferred_direction = std::min(left_distance, right_distance) >= distance ? 0
                                           : left_distance < right_distance                    ? -1
                                                                                               : 1,
                    .is_at_target = map.has_targets() && distance <= cell_cost,
                    .must_climb = map.get_distance({cell.column, cell.row - 1}) < distance,
                    .has_bombs = counters[WorldField::bombs] > 0,
                    .has_ropes = counters[WorldField::ropes] > 0};
    for (const GridCell neighbour : {GridCell{cell.column - 1, cell.row},
                                     {cell.column + 1, cell.row},
                                     {cell.column, cell.row + 1},
                                     {cell.column, cell.row - 1}}) {
        hints.must_dig = hints.must_dig || (map.get_grid().has_flag(neighbour, NavigationGrid::solid) &&
                                            map.get_distance(neighbour) < distance);
    }
    return hints;
}

}  // namespace

/// The part of the estimate that does not depend on the player.
struct CostHeuristic::TargetEstimate {
    GridCell target_cell{};
    Cost cost = 0;
};

CostHeuristic::CostHeuristic(const SearchState& start, bool minimizes_steps, DistanceMapCache& map_cache)
    : map_cache_(map_cache),
      target_object_(find_target_object(start.get_world(), start.get_goal())),
      is_targeting_exit_(!target_object_ && start.get_goal().requires_leaving_level(start.get_world())),
      minimizes_steps_(minimizes_steps),
      first_step_(start.get_step_count()),
      initial_held_object_(start.get_world().run().holding),
      initial_resource_value_(compute_resource_value(start.get_world())),
      initial_goal_distance_(start.compute_goal_distance().value_or(0)) {}

Cost CostHeuristic::compute_resource_value(const World& world) const {
    const WorldState counters = world.state();
    const RunState run = world.run();
    return compute_supply_value(counters[WorldField::life], 50 * cell_cost) +
           compute_supply_value(counters[WorldField::bombs], 45 * cell_cost) +
           compute_supply_value(counters[WorldField::ropes], 25 * cell_cost) +
           std::popcount(run.equipment) * equipment_value +
           (initial_held_object_ && run.holding == initial_held_object_ ? held_object_value : 0) -
           run.wanted * stolen_item_value;
}

Cost CostHeuristic::compute_resource_loss(const World& world) const {
    return initial_resource_value_ - compute_resource_value(world);
}

Cost CostHeuristic::compute_accumulated_cost(const SearchState& state) const {
    const int steps = state.get_step_count() - first_step_;
    return compute_resource_loss(state.get_world()) + (minimizes_steps_ ? 2 * steps : steps / 8);
}

Cost CostHeuristic::compute_goal_distance_cost(const SearchState& state) const {
    if (initial_goal_distance_ == 0 || is_targeting_exit_) return 0;
    return static_cast<Cost>(
        initial_distance_cost *
        std::min(state.compute_goal_distance().value_or(initial_goal_distance_) / initial_goal_distance_,
                 2.0));
}

/// Rebuilds `grid` and marks the targets. In a level without an exit, the target is the largest moving body,
/// and progress is its descent.
CostHeuristic::TargetEstimate CostHeuristic::mark_targets(const World& world, NavigationGrid& grid) const {
    constexpr GroundCell exits{static_cast<std::uint16_t>(Ground::exit)};
    const Terrain terrain = world.terrain();
    grid.load_terrain(terrain, is_targeting_exit_ ? exits : GroundCell{},
                      world.state()[WorldField::ropes] > 0);
    TargetEstimate target;
    if (target_object_) {
        const auto instances = get_family_instances(world, *target_object_);
        for (const InstanceState& instance : instances) {
            target.target_cell = get_center_cell(instance[Field::x], instance[Field::y], instance.sprite);
            grid.add_target(target.target_cell);
            target.cost += static_cast<Cost>(std::max(instance[Field::hp], 0.0)) * hit_point_cost;
        }
        if (instances.size() > 1) target.target_cell = {};
    } else if (is_targeting_exit_ && !grid.has_targets()) {
        target.target_cell = find_largest_body_cell(world).value_or(GridCell{});
        target.cost = (2 * terrain.rows - target.target_cell.row) * descent_cost;
    }
    return target;
}

CostEstimate CostHeuristic::estimate_cost(const SearchState& state) const {
    thread_local NavigationGrid grid;
    const World& world = state.get_world();
    const TargetEstimate target = mark_targets(world, grid);
    const std::shared_ptr<const DistanceMap> map = map_cache_.get_map(grid);
    const InstanceState player = world.player();
    const GridCell cell = get_cell_at(player[Field::x], player[Field::y]);
    const Cost remaining_cost = target.cost + compute_goal_distance_cost(state);
    return {combine_hashes({cell.column, cell.row, compute_resource_loss(world), remaining_cost,
                            target.target_cell.column / 2, target.target_cell.row / 2,
                            world.run().holding.has_value()}),
            map->get_distance(cell) + remaining_cost + compute_accumulated_cost(state),
            compute_move_hints(cell, *map, world.state())};
}

}  // namespace plumbline::search
