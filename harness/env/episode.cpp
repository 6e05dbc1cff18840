#include "env/episode.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "plumbline/split_mix.hpp"
#include "support/level_transition.hpp"

namespace plumbline::env {
namespace {

/// Indices into `StepResult::reward_components`.
enum RewardIndex : std::uint8_t { exit_reward, death_reward, money_reward, depth_reward };

constexpr double reward_per_dollar = 1e-5, reward_per_pixel = 0.01 / ground_cell_size;

constexpr int max_steps_per_action = max_frame_skip + max_transition_steps + 1;

/// Whether `scenario` ends in the state `world`. If `world` has stopped, the next step must stop too.
bool does_scenario_replay(const Scenario& scenario, const PlayOptions& options, const World& world,
                          std::optional<Buttons> failed_step) {
    World replayed = world;
    try {
        replayed = play_scenario(scenario, options);
    } catch (const Unmodelled&) {
        return false;
    }
    try {
        if (failed_step) replayed.step(*failed_step);
    } catch (const Unmodelled&) {  // NOLINT(bugprone-empty-catch): both worlds stop at the same point.
    }
    return replayed.hash() == world.hash();
}

}  // namespace

Scenario Episode::make_initial_scenario(const EpisodeConfig& config) const {
    Scenario scenario = config.scenario;
    scenario.setup.seed = counters.seed;
    if (scenario.generate) scenario.generate->level = counters.level;
    return scenario;
}

Episode Episode::from_world(World start) {
    if (start.outcome() != StepOutcome::playing)
        throw std::invalid_argument("world: the player must be alive and in a level");
    Episode episode(std::move(start));
    episode.counters.level = std::min(episode.world.run().level, generated_levels.back());
    episode.start_counters();
    return episode;
}

void Episode::reset(const EpisodeConfig& config, const World& initial_world, std::uint64_t random_word,
                    std::optional<int> level, std::optional<std::int32_t> seed) {
    const auto sample_index = [&](std::uint64_t choice_count) {
        return mix_bits(random_word += split_mix_increment) % choice_count;
    };
    counters = {config.scenario.generate.value_or(Generate{}).level, config.scenario.setup.seed};
    button_history.clear();
    failure_message.clear();
    if (!config.levels.empty())
        counters.level = level.value_or(config.levels[sample_index(config.levels.size())]);
    if (const auto& seeds = config.seeds) {
        counters.seed =
            seed.value_or(seeds->empty() ? static_cast<std::int32_t>(sample_index(std::uint64_t{1} << 32U))
                                         : (*seeds)[sample_index(seeds->size())]);
        world = play_scenario(make_initial_scenario(config), config.play_options);
    } else {
        world = initial_world;
    }
    start_counters();
}

void Episode::start_counters() {
    const WorldSummary summary{world};
    counters.has_started = true;
    counters.money = summary.get_total_money();
    counters.max_depth = summary.player[Field::y];
}

StepOutcome Episode::play_step(Buttons buttons) {
    button_history.push_back(buttons);
    return world.step(buttons);
}

void Episode::advance_to_next_level() {
    if (!skip_level_transition(
            [this](Buttons buttons) { return play_step(buttons) == StepOutcome::between_levels; }))
        throw Unmodelled("the original game never leaves the screen after this level");
    counters.max_depth = world.player()[Field::y];
}

void Episode::apply_action(const EpisodeConfig& config, Buttons buttons, StepResult& result) {
    if (has_ended()) return;
    try {
        StepOutcome outcome = StepOutcome::playing;
        for (int frame = 0; frame < config.frame_skip && outcome == StepOutcome::playing; ++frame)
            outcome = play_step(buttons);
        if (outcome == StepOutcome::dead) {
            result.reward_components[death_reward] = -1;
        } else if (outcome != StepOutcome::playing) {
            result.reward_components[exit_reward] = 1;
        }
        if (outcome == StepOutcome::between_levels && config.whole_run) advance_to_next_level();
    } catch (const Unmodelled& error) {
        failure_message = error.what();
    }
    // The episode must remain short enough to be saved as a scenario.
    const bool is_near_max_steps =
        config.scenario.step_count + std::ssize(button_history) > max_steps - max_steps_per_action;
    const bool is_at_limit =
        config.max_episode_steps && counters.action_count + 1 >= *config.max_episode_steps;
    counters.is_truncated = is_at_limit || is_near_max_steps || !failure_message.empty();
    ++counters.action_count;
}

void Episode::complete_result(const WorldSummary& summary, StepResult& result) {
    if (!counters.has_started) return;
    const double money = summary.get_total_money();
    const double max_depth = std::max(counters.max_depth, summary.player[Field::y]);
    auto& components = result.reward_components;
    components[money_reward] = (money - std::exchange(counters.money, money)) * reward_per_dollar;
    components[depth_reward] = (max_depth - std::exchange(counters.max_depth, max_depth)) * reward_per_pixel;
    result.reward = std::accumulate(components.begin(), components.end(), 0.0);
    result.level = summary.run.level;
    result.seed = counters.seed;
    result.outcome = world.outcome();
    result.failed = !failure_message.empty();
    result.terminated = result.outcome != StepOutcome::playing && !result.failed;
    result.truncated = counters.is_truncated;
}

Scenario Episode::to_scenario(const EpisodeConfig& config) const {
    if (!counters.has_started) throw std::runtime_error("call reset before saving an episode");
    Scenario scenario = make_initial_scenario(config);
    std::vector<Buttons> timeline = make_button_timeline(scenario);
    timeline.append_range(button_history);
    std::optional<Buttons> failed_step;
    if (!failure_message.empty()) {
        failed_step = timeline.back();
        timeline.pop_back();
    }
    scenario.origin = "plumbline for Python: an episode";
    scenario.expect.clear();
    scenario.step_count = static_cast<int>(timeline.size());
    scenario.inputs = extract_presses(timeline);
    if (!does_scenario_replay(scenario, config.play_options, world, failed_step)) {
        throw std::runtime_error(
            "the episode began in a restored world whose inputs are unknown; restore a snapshot of this "
            "environment instead");
    }
    return scenario;
}

}  // namespace plumbline::env
