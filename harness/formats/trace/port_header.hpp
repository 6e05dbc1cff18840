#pragma once

#include <simdjson.h>

#include <string_view>

#include "formats/trace/port_frame.hpp"

namespace plumbline {

/// Validates one member of a `.jsonl` trace's header, and stores its filter in `frame`.
/// Returns whether `key` is a header key.
bool read_header_member(std::string_view key, simdjson::ondemand::value value, PortFrame& frame);

}  // namespace plumbline
