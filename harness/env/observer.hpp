#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "env/frame_renderer.hpp"
#include "env/visibility.hpp"

namespace plumbline::env {

enum class ObservationType : std::uint8_t { grid, entities, rgb, grayscale };
inline constexpr std::array<std::string_view, 4> observation_type_names{"grid", "entities", "rgb",
                                                                        "grayscale"};

struct ObservationConfig {
    ObservationType type{};
    /// Whether a symbolic observation includes buried entities and unlit cells.
    bool see_all = false;
    int height = frame_height, width = frame_width;  ///< The size of a picture.
    std::filesystem::path art_path{};                ///< The argument of `load_art` for a picture.
};

/// One of the arrays of an observation, in row-major order.
struct ArrayLayout {
    std::string_view name;
    std::string_view element_type;  ///< NumPy's name for the type.
    std::size_t element_size;
    std::vector<std::size_t> shape;

    std::size_t get_byte_count() const;
};

/// For each of an observer's layouts, the memory of that array for consecutive worlds.
using ObservationBuffers = std::vector<std::span<std::byte>>;

/// Writes observations of one type. Each thread needs its own observer.
class Observer {
public:
    /// Throws `std::invalid_argument` for an invalid size or art.
    explicit Observer(const ObservationConfig& config);

    const std::vector<ArrayLayout>& get_layouts() const { return layouts_; }

    /// Throws `std::invalid_argument` unless `buffers` are aligned and hold exactly `world_count`
    /// observations.
    void validate_buffers(const ObservationBuffers& buffers, std::size_t world_count) const;

    /// Overwrites observation `index` of `buffers`, which must be valid.
    void write_observation(const World& world, const WorldSummary& summary, const ObservationBuffers& buffers,
                           std::size_t index);

    /// Validates `buffers` for one world, and overwrites them.
    void observe_world(const World& world, const ObservationBuffers& buffers) {
        validate_buffers(buffers, 1);
        write_observation(world, WorldSummary{world}, buffers, 0);
    }

private:
    ObservationType type_;
    bool see_all_;
    std::vector<ArrayLayout> layouts_;
    std::optional<FrameRenderer> renderer_;
};

}  // namespace plumbline::env
