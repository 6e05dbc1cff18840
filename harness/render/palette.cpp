#include "render/palette.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "render/image.hpp"

namespace plumbline {
namespace {

int compute_squared_distance(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (unsigned channel = 0; channel < 3; ++channel) {
        const int difference = get_channel_level(a, channel) - get_channel_level(b, channel);
        sum += difference * difference;
    }
    return sum;
}

}  // namespace

IndexedPixels index_pixels(std::span<const std::uint32_t> pixels) {
    struct ColorUse {
        int pixel_count = 0;
        std::uint8_t index = 0;
    };
    /// Consecutive equal pixels, which need only one lookup.
    struct PixelRun {
        const ColorUse* use;
        std::size_t length;
    };
    std::unordered_map<std::uint32_t, ColorUse> uses;
    std::vector<PixelRun> runs;
    for (const auto run : pixels | std::views::chunk_by(std::equal_to{})) {
        ColorUse& use = uses[run.front() & rgb_mask];
        use.pixel_count += static_cast<int>(run.size());
        runs.push_back({&use, run.size()});
    }

    IndexedPixels result{.palette = {std::from_range, std::views::keys(uses)}, .indices = {}};
    std::vector<std::uint32_t>& palette = result.palette;
    std::ranges::sort(palette, {},
                      [&](std::uint32_t color) { return std::pair(-uses.at(color).pixel_count, color); });
    palette.resize(std::min(palette.size(), max_palette_size));
    for (auto& entry : uses) {
        const auto nearest = std::ranges::min_element(
            palette, {}, [&](std::uint32_t color) { return compute_squared_distance(color, entry.first); });
        entry.second.index = static_cast<std::uint8_t>(nearest - palette.begin());
    }
    result.indices.reserve(pixels.size());
    for (const PixelRun& run : runs) result.indices.insert(result.indices.end(), run.length, run.use->index);
    return result;
}

}  // namespace plumbline
