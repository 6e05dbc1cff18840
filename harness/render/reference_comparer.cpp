#include "render/reference_comparer.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "render/frame_comparison.hpp"
#include "render/image.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

int ReferenceComparer::compute_scale(const Image& expected, const Image& frame) const {
    const int scale = expected.width / frame.width;
    if (expected.width == frame.width * scale && expected.height == frame.height * scale) return scale;
    throw InputError(
        file_, "",
        std::format("its size {}x{} is not a whole multiple of the frame's size {}x{}; crop it to "
                    "the game's picture",
                    expected.width, expected.height, frame.width, frame.height));
}

void ReferenceComparer::compare_frame(int step, const Image& frame) {
    ++step_count_;
    const std::optional<Image> expected = reader_.read_frame();
    if (!expected) return;
    const int scale = compute_scale(*expected, frame);
    const Image actual = enlarge_image(frame, scale);
    const FrameDifference difference = reader_.is_lossless() ? compare_lossless_frames(*expected, actual)
                                                             : compare_lossy_frames(*expected, actual, scale);
    max_error_ = std::max(max_error_, difference.max_error);
    if (difference.marked_count > 0 && differing_count_++ == 0) {
        first_difference_ = std::format(
            "first difference at step {} (frame {} of the file): {} of {}, by up to {}", step,
            compared_count_, format_integer(difference.marked_count),
            format_count(std::ssize(actual.pixels), "pixel"), format_count(difference.max_error, "level"));
        marked_image_ = draw_difference(*expected, actual, difference);
    }
    ++compared_count_;
}

ReferenceComparison ReferenceComparer::finish_comparison() {
    int file_frame_count = compared_count_;
    while (reader_.read_frame()) ++file_frame_count;

    std::string report;
    if (differing_count_ > 0) {
        report = std::format("Different: {} of {}; {}\n", format_integer(differing_count_),
                             format_count(compared_count_, "frame"), first_difference_);
    }
    if (file_frame_count != step_count_) {
        report +=
            std::format("Different: the file has {}, for {}; select one step for each frame with --step\n",
                        format_count(file_frame_count, "frame"), format_count(step_count_, "step"));
    }
    const bool is_match = report.empty();
    if (is_match) report = std::format("Same: {}\n", format_count(compared_count_, "frame"));
    report += reader_.is_lossless()
                  ? "Compared exactly.\n"
                  : std::format(
                        "Compared in blocks of {0}x{0} game pixels. The largest error is {1}, and the "
                        "tolerance is {2}.\n",
                        lossy_block_size, format_count(max_error_, "level"), lossy_tolerance);
    return {is_match, std::move(report), std::move(marked_image_)};
}

}  // namespace plumbline
