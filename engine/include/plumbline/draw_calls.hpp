#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "plumbline/catalogue.hpp"
#include "plumbline/text.hpp"

/// The calls with which the game draws a step. They hold names and numbers, and no art. Positions are in
/// pixels, relative to the origin that the last `SetView` or `SetTarget` call set.
namespace plumbline {

inline constexpr int frame_width = 320, frame_height = 240;

enum class Background : std::uint8_t {
#define PLUMBLINE_BACKGROUND(name) name,
#include "plumbline/backgrounds.def"
#undef PLUMBLINE_BACKGROUND
};
inline constexpr auto background_names = std::to_array<std::string_view>({
#define PLUMBLINE_BACKGROUND(name) #name,
#include "plumbline/backgrounds.def"
#undef PLUMBLINE_BACKGROUND
});

/// The images that the game draws into. The Draw stage draws the room into `scene`. The next step adds the
/// darkness and the status bar, and copies the result to `window`.
enum class Surface : std::uint8_t { window, pause, scene, darkness };
inline constexpr std::array<std::string_view, 4> surface_names{"window", "pause", "scene", "darkness"};

/// The game's monospaced fonts, of 16 and 8 pixels.
enum class Font : std::uint8_t { large, small };
inline constexpr std::array<std::string_view, 2> font_names{"large", "small"};

/// How a source pixel S combines with a destination pixel D. Each formula also applies to the alpha channel.
enum class BlendMode : std::uint8_t {
    normal,      ///< S * alpha + D * (1 - alpha)
    replace,     ///< S
    multiply,    ///< S * D
    add_square,  ///< S * S + D. With black, it makes a surface opaque and keeps its colours.
};
inline constexpr std::array<std::string_view, 4> blend_mode_names{"normal", "replace", "multiply",
                                                                  "add_square"};

/// GameMaker's colour format, 0xBBGGRR.
using Color = std::uint32_t;
inline constexpr Color color_black = 0, color_white = 0xFFFFFF;

/// Directs later calls to `surface`, with the origin at its top-left corner.
struct SetTarget {
    Surface surface{};

    bool operator==(const SetTarget&) const = default;
};

/// Makes (`x`, `y`) the top-left corner of the target.
struct SetView {
    int x = 0, y = 0;

    bool operator==(const SetView&) const = default;
};

struct SetBlendMode {
    BlendMode mode{};

    bool operator==(const SetBlendMode&) const = default;
};

/// Fills the target with an opaque colour.
struct ClearTarget {
    Color color = color_black;

    bool operator==(const ClearTarget&) const = default;
};

/// Draws a background at (0, 0).
struct DrawBackground {
    Background background{};
    bool is_tiled = true;  ///< Repeats it in both directions.

    bool operator==(const DrawBackground&) const = default;
};

/// Draws the rectangle `left`, `top`, `width`, `height` of a background at (`x`, `y`).
struct DrawTile {
    Background background{};
    int left = 0, top = 0, width = 0, height = 0;
    int x = 0, y = 0;

    bool operator==(const DrawTile&) const = default;
};

/// Draws a sprite with its origin at (`x`, `y`).
struct DrawSprite {
    Sprite sprite{};
    int frame = 0;  ///< From 0 to the sprite's last frame.
    double x = 0, y = 0;
    double x_scale = 1, y_scale = 1;
    double angle = 0;           ///< In degrees, anticlockwise.
    Color color = color_white;  ///< Multiplies the sprite's colours.
    double alpha = 1;
    /// The object whose instance draws the sprite. It selects the colour of a hit shape, and is not compared.
    Object object{};

    bool operator==(const DrawSprite& other) const {
        return sprite == other.sprite && frame == other.frame && x == other.x && y == other.y &&
               x_scale == other.x_scale && y_scale == other.y_scale && angle == other.angle &&
               color == other.color && alpha == other.alpha;
    }
};

/// Fills a rectangle that includes all four edges.
struct DrawRectangle {
    double left = 0, top = 0, right = 0, bottom = 0;
    Color color = color_black;
    double alpha = 1;

    bool operator==(const DrawRectangle&) const = default;
};

/// Fills a regular polygon of 24 sides.
struct DrawCircle {
    double x = 0, y = 0, radius = 0;
    Color color = color_black;
    double alpha = 1;

    bool operator==(const DrawCircle&) const = default;
};

/// Draws text with its top-left corner at (`x`, `y`). A `#` starts a line.
struct DrawText {
    Font font{};
    double x = 0, y = 0;
    Text text;
    Color color = color_white;
    double alpha = 1;

    bool operator==(const DrawText&) const = default;
};

/// Draws `surface` over the whole target.
struct DrawSurface {
    Surface surface{};

    bool operator==(const DrawSurface&) const = default;
};

using DrawCall = std::variant<SetTarget, SetView, SetBlendMode, ClearTarget, DrawBackground, DrawTile,
                              DrawSprite, DrawRectangle, DrawCircle, DrawText, DrawSurface>;
using DrawCalls = std::vector<DrawCall>;

/// The part of a room that `World::draw_state` draws.
enum class DrawExtent : std::uint8_t {
    view,        ///< The game's view, with the darkness, the status bar and the messages.
    whole_room,  ///< Every tile and every visible instance, active or not, and nothing over them.
};

/// In pixels.
struct FrameSize {
    int width = frame_width, height = frame_height;
};

}  // namespace plumbline
