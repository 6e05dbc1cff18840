#include "search/solver.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "search/route_optimizer.hpp"
#include "search/validation.hpp"
#include "support/error.hpp"
#include "support/level_transition.hpp"
#include "support/random_generator.hpp"
#include "support/text.hpp"

namespace plumbline::search {
namespace {

/// Taps attack until the next level begins. Returns false if the route is lost on the way.
bool advance_to_next_level(RouteSegment& segment) {
    const bool may_attack = segment.end_state.get_task().allowed_buttons.has(Button::attack);
    const auto is_in_transition = [&] {
        return !segment.end_state.is_complete() &&
               segment.end_state.get_world().outcome() == StepOutcome::between_levels;
    };
    bool is_lost = false;
    const auto play_step = [&](Buttons buttons) {
        segment.route.push_back(may_attack ? buttons : Buttons{});
        is_lost = segment.end_state.advance_step(segment.route.back()) == SearchStatus::failed;
        return !is_lost && is_in_transition();
    };
    if (is_in_transition() && (!skip_level_transition(play_step) || is_lost)) return false;
    return segment.end_state.is_complete() || segment.end_state.get_world().outcome() == StepOutcome::playing;
}

/// Searches segment by segment. After two failures it backtracks by one segment, which also generates a
/// different next level.
class BacktrackingSearch {
public:
    BacktrackingSearch(RouteSegment initial_segment, SearchBudget& budget)
        : budget_(budget), best_partial_(initial_segment), random_(budget.limits.seed) {
        frames_.push_back({std::move(initial_segment)});
    }

    const SearchState& get_current_state() const { return frames_.back().segment.end_state; }

    /// Returns the complete route, or else the one with the most progress.
    RouteSegment run() {
        while (!get_current_state().is_complete() && !budget_.is_exhausted()) search_next_segment();
        return get_current_state().is_complete() ? join_segments(frames_.back().segment, frames_.size() - 1)
                                                 : best_partial_;
    }

private:
    struct StackFrame {
        RouteSegment segment;
        int failure_count = 0;  ///< Failed searches from the end of this segment.
    };

    void search_next_segment() {
        constexpr std::int64_t min_stall_step_limit = 3'000'000;
        const std::int64_t stall_step_limit =
            min_stall_step_limit + min_stall_step_limit * failure_count_ / 4;
        auto [segment, best_partial] =
            explore_level(get_current_state(), static_cast<std::uint32_t>(random_.next_int32()),
                          stall_step_limit, map_cache_, budget_);
        if (segment && (budget_.limits.should_shorten || budget_.limits.should_trim))
            shorten_segment(get_current_state(), *segment, budget_);
        if (segment && advance_to_next_level(*segment)) {
            record_progress(*segment);
            return frames_.push_back({std::move(*segment)});
        }
        record_progress(best_partial);
        ++failure_count_;
        while (++frames_.back().failure_count >= 2 && frames_.size() > 1) frames_.pop_back();
    }

    void record_progress(const RouteSegment& segment) {
        const auto get_rank = [](const SearchState& state) {
            return std::pair(state.get_goal_windows().size(), state.get_world().run().level);
        };
        if (get_rank(segment.end_state) >= get_rank(best_partial_.end_state))
            best_partial_ = join_segments(segment, frames_.size());
    }

    RouteSegment join_segments(const RouteSegment& last, std::size_t frame_count) const {
        Route route;
        for (const StackFrame& frame : std::span(frames_).first(frame_count))
            route.insert(route.end(), frame.segment.route.begin(), frame.segment.route.end());
        route.insert(route.end(), last.route.begin(), last.route.end());
        return {std::move(route), last.end_state};
    }

    SearchBudget& budget_;
    std::vector<StackFrame> frames_;
    RouteSegment best_partial_;
    RandomGenerator random_;
    DistanceMapCache map_cache_;
    int failure_count_ = 0;
};

SearchTask parse_task(const SearchRequest& request, const Scenario& scenario) {
    SearchTask task{{}, {}, request.allowed_buttons, request.action_space};
    for (const std::string& goal : request.goals) task.goals.push_back(parse_goal(goal, scenario));
    for (const std::string& invariant : request.invariants)
        task.invariants.push_back(parse_invariant(invariant, scenario));
    return task;
}

bool has_run_ended(const World& world) { return world.over() || world.outcome() == StepOutcome::dead; }

void validate_initial_invariants(const SearchState& start) {
    const World& world = start.get_world();
    for (const WorldPredicate& invariant : start.get_task().invariants) {
        if (invariant.get_fact().counts_events()) continue;
        const bool is_true = invariant.is_true_in(world);
        if (decide_step(invariant.get_fact(), start.get_step_count(), is_true, is_true) == Decision::violated)
            throw InputError(std::format("{} does not hold where the search begins",
                                         quote_text(invariant.get_fact().text)));
    }
}

SearchProgress get_progress(const SearchState& state, const SearchBudget& budget) {
    return {state.get_goal_windows().size(), state.get_world().run().level, budget.step_count};
}

/// Returns the complete route, or else the one with the most progress.
RouteSegment search_route(RouteSegment initial_segment, SearchBudget& budget,
                          const ProgressCallback& on_progress) {
    BacktrackingSearch backtracking_search(std::move(initial_segment), budget);
    if (on_progress)
        budget.on_progress = [&] {
            on_progress(get_progress(backtracking_search.get_current_state(), budget));
        };
    RouteSegment result = backtracking_search.run();
    budget.on_progress = {};
    return result;
}

Scenario append_route(Scenario scenario, const SearchRequest& request, const Route& route,
                      const SearchState& end) {
    const int initial_step_count = scenario.step_count;
    std::vector<std::string> facts;
    facts.reserve(scenario.expect.size() + end.get_goal_windows().size());
    for (const Fact& fact : scenario.expect) {
        facts.push_back(fact.last_step ? fact.text
                                       : replace_window(fact.text, fact.first_step,
                                                        std::max(initial_step_count - 1, fact.first_step)));
    }
    for (std::size_t index = 0; const auto [first_step, last_step] : end.get_goal_windows())
        facts.push_back(
            replace_window(end.get_task().goals[index++].predicate.get_fact().text, first_step, last_step));

    Route timeline = make_button_timeline(scenario);
    timeline.insert(timeline.end(), route.begin(), route.end());
    scenario.inputs = extract_presses(timeline);
    scenario.step_count = end.get_step_count();
    scenario.origin = std::format("plumbline solve: until {}", join_text(request.goals, ", then "));
    scenario.expect.clear();
    for (const std::string& fact : facts)
        scenario.expect.push_back(
            parse_fact(fact, scenario.step_count, scenario.generate, scenario.boot.has_value()));
    for (const WorldPredicate& invariant : end.get_task().invariants) {
        if (auto clipped = clip_window(invariant.get_fact(), scenario))
            scenario.expect.push_back(std::move(*clipped));
    }
    return scenario;
}

}  // namespace

Solution solve_scenario(const Scenario& scenario, const SearchRequest& request, const PlayOptions& options,
                        const SearchLimits& limits, const ProgressCallback& on_progress) {
    const SearchTask task = parse_task(request, scenario);
    play_scenario(scenario,
                  options);  // Reports an unmodelled step with its number, which a `SearchState` does not.
    validate_initial_steps(scenario, task, options);
    const SearchState start(task, make_world(scenario, options), make_button_timeline(scenario));
    if (has_run_ended(start.get_world())) {
        throw InputError(scenario.file, "steps",
                         std::format("the run ends within steps={}; reduce steps", scenario.step_count));
    }
    validate_initial_invariants(start);
    RouteSegment initial_segment{{}, start};
    if (!advance_to_next_level(initial_segment))
        throw InputError(
            scenario.file, "steps",
            std::format("no level follows the end of steps={}; reduce steps", scenario.step_count));

    SearchBudget budget{limits};
    const Route route = remove_redundant_inputs(
        start, search_route(std::move(initial_segment), budget, on_progress).route, limits.job_count);

    SearchState end = start;
    for (const Buttons buttons : route) end.advance_step(buttons);
    Scenario solution = append_route(scenario, request, route, end);
    if (end.is_complete()) {
        validate_solution(solution, task, options);
    } else {
        remove_vacuous_facts(solution, options);
    }
    return {std::move(solution), end.get_world(), get_progress(end, budget), end.is_complete()};
}

std::optional<std::vector<Buttons>> solve_world(const World& world, const SearchRequest& request,
                                                const SearchLimits& limits,
                                                const ProgressCallback& on_progress) {
    if (request.goals.empty()) throw InputError("until: expected at least one goal");
    if (has_run_ended(world) ||
        (world.outcome() != StepOutcome::playing && world.outcome() != StepOutcome::between_levels))
        throw InputError("world: the player must be alive, and in a level or between levels");
    Scenario equivalent_start;
    if (world.layouts()) equivalent_start.generate = Generate{.level = world.run().level};
    const SearchTask task = parse_task(request, equivalent_start);
    const SearchState start(task, world, {});
    validate_initial_invariants(start);
    RouteSegment initial_segment{{}, start};
    if (!advance_to_next_level(initial_segment)) throw InputError("world: no level follows this screen");

    SearchBudget budget{limits};
    const RouteSegment result = search_route(std::move(initial_segment), budget, on_progress);
    if (!result.end_state.is_complete()) return std::nullopt;
    return remove_redundant_inputs(start, result.route, limits.job_count);
}

}  // namespace plumbline::search
