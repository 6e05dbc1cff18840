#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>

#include "inspect/step_range.hpp"
#include "render/png.hpp"
#include "viewer/view.hpp"

namespace plumbline {

/// Returns `image`, which was drawn with `art`, as the data URL of a PNG.
std::string format_image_url(const Image& image, const Art& art, AlphaChannel alpha = AlphaChannel::discard);

/// Returns the `ArtData` of page/data.d.ts: the sprites and objects among `names`, and the backdrop of each
/// room that the scenarios of `view` enter within `steps`.
nlohmann::ordered_json make_art_json(const Art& art, const std::set<Name>& names, const View& view,
                                     StepRange steps);

}  // namespace plumbline
