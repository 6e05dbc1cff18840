#pragma once

#include "core/event_table.hpp"

/// The event tables that `object_types.def` names. Each rule file defines its own with `make_event_table`.
namespace plumbline::engine::event_tables {

#define OBJECT_TYPE(object, event_table) extern const EventTable event_table;
#include "rules/object_types.def"  // NOLINT(readability-redundant-declaration): objects share event tables.
#undef OBJECT_TYPE

}  // namespace plumbline::engine::event_tables
