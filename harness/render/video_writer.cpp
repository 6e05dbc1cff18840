#include <format>
#include <utility>

#include "render/ffmpeg.hpp"
#include "render/frame_writer.hpp"
#include "render/image.hpp"

namespace plumbline {
namespace {

/// ffmpeg must seek in its output, so it writes a temporary file, which `commit` copies.
class VideoWriter final : public FrameWriter {
public:
    VideoWriter(std::filesystem::path path, MediaMetadata metadata)
        : path_(std::move(path)),
          file_(path_, get_rendered_file_signature()),
          metadata_(std::move(metadata)) {}

    void write_frame(const Image& frame) override {
        if (!ffmpeg_) ffmpeg_ = std::make_unique<FfmpegProcess>(make_arguments(frame), path_);
        ffmpeg_->write(get_pixel_bytes(frame));
    }

    void commit() override {
        ffmpeg_->finish();
        InputFile video(get_temporary_path());
        std::string buffer(std::size_t{1} << 16U, '\0');
        while (const std::size_t size = video.read(buffer)) file_.write({buffer.data(), size});
        file_.commit();
    }

private:
    std::filesystem::path get_temporary_path() const { return directory_ / "video"; }

    std::vector<std::string> make_arguments(const Image& frame) const {
        std::vector<std::string> arguments{"ffmpeg"};
        const auto add = [&](std::initializer_list<std::string> values) { arguments.append_range(values); };
        add({"-f", "rawvideo", "-pixel_format", "rgb0", "-framerate", std::to_string(frames_per_second)});
        add({"-video_size", std::format("{}x{}", frame.width, frame.height), "-i", "pipe:0"});
        if (get_media_format(path_) == MediaFormat::mp4) {
            add({"-f", "mp4", "-movflags", "+faststart", "-c:v", "libx264", "-crf", "18"});
        } else {
            add({"-f", "webm", "-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-row-mt", "1"});
        }
        // Browsers play only 4:2:0. ffmpeg converts with the matrix of BT.601, which the tag declares.
        add({"-pix_fmt", "yuv420p", "-colorspace", "smpte170m"});
        add({"-metadata", "title=" + metadata_.title});
        add({"-metadata", std::format("comment={}", rendered_file_marker)});
        if (metadata_.has_game_art) add({"-metadata", std::format("copyright={}", art_copyright_notice)});
        add({"-fflags", "+bitexact", "file:" + get_temporary_path().string()});
        return arguments;
    }

    std::filesystem::path path_;
    OutputFile file_;
    MediaMetadata metadata_;
    TemporaryDirectory directory_;
    std::unique_ptr<FfmpegProcess> ffmpeg_;
};

}  // namespace

std::unique_ptr<FrameWriter> make_video_writer(const std::filesystem::path& file,
                                               const MediaMetadata& metadata) {
    return std::make_unique<VideoWriter>(file, metadata);
}

}  // namespace plumbline
