#include "plumbline/catalogue.hpp"

#include <algorithm>

#include "catalogue/object_set.hpp"
#include "core/game.hpp"
#include "rules/items/traits.hpp"

namespace plumbline {
namespace {

constexpr std::array<std::string_view, gm::object_type_count> object_names{
#define OBJECT(name, ...) #name,
#include "catalogue/objects.def"
#undef OBJECT
};

constexpr std::array<std::string_view, gm::sprite_id_count> sprite_names{
#define SPRITE(name, ...) #name,
#include "catalogue/sprites.def"
#undef SPRITE
    ""};

template <class Id, class Names>
std::optional<Id> find_name(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Id>(found - names.begin());
}

}  // namespace

std::size_t object_count() { return gm::object_type_count; }
std::size_t sprite_count() { return gm::sprite_id_count; }

std::string_view name_of(Object object) { return object_names.at(gm::to_index(object)); }
std::string_view name_of(Sprite sprite) { return sprite_names.at(static_cast<std::size_t>(sprite)); }

std::optional<Object> object_named(std::string_view name) { return find_name<Object>(object_names, name); }
std::optional<Sprite> sprite_named(std::string_view name) { return find_name<Sprite>(sprite_names, name); }

bool is_a(Object object, Object ancestor) { return gm::get_family(ancestor).contains(object); }

Support support_for(Object object) {
    static constexpr gm::ObjectSet screen_objects = [] {
        gm::ObjectSet objects;
#define OBJECT_TYPE(object, event_table) objects.add(Object::object);
#include "rules/screens/object_types.def"
#undef OBJECT_TYPE
        return objects;
    }();
    if (screen_objects.contains(object)) return Support::screen;
    const Support support = engine::get_event_table(object).support;
    gm::ObjectSet descendants = gm::get_family(object);
    descendants.remove(object);
    return support == Support::absent && !descendants.empty() ? Support::family : support;
}

std::uint32_t fields_of(Object object) {
    std::uint32_t fields = 0;
    const gm::ObjectSet& family = gm::get_family(object);
    family.for_each_in(family, [&](Object member) { fields |= engine::get_traced_fields(member); });
    return fields;
}

std::span<const Object> carried_objects() {
    using enum Object;
    static constexpr std::array carried{oRock,    oJar,         oSkull,   oFishBone,  oArrow,      oMachete,
                                        oMattock, oMattockHead, oPistol,  oWebCannon, oTeleporter, oShotgun,
                                        oBow,     oFlare,       oSceptre, oKey};
    static_assert(std::ranges::all_of(engine::item_rows::all_rows, [](const engine::ItemTraits& row) {
        return row.storable == (std::ranges::count(carried, row.item) == 1);
    }));
    return carried;
}

Extent extent_of(Sprite sprite) {
    const gm::SpriteProperties& properties = gm::get_properties(sprite);
    return {properties.left, properties.top, properties.right, properties.bottom};
}

}  // namespace plumbline
