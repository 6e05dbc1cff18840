#pragma once

#include <filesystem>

#include "formats/scenario/play.hpp"
#include "support/files.hpp"

namespace plumbline {

OutputSignature get_export_output_kind();

/// Writes the data that a port without a level builder or generator needs to play `scenario`: the start, each
/// later room, and each step's buttons and `rng`. docs/checking-a-port.md describes the file. Throws the same
/// exceptions as `ReferenceRun`.
void write_export(const std::filesystem::path& file, const Scenario& scenario, const PlayOptions& options,
                  const std::filesystem::path& golden_directory = {});

}  // namespace plumbline
