#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <ranges>
#include <utility>

#include "binding.hpp"
#include "env/batch.hpp"
#include "env/planner.hpp"

namespace plumbline::python {
namespace {

using namespace nb::literals;

struct Search {
    search::SearchRequest request;
    search::SearchLimits limits;
};

void construct_search(Search* search, std::vector<std::string> goals, std::vector<std::string> invariants,
                      std::int64_t step_limit, std::optional<double> timeout, std::uint64_t seed,
                      int job_count, bool should_shorten) {
    new (search) Search{
        {std::move(goals), std::move(invariants)},
        {.seed = seed,
         .job_count = job_count,
         .timeout = timeout.transform([](double value) { return std::chrono::duration<double>(value); }),
         .step_limit = step_limit,
         .should_shorten = should_shorten,
         .should_trim = true}};
}

/// Returns a callback that runs Python's signal handlers, so that Ctrl-C ends a search that released the GIL.
search::ProgressCallback make_signal_check() {
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{100};
    return [next_check = Clock::now() + interval](const search::SearchProgress& /*progress*/) mutable {
        if (Clock::now() < next_check) return;
        const nb::gil_scoped_acquire acquire;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        next_check = Clock::now() + interval;
    };
}

std::optional<std::vector<unsigned>> find_route(const Search& search, const World& world) {
    // Another thread may change `world` once the GIL is released.
    const World start = world;  // NOLINT(performance-unnecessary-copy-initialization)
    const nb::gil_scoped_release release;
    const auto route = search::solve_world(start, search.request, search.limits, make_signal_check());
    if (!route) return std::nullopt;
    return *route | std::views::transform(&Buttons::bits) | std::ranges::to<std::vector>();
}

std::optional<std::pair<std::vector<std::int64_t>, std::uint64_t>> find_actions(const Search& search,
                                                                                env::Batch& batch,
                                                                                std::size_t index,
                                                                                bool is_discrete) {
    const nb::gil_scoped_release release;
    auto [config, episode] =
        batch.visit_slot(index, [](const env::EpisodeConfig& shared_config, const env::Batch::Slot& slot) {
            return std::pair(&shared_config, slot.episode);
        });
    auto plan = env::plan_actions(*config, std::move(episode),
                                  is_discrete ? env::ActionType::discrete : env::ActionType::buttons,
                                  search.request, search.limits, make_signal_check());
    if (!plan) return std::nullopt;
    return std::pair(std::move(plan->actions), plan->final_hash);
}

}  // namespace

void bind_solver(nb::module_& module) {
    nb::class_<Search>(module, "Search", nb::sig("@typing.final\nclass Search()"),
                       "Goals, and the limits of a search.")
        .def("__init__", construct_search, "goals"_a, "invariants"_a, "step_limit"_a, "timeout"_a.none(),
             "seed"_a, "job_count"_a, "should_shorten"_a)
        .def("find_route", find_route, "world"_a.lock(),
             "Returns the buttons of each step, or None at a limit.")
        .def("find_actions", find_actions, "batch"_a, "index"_a, "is_discrete"_a,
             "Returns the flattened actions and the hash of the final world, or None at a limit.");
}

}  // namespace plumbline::python
