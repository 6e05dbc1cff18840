#include "formats/trace/variable_names.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

namespace plumbline {

Name make_element_name(Name variable, std::uint32_t element) {
    if (element == 0) return variable;
    const std::uint32_t row = element / array_row_length, column = element % array_row_length;
    return Name(row == 0 ? std::format("{}[{}]", variable.get_text(), column)
                         : std::format("{}[{},{}]", variable.get_text(), row, column));
}

Name make_global_name(std::string_view variable) {
    using Counter = std::pair<std::string_view, WorldField>;
    constexpr std::array<Counter, 4> counters{{{"plife", WorldField::life},
                                               {"bombs", WorldField::bombs},
                                               {"rope", WorldField::ropes},
                                               {"money", WorldField::money}}};
    const auto* counter = std::ranges::find(counters, variable, &Counter::first);
    return counter != counters.end() ? get_field_name(counter->second)
                                     : Name(std::format("global.{}", variable));
}

Name make_controller_field_name(Name object, Name field) {
    return Name(std::format("{}.{}", object.get_text(), field.get_text()));
}

bool is_transition_controller(Name object) {
    static const std::array names{Name("oTransition"), Name("oPDummy"), Name("oDamselKiss")};
    return std::ranges::contains(names, object);
}

}  // namespace plumbline
