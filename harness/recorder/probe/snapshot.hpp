#pragma once

#include "../protocol.hpp"

/// The game's state consists of the runner's global variables, its heap and its registry key. The memory is
/// restored byte for byte at the same addresses, so a scenario cannot depend on earlier scenarios.
namespace plumbline::probe {

/// Call between steps, and once for each `snapshot`.
void save_snapshot(protocol::SnapshotId snapshot);

/// Call between steps.
void restore_snapshot(protocol::SnapshotId snapshot);

}  // namespace plumbline::probe
