#pragma once

#include "formats/import/import.hpp"
#include "formats/scenario/lines.hpp"

namespace plumbline {

/// Appends each entry of `story` to the scenario's `expect`, or to the notes if no fact can express it. The
/// clip shows the steps from `first_shown_step` to the end of the scenario.
void import_story(const ImportLine& story, int first_shown_step, ImportResult& imported);

}  // namespace plumbline
