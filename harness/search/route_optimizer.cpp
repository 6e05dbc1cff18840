#include "search/route_optimizer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "support/parallel.hpp"

namespace plumbline::search {
namespace {

using StepSpan = std::span<const Buttons>;

bool try_play_steps(SearchState& state, StepSpan steps) {
    return std::ranges::all_of(
        steps, [&](Buttons buttons) { return state.advance_step(buttons) != SearchStatus::failed; });
}

bool has_same_progress(const SearchState& state, const SearchState& end) {
    return state.get_goal_windows().size() == end.get_goal_windows().size() &&
           state.get_world().outcome() == end.get_world().outcome();
}

/// Plays `steps` until `state` has the progress of `end`. Returns the number of steps played, or
/// `std::nullopt` if `state` does not get there or has fewer resources than `end`.
std::optional<std::size_t> count_steps_to_match(SearchState& state, StepSpan steps, const SearchState& end) {
    std::size_t step_count = 0;
    while (!has_same_progress(state, end)) {
        if (step_count == steps.size() || state.advance_step(steps[step_count]) == SearchStatus::failed)
            return std::nullopt;
        ++step_count;
    }
    const WorldState actual = state.get_world().state(), expected = end.get_world().state();
    const bool has_enough_resources =
        std::ranges::all_of(std::array{WorldField::life, WorldField::bombs, WorldField::ropes},
                            [&](WorldField supply) { return actual[supply] >= expected[supply]; }) &&
        (end.is_complete() || state.get_world().run().holding == end.get_world().run().holding);
    return has_enough_resources ? std::optional(step_count) : std::nullopt;
}

void set_button(Route& route, const Press& press, bool is_down) {
    for (Buttons& buttons : std::span(route).subspan(press.step, press.hold_steps))
        buttons.set(press.button, is_down);
}

/// The part of a route that is in one level, with the screen after it.
struct LevelRoute {
    SearchState start;
    Route route;

    void remove_redundant_presses() {
        SearchState end = start;
        try_play_steps(end, route);
        while (run_removal_pass(end)) {
        }
    }

private:
    bool run_removal_pass(const SearchState& end) {
        bool is_changed = false;
        SearchState prefix_state = start, with_press = start, without_press = start;
        for (const Press& press : extract_presses(route)) {
            const auto first = static_cast<std::size_t>(press.step);
            if (first + press.hold_steps > route.size()) continue;
            const auto played_count =
                static_cast<std::size_t>(prefix_state.get_step_count() - start.get_step_count());
            try_play_steps(prefix_state, StepSpan(route).subspan(played_count, first - played_count));
            if (!end.is_complete()) try_play_steps(with_press = prefix_state, get_affected_steps(press));
            set_button(route, press, false);
            without_press = prefix_state;
            if (end.is_complete() ? try_truncate_at_goal(without_press, first, end)
                                  : has_same_end_state(without_press, with_press, press, end)) {
                is_changed = true;
            } else {
                set_button(route, press, true);
            }
        }
        return is_changed;
    }

    /// Returns the steps of `press`, and the two in which its release takes effect.
    StepSpan get_affected_steps(const Press& press) const {
        const StepSpan rest = StepSpan(route).subspan(press.step);
        return rest.first(std::min<std::size_t>(press.hold_steps + 2, rest.size()));
    }

    bool try_truncate_at_goal(SearchState& state, std::size_t first, const SearchState& end) {
        const auto steps = count_steps_to_match(state, StepSpan(route).subspan(first), end);
        if (steps) route.resize(first + *steps);
        return steps.has_value();
    }

    bool has_same_end_state(SearchState& without_press, const SearchState& with_press, const Press& press,
                            const SearchState& end) const {
        const StepSpan first = get_affected_steps(press);
        return try_play_steps(without_press, first) &&
               without_press.get_world().hash() == with_press.get_world().hash() &&
               try_play_steps(without_press, StepSpan(route).subspan(press.step + first.size())) &&
               without_press.get_world().hash() == end.get_world().hash() &&
               has_same_progress(without_press, end);
    }
};

}  // namespace

void shorten_segment(const SearchState& start, RouteSegment& segment, const SearchBudget& budget) {
    Route& route = segment.route;
    SearchState trial_state = start;
    const auto duration = static_cast<std::size_t>(start.get_task().action_space.get_duration());
    for (const std::size_t action_count : {64, 32, 16, 8, 4, 2, 1}) {
        const std::size_t chunk_size = action_count * duration;
        SearchState prefix_state = start;
        for (std::size_t offset = 0; offset + chunk_size < route.size() && !budget.is_interrupted;) {
            if (const auto steps =
                    count_steps_to_match(trial_state = prefix_state,
                                         StepSpan(route).subspan(offset + chunk_size), segment.end_state)) {
                route.erase(route.begin() + static_cast<std::ptrdiff_t>(offset),
                            route.begin() + static_cast<std::ptrdiff_t>(offset + chunk_size));
                route.resize(offset + *steps);
                segment.end_state = trial_state;
            } else {
                const std::size_t advance_count = std::max<std::size_t>(action_count / 2, 2) * duration;
                try_play_steps(prefix_state, StepSpan(route).subspan(
                                                 offset, std::min(advance_count, route.size() - offset)));
                offset += advance_count;
            }
        }
    }
}

Route remove_redundant_inputs(const SearchState& start, const Route& route, int job_count) {
    std::vector<LevelRoute> level_routes;
    SearchState state = start;
    for (bool is_new_level = true; const Buttons buttons : route) {
        if (is_new_level) level_routes.push_back({state, {}});
        level_routes.back().route.push_back(buttons);
        const bool was_between_levels = state.get_world().outcome() == StepOutcome::between_levels;
        state.advance_step(buttons);
        is_new_level = was_between_levels && state.get_world().outcome() == StepOutcome::playing;
    }
    // The last level takes longest to optimise, so it is scheduled first.
    parallel_for(level_routes.size(), job_count, [&](std::size_t index) {
        level_routes[level_routes.size() - 1 - index].remove_redundant_presses();
    });
    Route result;
    for (const LevelRoute& level_route : level_routes)
        result.insert(result.end(), level_route.route.begin(), level_route.route.end());
    return result;
}

}  // namespace plumbline::search
