#include <array>

#include "formats/facts/fact.hpp"

namespace plumbline {

Name fact_fields::get_id() {
    static const Name field("id");
    return field;
}

Name fact_fields::get_hold_item() {
    static const Name field("holdItem");
    return field;
}

Name fact_fields::get_runner_id() {
    static const Name field("runner_id");
    return field;
}

std::optional<Field> find_instance_field(Name name) {
    static constexpr auto by_index = [] {
        std::array<std::optional<Field>, standard_fields.size()> table{};
        for (std::size_t index = 0; index < field_names.size(); ++index)
            table[get_field_name(static_cast<Field>(index)).get_index()] = static_cast<Field>(index);
        return table;
    }();
    return name.is_standard() ? by_index[name.get_index()] : std::nullopt;
}

}  // namespace plumbline
