#pragma once

#include "formats/scenario/play.hpp"
#include "search/goal.hpp"

namespace plumbline::search {

/// Checks the scenario's `expect` and the task's invariants over the scenario's own steps. Throws
/// `InputError` for one that fails, or `UnmodelledStepError`.
void validate_initial_steps(const Scenario& scenario, const SearchTask& task, const PlayOptions& options);

/// Checks the `expect` of `solution`, and that its steps reach the window of each of the task's invariants.
/// Throws `InputError` otherwise.
void validate_solution(const Scenario& solution, const SearchTask& task, const PlayOptions& options);

/// Removes from the `expect` of `scenario` each fact that checks nothing on its steps.
void remove_vacuous_facts(Scenario& scenario, const PlayOptions& options);

/// Returns `fact` with its window limited to the steps of `scenario`, or `std::nullopt` if the result is
/// empty.
std::optional<Fact> clip_window(const Fact& fact, const Scenario& scenario);

}  // namespace plumbline::search
