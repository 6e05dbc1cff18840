#pragma once

#include <filesystem>

namespace plumbline {

/// The factor by which a published clip enlarges the game's frames, unless its spec has a `scale`.
inline constexpr int default_clip_scale = 2;

/// Returns the `scale` of the clip spec `file`. Throws `InputError` unless it is from 1 to `max_scale`.
int read_clip_scale(const std::filesystem::path& file, int max_scale);

}  // namespace plumbline
