#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "plumbline/render.hpp"
#include "render/ffmpeg.hpp"

namespace plumbline {

/// Reads the frames of a PNG, or of any image or video that ffmpeg decodes. Every failure throws
/// `InputError`.
class FrameReader {
public:
    explicit FrameReader(const std::filesystem::path& file);

    /// Whether the format holds a single image.
    bool is_still_image() const { return is_still_image_; }
    /// Whether the file stores RGB. The conversion to YUV loses precision, whatever the codec.
    bool is_lossless() const { return is_lossless_; }

    /// Returns the next frame, or `std::nullopt` after the last.
    std::optional<Image> read_frame();

private:
    void read_stream_properties(const std::filesystem::path& file);

    bool is_still_image_ = true, is_lossless_ = true;
    FrameSize size_;
    std::optional<Image> unread_png_;
    std::unique_ptr<FfmpegProcess> decoder_;
    std::string decoded_bytes_;
};

}  // namespace plumbline
