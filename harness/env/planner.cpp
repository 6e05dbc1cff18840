#include "env/planner.hpp"

#include <span>
#include <stdexcept>

namespace plumbline::env {

std::optional<ActionPlan> plan_actions(const EpisodeConfig& config, Episode episode, ActionType type,
                                       search::SearchRequest request, const search::SearchLimits& limits,
                                       const search::ProgressCallback& on_progress) {
    if (!episode.counters.has_started || episode.has_ended())
        throw std::invalid_argument("no episode is running; call reset before solve");
    request.action_space = {type == ActionType::discrete ? discrete_actions : std::span<const Buttons>{},
                            config.frame_skip};
    const auto route = search::solve_world(episode.world, request, limits, on_progress);
    if (!route) return std::nullopt;

    // The route and the episode advance side by side, so a plan is returned only if it replays.
    World route_world = episode.world;
    std::vector<Buttons> actions;
    for (auto next_step = route->begin(); next_step != route->end();) {
        if (episode.counters.is_truncated) return std::nullopt;
        if (episode.has_ended())
            throw std::invalid_argument("until: the goal lies beyond an exit, which needs whole_run=True");
        if (route_world.state() != episode.world.state() || route_world.player() != episode.world.player())
            throw std::logic_error("the solver's route does not replay in the environment");
        actions.push_back(*next_step);
        StepResult result;
        episode.apply_action(config, actions.back(), result);
        for (int frame = 0; next_step != route->end() && frame < config.frame_skip &&
                            route_world.outcome() == StepOutcome::playing;
             ++frame)
            route_world.step(*next_step++);
        // Without `whole_run`, any remaining step is beyond the episode's end.
        while (config.whole_run && next_step != route->end() &&
               route_world.outcome() == StepOutcome::between_levels)
            route_world.step(*next_step++);
    }
    return ActionPlan{encode_actions(actions, type), episode.world.hash()};
}

}  // namespace plumbline::env
