#include "support/catalogue_names.hpp"

#include <format>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

template <typename Enum>
Enum require_known_name(std::optional<Enum> found, std::size_t enumerator_count, std::string_view type_name,
                        std::string_view name) {
    if (found) return *found;
    std::vector<std::string_view> names;
    names.reserve(enumerator_count);
    for (std::size_t index = 0; index < enumerator_count; ++index)
        names.push_back(name_of(static_cast<Enum>(index)));
    throw InputError(
        std::format("unknown {} {}; {}", type_name, quote_text(name), suggest_correction(name, names)));
}

}  // namespace

Object parse_object_name(std::string_view name) {
    return require_known_name(object_named(name), object_count(), "object", name);
}
Sprite parse_sprite_name(std::string_view name) {
    return require_known_name(sprite_named(name), sprite_count(), "sprite", name);
}

}  // namespace plumbline
