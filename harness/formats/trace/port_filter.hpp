#pragma once

#include <span>
#include <string>

#include "formats/trace/delta.hpp"

namespace plumbline {

/// A trace field, and its path in a `.jsonl` frame, such as `vars.xVel` or `builtins.view_xview[0]`.
struct PortField {
    std::string path;
    Name field;
};

/// Converts the `filter` of a `.jsonl` header, whose field patterns match paths, to a selection of trace
/// fields. Throws `InputError` for a pattern that names a variable without its path.
Selection convert_port_filter(const Selection& port_filter, std::span<const PortField> port_fields);

}  // namespace plumbline
