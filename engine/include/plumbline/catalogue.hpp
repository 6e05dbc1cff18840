#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace plumbline {

/// One of the game's objects, such as `oTree`. Values are dense from 0, and may change between releases.
enum class Object : std::uint16_t;
/// One of the game's sprites. Values are dense from 0, and may change between releases.
enum class Sprite : std::uint16_t;

std::size_t object_count();
std::size_t sprite_count();

/// Returns the game's name, which has static storage duration. An absent sprite is named "".
std::string_view name_of(Object object);
std::string_view name_of(Sprite sprite);

std::optional<Object> object_named(std::string_view name);
std::optional<Sprite> sprite_named(std::string_view name);

/// Whether `object` is `ancestor` or inherits from it, as `oBat` does from `oEnemy`.
bool is_a(Object object, Object ancestor);

/// Whether an object can be placed in a level.
enum class Support : std::uint8_t {
    modelled,  ///< All of its behaviour is modelled.
    family,    ///< An abstract parent of other objects, such as `oEnemy`.
    absent,    ///< No run creates it, and placing it stops the run.
    screen,    ///< Only the rooms of a run from boot create it, and placing it stops the run.
};
Support support_for(Object object);

/// A sprite's hit box in pixels from its instance's position, edges included, when not mirrored.
struct Extent {
    int left, top, right, bottom;
};
Extent extent_of(Sprite sprite);

/// One character of the level editor's alphabet.
struct TileInfo {
    char symbol;
    Object object;  ///< The main object that the tile creates.
};
/// Returns every tile except `0`, which is empty.
std::span<const TileInfo> editor_tiles();

}  // namespace plumbline
