#include "render/frame_reader.hpp"

#include <algorithm>
#include <cstring>
#include <format>
#include <utility>

#include "render/image.hpp"
#include "render/png.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

bool is_png_file(const fs::path& file) {
    std::string header(png_signature.size(), '\0');
    InputFile(file).read(header);
    return header == png_signature;
}

/// Neither the name of `file` nor a playlist in it can make `program` open a URL.
std::unique_ptr<FfmpegProcess> start_with_input(const std::string& program, const fs::path& file,
                                                std::initializer_list<std::string> output_arguments) {
    std::vector<std::string> arguments{program, "-protocol_whitelist", "file", "-i", "file:" + file.string()};
    arguments.append_range(output_arguments);
    return std::make_unique<FfmpegProcess>(std::move(arguments), file);
}

/// Returns the value of the first line `key=value` of `lines`, or an empty string. Each line follows a
/// newline.
std::string_view find_property(std::string_view lines, std::string_view key) {
    const std::string prefix = std::format("\n{}=", key);
    const std::size_t offset = lines.find(prefix);
    if (offset == std::string_view::npos) return {};
    lines.remove_prefix(offset + prefix.size());
    return lines.substr(0, lines.find_first_of("\r\n"));
}

}  // namespace

FrameReader::FrameReader(const fs::path& file) {
    if (fs::exists(file) && !fs::is_regular_file(file))
        throw InputError(file, "", "it is not a regular file; give one image or video");
    if (is_png_file(file)) {
        unread_png_ = read_png(file);
        return;
    }
    read_stream_properties(file);
    // The filter restores the stored size if the file asks for a rotation.
    decoder_ = start_with_input("ffmpeg", file,
                                {"-xerror", "-nostdin", "-map", "0:v:0", "-fps_mode", "passthrough", "-vf",
                                 std::format("scale={}:{}", size_.width, size_.height), "-f", "rawvideo",
                                 "-pix_fmt", "rgba", "pipe:1"});
}

void FrameReader::read_stream_properties(const fs::path& file) {
    const auto prober = start_with_input(
        "ffprobe", file,
        {"-select_streams", "v:0", "-show_entries", "stream=width,height,pix_fmt:format=format_name"});
    std::string lines;
    while (prober->read(lines)) {
    }
    size_ = {parse_number<int>(find_property(lines, "width")).value_or(0),
             parse_number<int>(find_property(lines, "height")).value_or(0)};
    if (std::min(size_.width, size_.height) < 1) throw InputError(file, "", "it contains no image or video");
    require_supported_size(file, size_);
    const std::string_view format = find_property(lines, "format_name");
    is_still_image_ = format == "image2" || format.ends_with("_pipe");
    is_lossless_ = !find_property(lines, "pix_fmt").contains("yuv");
}

std::optional<Image> FrameReader::read_frame() {
    if (!decoder_) return std::exchange(unread_png_, std::nullopt);
    Image frame(size_.width, size_.height);
    const std::size_t byte_count = get_pixel_bytes(frame).size();
    while (decoded_bytes_.size() < byte_count) {
        if (!decoder_->read(decoded_bytes_)) return std::nullopt;
    }
    std::memcpy(frame.pixels.data(), decoded_bytes_.data(), byte_count);
    decoded_bytes_.erase(0, byte_count);
    return frame;
}

}  // namespace plumbline
