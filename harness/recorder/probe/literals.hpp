#pragma once

#include <cstddef>
#include <string_view>

namespace plumbline::probe {

/// Overwrites one string literal of the compiled `script` with `text`, which must have the same length.
/// `ordinal` counts the script's string literals from 0 in source order. `text` is never parsed as code, and
/// restoring the snapshot undoes the change.
void replace_literal(std::string_view script, std::size_t ordinal, std::string_view text);

}  // namespace plumbline::probe
