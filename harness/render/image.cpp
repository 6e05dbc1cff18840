#include "render/image.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "support/error.hpp"

namespace plumbline {

void require_supported_size(const std::filesystem::path& file, FrameSize size) {
    constexpr int max_size = 8192;
    if (std::max(size.width, size.height) <= max_size) return;
    throw InputError(file, "",
                     std::format("its size {}x{} exceeds the limit of {} pixels a side", size.width,
                                 size.height, max_size));
}

Image enlarge_image(const Image& image, int scale) {
    if (scale == 1) return image;
    Image enlarged(image.width * scale, image.height * scale);
    const auto stride = static_cast<std::size_t>(scale);
    for (int y = 0; y < image.height; ++y) {
        const auto row = enlarged.get_row(y * scale);
        for (std::size_t offset = 0; offset < stride; ++offset) {
            for (std::size_t x = offset; const std::uint32_t pixel : image.get_row(y))
                row[std::exchange(x, x + stride)] = pixel;
        }
        for (int copy = 1; copy < scale; ++copy)
            std::ranges::copy(row, enlarged.get_row(y * scale + copy).begin());
    }
    return enlarged;
}

}  // namespace plumbline
