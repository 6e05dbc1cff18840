#include "search/validation.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "formats/facts/recorded_fields.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline::search {
namespace {

std::vector<FactResult> check_on_engine(std::span<const Fact> facts, const Scenario& scenario,
                                        const PlayOptions& options) {
    if (facts.empty()) return {};
    for (const Fact& fact : facts) {
        if (fact.needs_recording())
            throw InputError(scenario.file, "expect",
                             describe_recording_requirement(fact) + "; add it after solving");
    }
    EngineSource engine(scenario, options);
    return check_facts(facts, engine);
}

}  // namespace

std::optional<Fact> clip_window(const Fact& fact, const Scenario& scenario) {
    const int last = std::min(scenario.step_count - 1, fact.last_step.value_or(max_steps));
    if (fact.first_step > last) return std::nullopt;
    return parse_fact(replace_window(fact.text, fact.first_step, last), scenario.step_count,
                      scenario.generate, scenario.boot.has_value());
}

void validate_initial_steps(const Scenario& scenario, const SearchTask& task, const PlayOptions& options) {
    std::vector<Fact> facts = scenario.expect;
    for (const WorldPredicate& invariant : task.invariants) {
        if (auto clipped = clip_window(invariant.get_fact(), scenario)) facts.push_back(std::move(*clipped));
    }
    for (std::size_t index = 0; const FactResult& result : check_on_engine(facts, scenario, options)) {
        const bool is_invariant = index++ >= scenario.expect.size();
        if (result.holds) continue;
        if (!is_invariant)
            throw InputError(scenario.file, std::format("expect[{}]", index - 1), result.format_summary());
        // The instances that an invariant names may first appear during the search.
        if (result.is_vacuous) continue;
        throw InputError(
            std::format("--keep: on the scenario's own steps, {}; to skip them, use the window @{}..",
                        result.format_summary(), scenario.step_count));
    }
}

void validate_solution(const Scenario& solution, const SearchTask& task, const PlayOptions& options) {
    for (const WorldPredicate& invariant : task.invariants) {
        if (clip_window(invariant.get_fact(), solution)) continue;
        throw InputError(
            std::format("--keep: the route ends at {}, before the window of {}; correct the window",
                        format_step(solution.step_count - 1), quote_text(invariant.get_fact().text)));
    }
    for (const FactResult& result : check_on_engine(solution.expect, solution, options)) {
        if (!result.holds) throw InputError("on the route that was found, " + result.format_summary());
    }
}

void remove_vacuous_facts(Scenario& scenario, const PlayOptions& options) {
    const std::vector<FactResult> results = check_on_engine(scenario.expect, scenario, options);
    std::vector<Fact> facts;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (!results[index].is_vacuous) facts.push_back(std::move(scenario.expect[index]));
    }
    scenario.expect = std::move(facts);
}

}  // namespace plumbline::search
