#include "rules/effects/lighting.hpp"

#include <array>

#include "rules/items/flare.hpp"

namespace plumbline::engine {
namespace {

/// An object that brightens the player's own light.
struct NearbyLight {
    Object family;
    int added_distance;  ///< In pixels. A weak light counts as more distant.
};
constexpr auto nearby_lights = std::to_array<NearbyLight>({{oLava, 0},
                                                           {oLamp, 0},
                                                           {oLampItem, 0},
                                                           {oFlareCrate, 0},
                                                           {oTikiTorch, 48},
                                                           {oArrowTrapLeftLit, 48},
                                                           {oArrowTrapRightLit, 48},
                                                           {oSpearTrapLit, 48},
                                                           {oSmashTrapLit, 48},
                                                           {oShotgunBlastLeft, 0},
                                                           {oShotgunBlastRight, 0}});

/// An object that has its own circle of light.
struct LightCircle {
    Object family;
    int offset_x, offset_y, radius;
};
constexpr auto light_circles = std::to_array<LightCircle>({{oFlare, 0, 0, 96},
                                                           {oFlareCrate, 0, 0, 96},
                                                           {oLamp, 8, 8, 96},
                                                           {oLampItem, 0, -4, 96},
                                                           {oArrowTrapLeftLit, 8, 8, 32},
                                                           {oArrowTrapRightLit, 8, 8, 32},
                                                           {oTikiTorch, 8, 8, 32},
                                                           {oFireFrog, 8, 8, 32},
                                                           {oSpearTrapLit, 8, 8, 32},
                                                           {oSmashTrapLit, 8, 8, 32},
                                                           {oExplosion, 0, 0, 96},
                                                           {oLava, 8, 8, 32},
                                                           {oScarab, 8, 8, 16},
                                                           {oGhost, 16, 16, 64}});

/// Every light has one colour, which is bluer in deeper darkness, and red near a kissing parlour's lamp.
Color get_light_color(const Game& game, const Instance& player) {
    constexpr int red_lamp_range = 96;
    const Real brightness = 255 - 255 * game.lighting.darkness;
    Color color = make_color(brightness, brightness, 255);
    for (const Object family : {oLampRed, oLampRedItem}) {
        Real distance = red_lamp_range + 1;
        game.for_each_indexed(get_family(family), [&](const Instance& lamp) {
            distance = clamp_to_max(distance, compute_box_distance(player, lamp));
        });
        const Real green_and_blue = 120 - (red_lamp_range - distance);
        if (distance <= red_lamp_range) color = make_color(255 - distance, green_and_blue, green_and_blue);
    }
    return color;
}

}  // namespace

void measure_light_distance(Game& game, const Instance& player) {
    constexpr int brightest_frame = 3, pixels_per_frame = 16;
    Real& distance = game.lighting.light_distance;
    distance = Lighting{}.light_distance;
    if (const Instance* explosion = game.find_nearest(oExplosion, player.x, player.y)) {
        const Real age = explosion->frame;
        distance = compute_box_distance(player, *explosion) +
                   (age <= brightest_frame ? -age : age - brightest_frame) * pixels_per_frame;
    }
    for (const auto& [family, added_distance] : nearby_lights) {
        if (const Instance* light = game.find_nearest(family, player.x, player.y))
            distance = clamp_to_max(distance, compute_box_distance(player, *light) + added_distance);
    }
}

void update_darkness(Game& game) {
    constexpr int darkest_distance = 160;
    const Instance& player = game.get_player<Instance>();
    Real distance = darkest_distance;
    if (game.run.equipment.crown) {
        distance = 0;
    } else if (const Instance* flare = game.find_nearest(oFlare, player.x, player.y)) {
        distance = instance_cast<Flare>(*flare).distance_to_player;
    }
    distance = clamp_to_max(distance, game.lighting.light_distance);
    game.lighting.darkness = clamp_to_max(distance / darkest_distance, 0.9_gm);
}

void draw_darkness(const Game& game, Canvas& canvas) {
    const Instance& player = game.get_player<Instance>();
    const Color color = get_light_color(game, player);
    const auto draw_light = [&](Real x, Real y, Real radius) {
        canvas.add_call(DrawCircle{(x - game.view.x).to_double(), (y - game.view.y).to_double(),
                                   radius.to_double(), color});
    };
    canvas.add_call(SetTarget{Surface::darkness});
    canvas.fill_frame(1);
    draw_light(player.x, player.y, 96 - 64 * game.lighting.darkness);
    for (const auto& [family, offset_x, offset_y, radius] : light_circles) {
        for (const Instance* light : game.list_instances(family))
            draw_light(light->x + offset_x, light->y + offset_y, radius);
    }
    canvas.add_call(SetTarget{Surface::scene});
    canvas.draw_surface(Surface::darkness, BlendMode::multiply);
}

}  // namespace plumbline::engine
