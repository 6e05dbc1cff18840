#include "render/png.hpp"

#include <png.h>

#include <format>
#include <memory>
#include <stdexcept>

#include "render/image.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace plumbline {
namespace {

/// Owns libpng's state for one file, which it writes to memory.
class PngEncoder {
public:
    PngEncoder()
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_error, nullptr)),
          info_(png_create_info_struct(png_)) {
        png_set_write_fn(png_, &bytes_, append_bytes, [](png_structp) {});
    }
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

    void add_text(std::string keyword, std::string_view text) {
        std::string terminated_text(text);
        png_text chunk{};
        chunk.compression = PNG_TEXT_COMPRESSION_NONE;
        chunk.key = keyword.data();
        chunk.text = terminated_text.data();
        png_set_text(png_, info_, &chunk, 1);
    }

    std::string encode_image(const Image& image, AlphaChannel alpha) {
        png_set_IHDR(png_, info_, static_cast<png_uint_32>(image.width),
                     static_cast<png_uint_32>(image.height), 8,
                     alpha == AlphaChannel::keep ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Pixel art repeats exact byte sequences, so it compresses better without prediction.
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
        png_write_info(png_, info_);
        if (alpha == AlphaChannel::discard) png_set_filler(png_, 0, PNG_FILLER_AFTER);
        for (int y = 0; y < image.height; ++y)
            png_write_row(png_, reinterpret_cast<png_const_bytep>(image.get_row(y).data()));
        png_write_end(png_, nullptr);
        return std::move(bytes_);
    }

private:
    [[noreturn]] static void throw_error(png_structp /*png*/, png_const_charp message) {
        throw std::runtime_error(std::format("cannot encode a PNG: {}", message));
    }

    static void append_bytes(png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    }

    png_structp png_;
    png_infop info_;
    std::string bytes_;
};

}  // namespace

std::string encode_png(const Image& image, const MediaMetadata& metadata, AlphaChannel alpha) {
    PngEncoder encoder;
    encoder.add_text("Software", rendered_file_marker);
    if (metadata.has_game_art) encoder.add_text("Copyright", art_copyright_notice);
    return encoder.encode_image(image, alpha);
}

Image read_png(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> header_owner(&header, png_image_free);
    const auto require_success = [&](int result) {
        if (result == 0) throw InputError(file, "", std::format("invalid PNG: {}", header.message));
    };
    require_success(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()));
    const FrameSize size{static_cast<int>(header.width), static_cast<int>(header.height)};
    require_supported_size(file, size);
    header.format = PNG_FORMAT_RGBA;
    header.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image(size.width, size.height);
    require_success(png_image_finish_read(&header, nullptr, image.pixels.data(), 0, nullptr));
    return image;
}

}  // namespace plumbline
