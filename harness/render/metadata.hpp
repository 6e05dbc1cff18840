#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// Every rendered file contains this text, by which a later run recognises a file that it may replace.
inline constexpr std::string_view rendered_file_marker = "Rendered by Plumbline";

/// The text that an image or a video carries.
struct MediaMetadata {
    bool has_game_art = false;  ///< Adds `art_copyright_notice`.
    std::string title{};        ///< UTF-8. Only a video stores it.
};

}  // namespace plumbline
