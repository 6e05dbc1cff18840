#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <format>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "render/frame_writer.hpp"
#include "render/image.hpp"
#include "render/palette.hpp"

namespace plumbline {
namespace {

/// `right` and `bottom` are exclusive.
struct PixelBounds {
    int left = 0, top = 0, right = 1, bottom = 1;
};

/// Returns the bounds of the pixels that differ, or one pixel if none does: a GIF frame cannot be empty.
PixelBounds find_changed_bounds(const Image& previous, const Image& current) {
    if (previous.pixels.empty()) return {0, 0, current.width, current.height};
    PixelBounds bounds{current.width, current.height, 0, 0};
    for (int y = 0; y < current.height; ++y) {
        const auto a = previous.get_row(y), b = current.get_row(y);
        const auto left = static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
        if (left == current.width) continue;
        const auto right = static_cast<int>(a.rend() - std::mismatch(a.rbegin(), a.rend(), b.rbegin()).first);
        bounds = {std::min(bounds.left, left), std::min(bounds.top, y), std::max(bounds.right, right), y + 1};
    }
    return bounds.right == 0 ? PixelBounds{} : bounds;
}

/// Each frame stores only the rectangle that has changed, with a palette of its own.
class GifWriter final : public FrameWriter {
public:
    GifWriter(const std::filesystem::path& file, MediaMetadata metadata)
        : file_(file, get_rendered_file_signature()),
          metadata_(std::move(metadata)),
          gif_(EGifOpen(&pending_bytes_, append_bytes, nullptr)) {
        if (!gif_) throw std::bad_alloc();
    }

    void write_frame(const Image& frame) override {
        if (frame_count_ == 0) write_header(frame);
        write_delay();
        write_rectangle(frame, find_changed_bounds(previous_frame_, frame));
        file_.write(std::exchange(pending_bytes_, {}));
        previous_frame_ = frame;
        ++frame_count_;
    }

    void commit() override {
        gif_.reset();  // Appends the trailer.
        file_.write(pending_bytes_);
        file_.commit();
    }

private:
    struct GifCloser {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append_bytes(GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)
            ->append(reinterpret_cast<const char*>(data), static_cast<std::size_t>(size));
        return size;
    }

    void require_success(int result) const {
        if (result == GIF_ERROR)
            throw std::runtime_error(std::format("cannot encode a GIF: giflib error {}", gif_->Error));
    }

    void write_header(const Image& frame) {
        EGifSetGifVersion(gif_.get(), true);
        require_success(EGifPutScreenDesc(gif_.get(), frame.width, frame.height, 8, 0, nullptr));
        constexpr std::array<std::string_view, 2> endless_loop_blocks{"NETSCAPE2.0", {"\1\0\0", 3}};
        require_success(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        for (const std::string_view& block : endless_loop_blocks)
            require_success(EGifPutExtensionBlock(gif_.get(), static_cast<int>(block.size()), block.data()));
        require_success(EGifPutExtensionTrailer(gif_.get()));
        std::string comment(rendered_file_marker);
        if (metadata_.has_game_art) comment.append(". ").append(art_copyright_notice);
        require_success(EGifPutComment(gif_.get(), comment.c_str()));
    }

    /// A delay is a whole number of centiseconds, so the delays repeat 3, 3, 4.
    void write_delay() {
        const auto get_centiseconds = [](int frame_index) { return frame_index * 100 / frames_per_second; };
        const GraphicsControlBlock control{
            .DisposalMode = DISPOSE_DO_NOT,
            .UserInputFlag = false,
            .DelayTime = get_centiseconds(frame_count_ + 1) - get_centiseconds(frame_count_),
            .TransparentColor = NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> bytes{};
        const auto size = static_cast<int>(EGifGCBToExtension(&control, bytes.data()));
        require_success(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, size, bytes.data()));
    }

    void write_rectangle(const Image& frame, PixelBounds bounds) {
        std::vector<std::uint32_t> pixels;
        for (int y = bounds.top; y < bounds.bottom; ++y)
            pixels.append_range(frame.get_row(y) | std::views::take(bounds.right) |
                                std::views::drop(bounds.left));
        IndexedPixels indexed = index_pixels(pixels);

        std::array<GifColorType, max_palette_size> colors{};
        std::ranges::transform(indexed.palette, colors.begin(), [](std::uint32_t color) {
            const auto get_byte = [&](unsigned channel) {
                return static_cast<GifByteType>(get_channel_level(color, channel));
            };
            return GifColorType{get_byte(0), get_byte(1), get_byte(2)};
        });
        const int bit_count = GifBitSize(static_cast<int>(indexed.palette.size()));
        const ColorMapObject color_map{1 << bit_count, bit_count, false, colors.data()};
        require_success(EGifPutImageDesc(gif_.get(), bounds.left, bounds.top, bounds.right - bounds.left,
                                         bounds.bottom - bounds.top, false, &color_map));
        require_success(EGifPutLine(gif_.get(), indexed.indices.data(), static_cast<int>(pixels.size())));
    }

    OutputFile file_;
    MediaMetadata metadata_;
    std::string pending_bytes_;
    std::unique_ptr<GifFileType, GifCloser> gif_;
    Image previous_frame_;
    int frame_count_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> make_gif_writer(const std::filesystem::path& file,
                                             const MediaMetadata& metadata) {
    return std::make_unique<GifWriter>(file, metadata);
}

}  // namespace plumbline
