#include "fuzz/random_scenario.hpp"

#include <format>

#include "fuzz/boot_scenario.hpp"
#include "fuzz/custom_level.hpp"
#include "fuzz/held_creature.hpp"
#include "fuzz/random_setup.hpp"
#include "fuzz/targeted_scenario.hpp"

namespace plumbline::fuzz {
namespace {

bool uses_generated_level(ScenarioKind kind, RandomGenerator& rng) {
    constexpr int custom_level_percent = 25;
    if (kind == ScenarioKind::placed) return !rng.next_bool(custom_level_percent);
    return is_generated(kind) && kind != ScenarioKind::held;
}

}  // namespace

Scenario generate_random_scenario(ScenarioKind kind, std::uint64_t seed,
                                  const ScenarioConstraints& constraints) {
    constexpr std::uint64_t max_kind_count = 64;
    RandomGenerator rng(seed * max_kind_count + static_cast<std::uint64_t>(kind));
    Scenario scenario;
    scenario.origin = std::format("{}{} seed {}", fuzz_origin_prefix, get_kind_name(kind), seed);
    if (starts_at_boot(kind)) {
        generate_boot_scenario(scenario, kind, constraints, rng);
        return scenario;
    }
    scenario.setup.seed = rng.next_int32();
    randomize_supplies(scenario.setup, rng);
    if (kind != ScenarioKind::terrain && !constraints.tiles)
        randomize_inventory(scenario.setup, is_generated(kind), rng);

    const bool generated = uses_generated_level(kind, rng);
    if (!generated) scenario.setup.holding.reset();
    const InputProfile profile = generated ? generate_targeted_scenario(scenario, kind, constraints, rng)
                                 : kind == ScenarioKind::held
                                     ? generate_held_creature_scenario(scenario, constraints, rng)
                                     : generate_custom_level(scenario, kind, constraints, rng);
    for (Press press : generate_random_inputs(constraints.step_count, profile, rng)) {
        press.step += scenario.step_count;
        if (constraints.buttons.has(press.button)) scenario.inputs.push_back(press);
    }
    scenario.step_count += constraints.step_count;
    return scenario;
}

}  // namespace plumbline::fuzz
