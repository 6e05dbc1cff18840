#include "render/frame_comparison.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "render/image.hpp"

namespace plumbline {
namespace {

/// The weights of red, green and blue in the luma of BT.601.
constexpr std::array<int, 3> luma_weights{77, 150, 29};
constexpr int luma_weight_sum = 256;

/// The sums over the pixels of one block.
class BlockError {
public:
    void add_pixel(std::uint32_t expected, std::uint32_t actual) {
        int luma_difference = 0;
        for (unsigned channel = 0; channel < 3; ++channel) {
            const int difference = get_channel_level(expected, channel) - get_channel_level(actual, channel);
            channel_sums_[channel] += difference;
            luma_difference += luma_weights[channel] * difference;
        }
        luma_sum_ += std::abs(luma_difference);
        ++pixel_count_;
    }

    /// Rounds up to a whole level.
    int compute_error() const {
        std::int64_t sum = luma_sum_;
        for (const std::int64_t channel_sum : channel_sums_)
            sum = std::max(sum, std::abs(channel_sum) * luma_weight_sum);
        const std::int64_t divisor = pixel_count_ * luma_weight_sum;
        return static_cast<int>((sum + divisor - 1) / divisor);
    }

private:
    std::array<std::int64_t, 3> channel_sums_{};
    std::int64_t luma_sum_ = 0, pixel_count_ = 0;
};

}  // namespace

FrameDifference compare_lossless_frames(const Image& expected, const Image& actual) {
    FrameDifference difference{.marks = std::vector<std::uint8_t>(actual.pixels.size())};
    for (std::size_t index = 0; index < actual.pixels.size(); ++index) {
        const std::uint32_t a = expected.pixels[index], b = actual.pixels[index];
        if (((a ^ b) & rgb_mask) == 0) continue;
        difference.marks[index] = 1;
        ++difference.marked_count;
        for (unsigned channel = 0; channel < 3; ++channel) {
            difference.max_error = std::max(difference.max_error, std::abs(get_channel_level(a, channel) -
                                                                           get_channel_level(b, channel)));
        }
    }
    return difference;
}

FrameDifference compare_lossy_frames(const Image& expected, const Image& actual, int scale) {
    FrameDifference difference{.marks = std::vector<std::uint8_t>(actual.pixels.size())};
    const auto width = static_cast<std::size_t>(actual.width),
               height = static_cast<std::size_t>(actual.height);
    const std::size_t size = lossy_block_size * static_cast<std::size_t>(scale);
    for (std::size_t top = 0; top < height; top += size) {
        for (std::size_t left = 0; left < width; left += size) {
            const auto for_each_index = [&](const auto& visit) {
                for (std::size_t y = top; y < std::min(top + size, height); ++y) {
                    for (std::size_t x = left; x < std::min(left + size, width); ++x) visit(y * width + x);
                }
            };
            BlockError block;
            for_each_index(
                [&](std::size_t index) { block.add_pixel(expected.pixels[index], actual.pixels[index]); });
            const int error = block.compute_error();
            difference.max_error = std::max(difference.max_error, error);
            if (error <= lossy_tolerance) continue;
            for_each_index([&](std::size_t index) {
                difference.marks[index] = 1;
                ++difference.marked_count;
            });
        }
    }
    return difference;
}

Image draw_difference(const Image& expected, const Image& actual, const FrameDifference& difference) {
    constexpr std::uint32_t magenta = 0xFF00FF, quarter_level_mask = 0x3F3F3F;
    Image image(3 * actual.width, actual.height);
    auto mark = difference.marks.begin();
    for (int y = 0; y < actual.height; ++y) {
        auto output = std::ranges::copy(expected.get_row(y), image.get_row(y).begin()).out;
        output = std::ranges::copy(actual.get_row(y), output).out;
        for (const std::uint32_t pixel : actual.get_row(y))
            *output++ = *mark++ != 0 ? magenta : pixel >> 2U & quarter_level_mask;
    }
    return image;
}

}  // namespace plumbline
