#include "env/observer.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <ranges>
#include <stdexcept>

#include "env/entity_observation.hpp"
#include "env/grid_observation.hpp"

namespace plumbline::env {
namespace {

ArrayLayout make_byte_layout(std::string_view name, std::vector<std::size_t> shape) {
    return {name, "uint8", 1, std::move(shape)};
}

ArrayLayout make_float_layout(std::string_view name, std::vector<std::size_t> shape) {
    return {name, "float32", sizeof(float), std::move(shape)};
}

/// The arrays are in alphabetical order, like the keys of Gymnasium's `Dict` space.
std::vector<ArrayLayout> make_layouts(const ObservationConfig& config) {
    const auto height = static_cast<std::size_t>(config.height),
               width = static_cast<std::size_t>(config.width);
    switch (config.type) {
        case ObservationType::grid:
            return {make_byte_layout("grid", {2, grid_row_count, grid_column_count}),
                    make_float_layout("player", {Features{}.size()})};
        case ObservationType::entities:
            return {make_float_layout("entities", {max_entity_count, EntityRows::value_type{}.size()}),
                    {"objects", "int16", sizeof(std::int16_t), {max_entity_count}},
                    make_float_layout("player", {ScaledPlayerFeatures{}.size()}),
                    make_byte_layout("terrain", {std::tuple_size_v<TerrainPlanes>, window_row_count,
                                                 window_column_count})};
        case ObservationType::rgb: return {make_byte_layout("pixels", {height, width, 3})};
        case ObservationType::grayscale: return {make_byte_layout("pixels", {height, width})};
    }
    throw std::invalid_argument("obs_type: unknown value");
}

template <class Array>
Array& get_slot(std::span<std::byte> buffer, std::size_t index) {
    return reinterpret_cast<Array*>(buffer.data())[index];
}

}  // namespace

std::size_t ArrayLayout::get_byte_count() const {
    return std::ranges::fold_left(shape, element_size, std::multiplies{});
}

Observer::Observer(const ObservationConfig& config)
    : type_(config.type), see_all_(config.see_all), layouts_(make_layouts(config)) {
    if (type_ == ObservationType::grid || type_ == ObservationType::entities) return;
    if (see_all_) throw std::invalid_argument("see_all cannot be combined with a pixel obs_type");
    renderer_.emplace(load_art(config.art_path),
                      PixelFormat{config.height, config.width, type_ == ObservationType::grayscale});
}

void Observer::validate_buffers(const ObservationBuffers& buffers, std::size_t world_count) const {
    if (buffers.size() != layouts_.size())
        throw std::invalid_argument(
            std::format("buffers: expected {} arrays, got {}", layouts_.size(), buffers.size()));
    for (const auto& [layout, buffer] : std::views::zip(layouts_, buffers)) {
        const std::size_t byte_count = layout.get_byte_count() * world_count;
        if (buffer.size() != byte_count ||
            reinterpret_cast<std::uintptr_t>(buffer.data()) % layout.element_size != 0)
            throw std::invalid_argument(
                std::format("{}: expected an aligned array of {} bytes", layout.name, byte_count));
    }
}

void Observer::write_observation(const World& world, const WorldSummary& summary,
                                 const ObservationBuffers& buffers, std::size_t index) {
    if (renderer_) {
        const std::size_t byte_count = layouts_[0].get_byte_count();
        renderer_->render_world(world, {&get_slot<std::uint8_t>(buffers[0], index * byte_count), byte_count});
    } else if (type_ == ObservationType::grid) {
        write_grid_observation(world, summary, see_all_, get_slot<Grid>(buffers[0], index),
                               get_slot<Features>(buffers[1], index));
    } else {
        write_entity_observation(world, summary, see_all_, get_slot<TerrainPlanes>(buffers[3], index),
                                 get_slot<EntityRows>(buffers[0], index),
                                 get_slot<EntityObjects>(buffers[1], index),
                                 get_slot<ScaledPlayerFeatures>(buffers[2], index));
    }
}

}  // namespace plumbline::env
