#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <format>
#include <ranges>
#include <tuple>

#include "binding.hpp"
#include "env/entity_observation.hpp"
#include "env/grid_observation.hpp"

namespace plumbline::python {
namespace {

using namespace nb::literals;
using env::FrameRenderer, env::ObservationConfig, env::Observer;

/// Returns a tuple of the names in `ranges`.
nb::tuple join_names(const auto&... ranges) {
    nb::list names;
    const auto append_names = [&](const auto& range) {
        for (const std::string_view name : range) names.append(name);
    };
    (append_names(ranges), ...);
    return nb::tuple(names);
}

void bind_observation_constants(nb::module_& module) {
    const auto equipment_names = equipment_table | std::views::transform(&EquipmentInfo::name);
    module.attr("GROUND_NAMES") = join_names(env::ground_class_names);
    module.attr("THING_NAMES") = join_names(env::entity_class_names);
    module.attr("PLAYER_NAMES") = join_names(env::player_feature_names, equipment_names);
    module.attr("TERRAIN_NAMES") = join_names(env::list_terrain_plane_names());
    module.attr("ENTITY_NAMES") = join_names(env::list_entity_feature_names());
    module.attr("SCALED_PLAYER_NAMES") = join_names(env::scaled_player_value_names, equipment_names);
    module.attr("MAX_SCALED_VALUE") = env::max_scaled_value;
    module.attr("FRAME_SIZE") = nb::make_tuple(frame_height, frame_width);
}

void construct_observation_config(ObservationConfig* config, std::string_view type_name, bool see_all,
                                  int height, int width, const std::string& art_path) {
    const auto index = static_cast<std::size_t>(std::ranges::find(env::observation_type_names, type_name) -
                                                env::observation_type_names.begin());
    if (index == env::observation_type_names.size()) {
        throw std::invalid_argument(
            std::format("obs_type: expected one of {:n}, got {:?}", env::observation_type_names, type_name));
    }
    new (config)
        ObservationConfig{static_cast<env::ObservationType>(index), see_all, height, width, art_path};
}

auto list_layouts(const Observer& observer) {
    std::vector<std::tuple<std::string_view, std::vector<std::size_t>, std::string_view>> layouts;
    for (const env::ArrayLayout& layout : observer.get_layouts())
        layouts.emplace_back(layout.name, layout.shape, layout.element_type);
    return layouts;
}

nb::object render_to_array(FrameRenderer& renderer, const World& world) {
    const std::size_t byte_count = env::PixelFormat{}.get_byte_count();
    auto* pixels = new std::uint8_t[byte_count];
    const nb::capsule owner(pixels,
                            [](void* memory) noexcept { delete[] static_cast<std::uint8_t*>(memory); });
    renderer.render_world(world, {pixels, byte_count});
    return nb::cast(nb::ndarray<nb::numpy, std::uint8_t>(pixels, {frame_height, frame_width, 3}, owner));
}

}  // namespace

env::ObservationBuffers view_buffers(const OutputArrays& arrays) {
    env::ObservationBuffers buffers;
    buffers.reserve(arrays.size());
    for (const auto& array : arrays)
        buffers.emplace_back(static_cast<std::byte*>(array.data()), array.nbytes());
    return buffers;
}

void bind_observation(nb::module_& module) {
    bind_observation_constants(module);
    nb::class_<FrameRenderer>(module, "Renderer", nb::sig("@typing.final\nclass Renderer()"),
                              "Draws worlds with the game's art or, without the game, as hit shapes.")
        .def(
            "__init__",
            [](FrameRenderer* renderer, const GameArgument& game) {
                new (renderer) FrameRenderer(env::load_art(make_play_options(game).game_path));
            },
            "game"_a = nb::none(), nb::sig("def __init__(self, game: _Game = None) -> None"))
        .def_prop_ro("has_game_art", &FrameRenderer::has_game_art)
        .def("render", render_to_array, nb::lock_self(), "world"_a.lock(),
             nb::sig("def render(self, world: World) -> numpy.typing.NDArray[numpy.uint8]"),
             "Returns the view of `world` as 240 by 320 RGB pixels.");

    nb::class_<ObservationConfig>(module, "ObservationConfig",
                                  nb::sig("@typing.final\nclass ObservationConfig()"))
        .def("__init__", construct_observation_config, "obs_type"_a, "see_all"_a, "height"_a, "width"_a,
             "art_path"_a);

    nb::class_<Observer>(module, "Observer", nb::sig("@typing.final\nclass Observer()"))
        .def(nb::init<const ObservationConfig&>(), "config"_a)
        .def("list_layouts", list_layouts, "Returns the name, the shape and the dtype of each array.")
        .def(
            "write_observation",
            [](Observer& observer, const World& world, const OutputArrays& arrays) {
                observer.observe_world(world, view_buffers(arrays));
            },
            nb::lock_self(), "world"_a.lock(), "arrays"_a.noconvert(),
            nb::sig("def write_observation(self, world: World, arrays: _Arrays) -> None"));
}

}  // namespace plumbline::python
