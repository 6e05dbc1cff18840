#include "rules/object_types.hpp"

namespace plumbline::engine {

const EventTable event_tables::scenery = make_event_table<Instance>();

constexpr EventTable unregistered_event_table{};

constexpr std::array<const EventTable*, object_type_count> event_tables_by_object = [] {
    std::array<const EventTable*, object_type_count> table{};
    table.fill(&unregistered_event_table);
#define OBJECT_TYPE(object, event_table) table[to_index(object)] = &event_tables::event_table;
#include "rules/object_types.def"
#undef OBJECT_TYPE
    return table;
}();

}  // namespace plumbline::engine
