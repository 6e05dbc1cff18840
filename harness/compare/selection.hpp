#pragma once

#include <string>
#include <vector>

#include "formats/trace/delta.hpp"

namespace plumbline {

/// Returns the object name of the world in patterns and reports.
Name get_world_name();

bool matches_object_pattern(const std::string& pattern, Name object);
bool matches_field_pattern(const std::string& pattern, Name object, Name field);
bool has_wildcard(const std::string& pattern);

/// Whether instances of `object` are compared, at least for their existence. Selecting only "rng", or only
/// "oPlayer1.y", excludes all other objects.
bool selection_includes(const Selection& selection, Name object);
/// A field pattern with an owner, such as "rng" or "oBat.x", applies even if no object pattern matches that
/// owner.
bool selection_includes(const Selection& selection, Name object, Name field);

/// Returns the object patterns and the owners of the field patterns, or nothing if there are no object
/// patterns.
std::vector<std::string> list_selected_objects(const Selection& selection);

/// Whether `selection` excludes any object. A trace with such a selection cannot have the original's ids.
bool excludes_objects(const Selection& selection);

/// Whether `selection` includes only the world's fields.
bool selects_only_world(const Selection& selection);

}  // namespace plumbline
