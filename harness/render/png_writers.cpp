#include <algorithm>
#include <format>
#include <utility>

#include "render/frame_writer.hpp"
#include "render/png.hpp"
#include "support/error.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

class PngWriter final : public FrameWriter {
public:
    PngWriter(const fs::path& file, MediaMetadata metadata)
        : file_(file, get_rendered_file_signature()), metadata_(std::move(metadata)) {}

    void write_frame(const Image& frame) override { file_.write(encode_png(frame, metadata_)); }
    void commit() override { file_.commit(); }

private:
    OutputFile file_;
    MediaMetadata metadata_;
};

/// Keeps the frames in a temporary directory on the same file system, so that `commit` only renames them.
class NumberedPngWriter final : public FrameWriter {
public:
    NumberedPngWriter(fs::path file, StepRange steps, MediaMetadata metadata)
        : file_(std::move(file)),
          steps_(steps),
          next_step_(steps.first),
          metadata_(std::move(metadata)),
          staging_directory_(prepare_output_directory()) {}

    void write_frame(const Image& frame) override {
        write_file(get_staged_path(next_step_++), encode_png(frame, metadata_));
    }

    void commit() override {
        for (int step = steps_.first; step < next_step_; ++step)
            fs::rename(get_staged_path(step), get_path(step));
    }

private:
    fs::path get_path(int step) const { return get_numbered_path(file_, step, steps_.last); }
    fs::path get_staged_path(int step) const { return staging_directory_ / get_path(step).filename(); }

    /// Checks that every frame can be written, and returns the directory of the frames.
    fs::path prepare_output_directory() const {
        const OutputSignature signature = get_rendered_file_signature();
        for (int step = steps_.first; step <= steps_.last; ++step) {
            const fs::path path = get_path(step);
            if (fs::exists(path) && !fs::is_regular_file(path))
                throw InputError(path, "", "it is not a regular file, so it was kept; choose another name");
            require_replaceable(path, signature);
        }
        fs::path directory = fs::absolute(file_).parent_path();
        std::error_code ignored_error;  // `TemporaryDirectory` reports the error.
        fs::create_directories(directory, ignored_error);
        return directory;
    }

    fs::path file_;
    StepRange steps_;
    int next_step_;
    MediaMetadata metadata_;
    TemporaryDirectory staging_directory_;
};

}  // namespace

std::unique_ptr<FrameWriter> make_png_writer(const fs::path& file, const MediaMetadata& metadata) {
    return std::make_unique<PngWriter>(file, metadata);
}

std::unique_ptr<FrameWriter> make_numbered_png_writer(const fs::path& file, StepRange steps,
                                                      const MediaMetadata& metadata) {
    return std::make_unique<NumberedPngWriter>(file, steps, metadata);
}

fs::path get_numbered_path(const fs::path& file, int step, int last_step) {
    constexpr std::size_t min_digit_count = 4;
    const std::size_t digit_count = std::max(std::to_string(last_step).size(), min_digit_count);
    return file.parent_path() /
           std::format("{}-{:0{}}{}", file.stem().string(), step, digit_count, file.extension().string());
}

}  // namespace plumbline
