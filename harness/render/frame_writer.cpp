#include "render/frame_writer.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

MediaFormat get_media_format(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 4> extensions{".png", ".gif", ".mp4", ".webm"};
    const auto* found = std::ranges::find(extensions, to_lower_case(file.extension().string()));
    if (found == extensions.end()) throw InputError(file, "", "end the name in .png, .gif, .mp4 or .webm");
    return static_cast<MediaFormat>(found - extensions.begin());
}

OutputSignature get_rendered_file_signature() {
    return {.description = "an image or a video that Plumbline rendered",
            .accepts_content = [](std::string_view bytes) { return bytes.contains(rendered_file_marker); }};
}

}  // namespace plumbline
