#pragma once

#include <cstdint>
#include <string_view>

#include "../protocol.hpp"

/// The runner stores the high-score table in the Windows registry, and reads it again for every query.
namespace plumbline::probe {

/// Gives this process an empty, private `HKEY_CURRENT_USER`, so that no two processes share a table.
void isolate_registry();

void save_registry(protocol::SnapshotId snapshot);
void restore_registry(protocol::SnapshotId snapshot);

/// Overwrites the row at `rank`, which counts from 1.
void set_high_score(std::int32_t rank, std::int32_t value, std::string_view name);

}  // namespace plumbline::probe
