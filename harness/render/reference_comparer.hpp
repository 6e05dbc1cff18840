#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "plumbline/render.hpp"
#include "render/frame_reader.hpp"

namespace plumbline {

struct ReferenceComparison {
    bool is_match = false;
    std::string report;  ///< Lines for the console.
    /// The result of `draw_difference` for the first frame that differs. It is absent if none does.
    std::optional<Image> marked_image;
};

/// Compares rendered frames, in order, with the frames of a screenshot or a video: the reference.
class ReferenceComparer {
public:
    /// Throws `InputError`, as the other functions do if `file` cannot be decoded.
    explicit ReferenceComparer(const std::filesystem::path& file) : file_(file), reader_(file) {}

    bool is_still_image() const { return reader_.is_still_image(); }

    /// Throws `InputError` unless the reference's size is a whole multiple of the size of `frame`.
    void compare_frame(int step, const Image& frame);

    /// The result is a match only if the reference has exactly one frame for each call of `compare_frame`.
    ReferenceComparison finish_comparison();

private:
    int compute_scale(const Image& expected, const Image& frame) const;

    std::filesystem::path file_;
    FrameReader reader_;
    int step_count_ = 0, compared_count_ = 0, differing_count_ = 0;
    int max_error_ = 0;
    std::string first_difference_;
    std::optional<Image> marked_image_;
};

}  // namespace plumbline
