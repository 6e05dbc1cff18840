#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "inspect/step_range.hpp"
#include "plumbline/render.hpp"
#include "render/metadata.hpp"
#include "support/files.hpp"

namespace plumbline {

inline constexpr int frames_per_second = 30;

enum class MediaFormat : std::uint8_t { png, gif, mp4, webm };

/// Returns the format that the extension of `file` names. Throws `InputError` for any other extension.
MediaFormat get_media_format(const std::filesystem::path& file);

/// Matches the files that contain `rendered_file_marker`. No writer replaces any other file.
OutputSignature get_rendered_file_signature();

/// Writes frames to one or more files. No file is created or changed before `commit`. Every failure throws
/// `InputError`.
class FrameWriter {
public:
    FrameWriter() = default;
    FrameWriter(const FrameWriter&) = delete;
    FrameWriter& operator=(const FrameWriter&) = delete;
    virtual ~FrameWriter() = default;

    /// The frames of a GIF or a video must have one size.
    virtual void write_frame(const Image& frame) = 0;
    /// Requires at least one frame.
    virtual void commit() = 0;
};

/// Writes one frame.
std::unique_ptr<FrameWriter> make_png_writer(const std::filesystem::path& file,
                                             const MediaMetadata& metadata);

/// Writes the frame of each of `steps` to the file that `get_numbered_path` names.
std::unique_ptr<FrameWriter> make_numbered_png_writer(const std::filesystem::path& file, StepRange steps,
                                                      const MediaMetadata& metadata);

/// Returns `a/frame-0057.png` for `a/frame.png` and step 57. All numbers up to `last_step` have one length.
std::filesystem::path get_numbered_path(const std::filesystem::path& file, int step, int last_step);

/// Writes a GIF that loops.
std::unique_ptr<FrameWriter> make_gif_writer(const std::filesystem::path& file,
                                             const MediaMetadata& metadata);

/// Writes H.264 in an MP4 or VP9 in a WebM, according to the extension of `file`.
std::unique_ptr<FrameWriter> make_video_writer(const std::filesystem::path& file,
                                               const MediaMetadata& metadata);

}  // namespace plumbline
