#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <bit>
#include <ranges>
#include <tuple>

#include "binding.hpp"
#include "env/actions.hpp"
#include "env/batch.hpp"
#include "formats/import/scenario_file.hpp"

namespace plumbline::python {
namespace {

using namespace nb::literals;
using env::Batch, env::Episode, env::EpisodeConfig, env::StepResult;

using ActionArray = nb::ndarray<const std::int64_t, nb::c_contig, nb::device::cpu>;
using GeneratorState = std::array<std::uint64_t, 4>;

/// Calls `update` with the GIL released, and returns the bytes of its `StepResult` array.
nb::bytearray call_without_gil(const auto& update) {
    std::vector<StepResult> results;
    {
        const nb::gil_scoped_release release;
        results = update();
    }
    return copy_bytes<nb::bytearray>(results);
}

/// `start` is the text of a scenario, or the scenario keys that all generated levels share.
void construct_batch(Batch* batch, const std::variant<std::string, nb::dict>& start, const GameArgument& game,
                     std::vector<int> levels, std::optional<std::vector<std::int32_t>> seeds, bool whole_run,
                     const env::ObservationConfig& observation, int frame_skip,
                     std::optional<int> max_episode_steps, int episode_count, std::optional<int> thread_count,
                     env::AutoresetMode autoreset_mode) {
    const PlayOptions options = make_play_options(game);
    const auto* text = std::get_if<std::string>(&start);
    Scenario scenario = text != nullptr ? parse_scenario(*text, "scenario")
                                        : parse_scenario_keys("setup", std::get<nb::dict>(start), options);
    new (batch) Batch({std::move(scenario), options, std::move(levels), std::move(seeds), whole_run,
                       observation, frame_skip, max_episode_steps},
                      {episode_count, thread_count, autoreset_mode});
}

void construct_reset_request(Batch::ResetRequest* request, std::optional<GeneratorState> generator,
                             std::optional<std::uint64_t> random_word, std::optional<int> level,
                             std::optional<std::int32_t> seed, const Episode* snapshot) {
    const auto to_generator = [](const GeneratorState& state) { return std::bit_cast<env::Pcg64>(state); };
    new (request) Batch::ResetRequest{generator.transform(to_generator), random_word, level, seed, snapshot};
}

nb::bytearray reset_batch(Batch& batch, const std::vector<std::optional<Batch::ResetRequest>>& requests,
                          const OutputArrays& arrays) {
    return call_without_gil([&] { return batch.reset(requests, view_buffers(arrays)); });
}

nb::bytearray step_batch(Batch& batch, const ActionArray& actions, const OutputArrays& arrays,
                         const OutputArrays& final_arrays) {
    return call_without_gil([&] {
        return batch.step({actions.data(), actions.size()}, view_buffers(arrays), view_buffers(final_arrays));
    });
}

/// Returns a method of `Batch` that returns `getter(slot)` for an index.
template <class Getter>
auto make_slot_getter(Getter getter) {
    return [getter](Batch& batch, std::size_t index) {
        return batch.visit_slot(index,
                                [&](const EpisodeConfig&, const Batch::Slot& slot) { return getter(slot); });
    };
}

/// The pickled form of an `Episode`: its world, button history, failure message and counters.
using EpisodeState = std::tuple<World, std::vector<unsigned>, std::string, std::int32_t, std::int32_t,
                                std::int64_t, double, double, bool, bool>;

auto tie_counters(auto& counters) {
    auto& [level, seed, action_count, money, max_depth, has_started, is_truncated] = counters;
    return std::tie(level, seed, action_count, money, max_depth, has_started, is_truncated);
}

EpisodeState get_episode_state(const Episode& episode) {
    const auto button_bits =
        episode.button_history | std::views::transform(&Buttons::bits) | std::ranges::to<std::vector>();
    return std::tuple_cat(std::tie(episode.world, button_bits, episode.failure_message),
                          tie_counters(episode.counters));
}

void construct_episode_from_state(Episode& episode, const EpisodeState& state) {
    new (&episode) Episode(std::get<World>(state));
    std::vector<unsigned> button_bits;
    std::tuple_cat(std::tie(std::ignore, button_bits, episode.failure_message),
                   tie_counters(episode.counters)) = state;
    episode.button_history =
        button_bits | std::views::transform(Buttons::from_bits) | std::ranges::to<std::vector>();
}

void bind_snapshot(nb::module_& module) {
    nb::class_<Episode>(
        module, "Snapshot", nb::sig("@typing.final\nclass Snapshot()"),
        "An immutable copy of an episode: its world, its inputs and the state of its rewards.")
        .def(
            "__init__",
            [](Episode* episode, const World& world) { new (episode) Episode(Episode::from_world(world)); },
            "world"_a.lock(), "Makes an episode that starts in `world`.")
        .def(
            "world", [](const Episode& episode) { return episode.world; }, "Returns a copy of the world.")
        .def("__getstate__", get_episode_state)
        .def("__setstate__", construct_episode_from_state);
}

void bind_environment_constants(nb::module_& module) {
    nb::list actions;
    for (const Buttons buttons : env::discrete_actions) actions.append(module.attr("Button")(buttons.bits()));
    module.attr("ACTIONS") = nb::tuple(actions);

    std::vector<DtypeField> fields{{"reward", "f8", offsetof(StepResult, reward)},
                                   {"terminated", "?", offsetof(StepResult, terminated)},
                                   {"truncated", "?", offsetof(StepResult, truncated)},
                                   {"was_reset", "?", offsetof(StepResult, was_reset)},
                                   {"level", "i4", offsetof(StepResult, level)},
                                   {"seed", "i4", offsetof(StepResult, seed)},
                                   {"outcome", "u1", offsetof(StepResult, outcome)},
                                   {"failed", "?", offsetof(StepResult, failed)}};
    for (std::size_t index = 0; index < env::reward_names.size(); ++index)
        fields.push_back({env::reward_names[index], "f8",
                          offsetof(StepResult, reward_components) + index * sizeof(double)});
    module.attr("STEP_RESULT") = make_dtype(fields, sizeof(StepResult));

    nb::enum_<env::AutoresetMode>(module, "AutoresetMode")
        .value("DISABLED", env::AutoresetMode::disabled)
        .value("NEXT_STEP", env::AutoresetMode::next_step)
        .value("SAME_STEP", env::AutoresetMode::same_step);
}

}  // namespace

void bind_batch(nb::module_& module) {
    using Slot = Batch::Slot;
    bind_environment_constants(module);
    bind_snapshot(module);
    constexpr int snapshot_argument = 6;
    nb::class_<Batch::ResetRequest>(module, "ResetRequest", nb::sig("@typing.final\nclass ResetRequest()"))
        .def("__init__", construct_reset_request, "generator"_a.none(), "random_word"_a.none(),
             "level"_a.none(), "seed"_a.none(), "snapshot"_a.none(), nb::keep_alive<1, snapshot_argument>());

    nb::class_<Batch>(module, "Batch", nb::sig("@typing.final\nclass Batch()"),
                      "Episodes that share a configuration and step together.")
        .def("__init__", construct_batch, "start"_a, "game"_a.none(), "levels"_a, "seeds"_a.none(),
             "whole_run"_a, "observation"_a, "frame_skip"_a, "max_episode_steps"_a.none(), "episode_count"_a,
             "thread_count"_a.none(), "autoreset_mode"_a,
             nb::sig("def __init__(self, start: str | dict[str, typing.Any], game: _Game, "
                     "levels: collections.abc.Sequence[int], seeds: collections.abc.Sequence[int] | None, "
                     "whole_run: bool, observation: ObservationConfig, frame_skip: int, "
                     "max_episode_steps: int | None, episode_count: int, thread_count: int | None, "
                     "autoreset_mode: AutoresetMode) -> None"))
        .def("reset", reset_batch, "requests"_a, "arrays"_a.noconvert(),
             nb::sig("def reset(self, requests: collections.abc.Sequence[ResetRequest | None], "
                     "arrays: _Arrays) -> bytearray"),
             "Overwrites `arrays`, and returns the bytes of `STEP_RESULT` records.")
        .def("step", step_batch, "actions"_a, "arrays"_a.noconvert(), "final_arrays"_a.noconvert(),
             nb::sig("def step(self, actions: numpy.typing.NDArray[numpy.int64], arrays: _Arrays, "
                     "final_arrays: _Arrays) -> bytearray"),
             "Overwrites the arrays, and returns the bytes of `STEP_RESULT` records.")
        .def("stop_threads", &Batch::stop_threads)
        .def("copy_world", make_slot_getter([](const Slot& slot) { return slot.episode.world; }), "index"_a)
        .def("copy_episode", make_slot_getter([](const Slot& slot) { return slot.episode; }), "index"_a)
        .def("get_generator",
             make_slot_getter([](const Slot& slot) { return std::bit_cast<GeneratorState>(slot.generator); }),
             "index"_a)
        .def("get_failure_message",
             make_slot_getter([](const Slot& slot) { return slot.last_failure_message; }), "index"_a)
        .def(
            "set_slot",
            [](Batch& batch, std::size_t index, const Episode& episode, const GeneratorState& generator) {
                batch.visit_slot(index, [&](const EpisodeConfig&, Slot& slot) {
                    slot = {episode, std::bit_cast<env::Pcg64>(generator)};
                });
            },
            "index"_a, "episode"_a, "generator"_a)
        .def(
            "write_observation",
            [](Batch& batch, std::size_t index, env::Observer& observer, const OutputArrays& arrays) {
                batch.visit_slot(index, [&](const EpisodeConfig&, const Slot& slot) {
                    observer.observe_world(slot.episode.world, view_buffers(arrays));
                });
            },
            "index"_a, "observer"_a.lock(), "arrays"_a.noconvert(),
            nb::sig("def write_observation(self, index: int, observer: Observer, arrays: _Arrays) -> None"))
        .def(
            "write_scenario",
            [](Batch& batch, std::size_t index, const std::filesystem::path& path) {
                write_scenario(path,
                               batch.visit_slot(index, [](const EpisodeConfig& config, const Slot& slot) {
                                   return slot.episode.to_scenario(config);
                               }));
            },
            "index"_a, "path"_a, nb::sig("def write_scenario(self, index: int, path: _Path) -> None"));
    module.def(
        "read_scenario_text",
        [](const std::filesystem::path& path) { return format_scenario(read_scenario(path)); }, "path"_a,
        nb::sig("def read_scenario_text(path: _Path) -> str"));
}

}  // namespace plumbline::python
