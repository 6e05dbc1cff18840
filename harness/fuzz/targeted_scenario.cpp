#include "fuzz/targeted_scenario.hpp"

#include <algorithm>
#include <cmath>

#include "formats/scenario/play.hpp"
#include "fuzz/last_step.hpp"
#include "fuzz/object_placer.hpp"
#include "fuzz/object_pools.hpp"
#include "fuzz/random_setup.hpp"
#include "fuzz/scenario_templates.hpp"
#include "search/solver.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::fuzz {
namespace {

using Instances = std::vector<InstanceState>;

/// The rarest target object occurs in about one level in fifty.
constexpr int max_seed_attempts = 1000;
constexpr int max_level_rows = 54;

Cell get_instance_cell(const InstanceState& instance) {
    return Cell::from_pixel(instance[Field::x], instance[Field::y]);
}

Instances filter_by_family(Instances instances, std::initializer_list<std::string_view> families) {
    std::vector<Object> ancestors;
    for (const std::string_view family : families) ancestors.push_back(parse_object_name(family));
    std::erase_if(instances, [&](const InstanceState& instance) {
        return std::ranges::none_of(ancestors,
                                    [&](Object ancestor) { return is_a(instance.object, ancestor); });
    });
    return instances;
}

/// Returns a grid of only the water and solids in `instances`, which determine where objects can be placed.
TileGrid make_occupancy_grid(const Instances& instances) {
    TileGrid grid(level_columns, max_level_rows);
    for (const InstanceState& water : filter_by_family(instances, {"oWater"}))
        grid.set_tile(get_instance_cell(water), 'w');
    for (const InstanceState& solid : filter_by_family(instances, {"oSolid"}))
        grid.set_tile(get_instance_cell(solid), '1');
    return grid;
}

class TargetedScenarioGenerator {
public:
    TargetedScenarioGenerator(Scenario& scenario, ScenarioTemplate scenario_template,
                              const ScenarioConstraints& constraints, RandomGenerator& rng)
        : scenario_(scenario),
          setup_(scenario.setup),
          template_(std::move(scenario_template)),
          options_{constraints.game},
          buttons_(constraints.buttons),
          rng_(rng) {}

    InputProfile generate_scenario() && {
        apply_template_setup();
        if (!find_level()) return {};
        TileGrid grid = make_occupancy_grid(instances_);
        if (template_.start_position != StartPosition::at_entrance)
            setup_.player = choose_start_position(grid);
        const Cell start = setup_.player
                               ? Cell::from_pixel(setup_.player->x, setup_.player->y)
                               : get_instance_cell(filter_by_family(instances_, {"oPlayer1"}).at(0));
        ObjectPlacer placer(grid, start, setup_.place, rng_);
        place_extra_objects(placer);
        scenario_.step_count = template_.idle_step_count;
        if (!template_.goals.empty()) solve_initial_goals();
        if (template_.kind == ScenarioKind::last_step)
            add_last_step_explosion(scenario_, options_, buttons_, rng_);
        if (setup_.holding) template_.input_profile.preferred_moves.push_back(Move::use_held_item);
        return std::move(template_.input_profile);
    }

private:
    bool starts_with_pickup() const {
        return std::ranges::contains(template_.input_profile.initial_moves, Move::pick_up);
    }

    void apply_template_setup() {
        if (starts_with_pickup()) setup_.holding.reset();
        if (!template_.held_object.empty()) setup_.holding = parse_object_name(template_.held_object);
        if (template_.equipment_flag != nullptr) setup_.*template_.equipment_flag = true;
        setup_.life = template_.life.value_or(setup_.life);
        if (template_.kind == ScenarioKind::shops || template_.kind == ScenarioKind::market)
            randomize_shop_state(setup_, rng_);
        if (template_.kind == ScenarioKind::altars) randomize_favor(setup_, rng_);
    }

    /// Tries seeds until the level contains the target object. Returns false if no seed succeeds, or if the
    /// engine stops during generation; the dry run then reports that stop.
    bool find_level() {
        for (int remaining = max_seed_attempts; remaining > 0; --remaining) {
            Generate& level = scenario_.generate.emplace();
            level.level = rng_.next_int(template_.first_level, template_.last_level);
            level.dark_allowed = rng_.next_bool(50);
            level.after_moai = level.theme() == Theme::ice_caves && rng_.next_bool(40);
            if (template_.level_flag != nullptr) level.*template_.level_flag = true;
            if (options_.game_path.empty()) scenario_.rooms.emplace(level.theme());
            if (scenario_.rooms && template_.kind == ScenarioKind::last_step)
                add_open_water(*scenario_.rooms, rng_);
            setup_.seed = rng_.next_int32();
            try {
                instances_ = make_world(scenario_, options_).instances();
            } catch (const UnmodelledStepError&) {
                return false;
            }
            if (template_.target_object.empty() ||
                !filter_by_family(instances_, {template_.target_object}).empty())
                return true;
        }
        return false;
    }

    std::optional<Point> choose_start_position(const TileGrid& grid) {
        const Instances targets =
            template_.start_position == StartPosition::near_any_object
                ? filter_by_family(instances_, {"oEnemy", "oItem", "oMovingSolid", "oPlayer1"})
                : filter_by_family(instances_, {template_.target_object});
        InstanceState goal = rng_.choose_element(targets);
        if (template_.start_position == StartPosition::at_nearby_item) goal = pick_nearby_item(goal);
        if (template_.start_position != StartPosition::on_target &&
            template_.start_position != StartPosition::at_nearby_item)
            return pick_nearby_position(get_instance_cell(goal), grid);

        Cell cell = get_instance_cell(goal);
        if (grid.is_ground(cell)) cell = cell.offset_by(0, -1);
        if (grid.is_ground(cell)) return pick_nearby_position(cell, grid);
        const bool centred = is_a(goal.object, parse_object_name("oItem"));
        return Point{centred ? std::round(goal[Field::x]) : cell.get_center().x, cell.get_center().y};
    }

    InstanceState pick_nearby_item(const InstanceState& target) {
        constexpr int max_item_distance = 6;
        Instances items = filter_by_family(instances_, {"oItem"});
        std::erase_if(items, [&](const InstanceState& item) {
            return get_instance_cell(item).get_distance(get_instance_cell(target)) > max_item_distance;
        });
        return items.empty() ? target : rng_.choose_element(items);
    }

    std::optional<Point> pick_nearby_position(Cell goal, const TileGrid& grid) {
        for (int radius = rng_.next_int(2, 5); radius < level_columns; radius *= 2) {
            const std::vector<Cell> cells = grid.find_cells([&](Cell cell) {
                const bool is_in_range =
                    cell.get_distance(goal) <= radius && std::abs(cell.y - goal.y) <= radius / 2 + 1;
                return is_in_range && (grid.is_on_floor(cell) || grid.get_tile(cell) == 'w');
            });
            if (!cells.empty()) return rng_.choose_element(cells).get_center();
        }
        return std::nullopt;
    }

    void place_extra_objects(ObjectPlacer& placer) {
        if (!template_.adjacent_item.empty()) placer.place_at_player(template_.adjacent_item);
        if (!template_.door_object.empty()) placer.place_door(template_.door_object);
        if (template_.kind == ScenarioKind::generated || template_.kind == ScenarioKind::runs) return;
        if (template_.kind == ScenarioKind::placed) return placer.place_random_objects();
        const bool is_altar_kind = template_.kind == ScenarioKind::altars;
        while (rng_.next_bool(is_altar_kind ? 60 : 15))
            placer.place_tile_aligned(rng_.choose_element(cast::enemies));
        while (is_altar_kind && rng_.next_bool(30)) placer.place_altar();
        if (starts_with_pickup()) return;
        while (rng_.next_bool(15)) placer.place_centered(rng_.choose_element(cast::rare_items));
    }

    void solve_initial_goals() {
        constexpr std::int64_t step_budget = 1'500'000;
        Scenario solved =
            search::solve_scenario(scenario_, {.goals = template_.goals, .allowed_buttons = buttons_},
                                   options_, {.step_limit = step_budget})
                .scenario;
        scenario_.step_count = solved.step_count;
        scenario_.inputs = std::move(solved.inputs);
    }

    Scenario& scenario_;
    Setup& setup_;
    ScenarioTemplate template_;
    PlayOptions options_;
    Buttons buttons_;
    RandomGenerator& rng_;
    Instances instances_;
};

}  // namespace

InputProfile generate_targeted_scenario(Scenario& scenario, ScenarioKind kind,
                                        const ScenarioConstraints& constraints, RandomGenerator& rng) {
    return TargetedScenarioGenerator(scenario, rng.choose_element(get_scenario_templates(kind)), constraints,
                                     rng)
        .generate_scenario();
}

}  // namespace plumbline::fuzz
