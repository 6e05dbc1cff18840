#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "formats/trace/delta.hpp"

namespace plumbline {

/// The frame of the spelunky.ai port on which a staged clip's step 0 is played.
inline constexpr int staged_clip_frame = 241;

/// As `first_frame`: in a trace that begins in a menu, step 0 follows the frame on which the level starts. In
/// any other trace, it is `staged_clip_frame`.
inline constexpr int automatic_first_frame = -1;

/// Opens the run that a trace is compared with.
using ReferenceOpener = std::function<std::unique_ptr<DeltaSource>()>;

/// Streams a `.jsonl` trace of the spelunky.ai port, which has one frame's state per line, as a run whose
/// step 0 is `first_frame`. Fields, ids and rooms are converted to match a recording.
/// Every error in the file throws an `InputError` with the line number.
///
/// Every such trace begins at boot and may list every variable, so `open_reference` selects the conversion:
/// the run is from boot if the reference is, and has extra fields if the reference has every variable.
/// Without a reference, the run has the standard fields, and is from boot only if `first_frame` is 0 and in
/// the intro.
std::unique_ptr<DeltaSource> open_port_trace(const std::filesystem::path& path, int first_frame,
                                             const ReferenceOpener& open_reference = {});

}  // namespace plumbline
