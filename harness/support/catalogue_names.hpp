#pragma once

#include <string_view>

#include "plumbline/catalogue.hpp"

namespace plumbline {

/// Each returns the catalogue entry called `name`, or throws `InputError` with a suggested correction and no
/// file location.
Object parse_object_name(std::string_view name);
Sprite parse_sprite_name(std::string_view name);

}  // namespace plumbline
