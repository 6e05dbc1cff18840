#include "levels/scenery.hpp"

#include <array>

#include "core/body.hpp"

namespace plumbline::engine {
namespace {

/// Rolls for each of two rare images in turn.
std::optional<TileImage> roll_rare_fringe(Random& random, int odds, Background background, int first_column) {
    if (random.roll_one_in(odds)) return TileImage{background}.select_cell(first_column);
    if (random.roll_one_in(odds)) return TileImage{background}.select_cell(first_column + 1);
    return std::nullopt;
}

bool roll_two_in_three(Random& random) { return random.next_int(1, 3) < 3; }

Background roll_wall_detail_background(Game& game) {
    constexpr std::array area_backgrounds{std::pair{Area::jungle, Background::bgExtrasLush},
                                          std::pair{Area::ice_caves, Background::bgExtrasIce},
                                          std::pair{Area::temple, Background::bgExtrasTemple}};
    for (const auto& [area, background] : area_backgrounds) {
        if (roll_two_in_three(game.random) && game.level.get_area() == area) return background;
    }
    return Background::bgExtras;
}

}  // namespace

std::optional<TileImage> roll_top_fringe(Random& random, Object rock) {
    if (rock == oTemple) return roll_rare_fringe(random, 4, Background::bgCaveTop4, 0);
    const TileImage image{rock == oLush    ? Background::bgCaveTop2
                          : rock == oBrick ? Background::bgCaveTop
                                           : Background::bgCaveTop3};
    if (rock == oLush && random.roll_one_in(8)) return image.select_cell(2);
    return image.select_cell(roll_two_in_three(random) ? 0 : 1);
}

std::optional<TileImage> roll_bottom_fringe(Random& random) {
    return roll_rare_fringe(random, 12, Background::bgCaveTop2, 3);
}

void roll_landmark(Game& game, const Instance& block, Background background) {
    if (game.random.roll_one_in(100) && !game.has_solid_at(block.x, block.y - cell_size))
        game.tiles.add_tile({background, 16, 48}, block.x, block.y - 2 * cell_size, landmark_depth);
}

void add_wall_details(Game& game) {
    constexpr int detail_count = 20, last_column = 42, last_row = 33;
    for (int i = 0; i < detail_count; ++i) {
        const TileImage sheet{roll_wall_detail_background(game), 32, 32};
        const TileImage image = sheet.select_cell(game.random.next_int(0, 1));
        const int x = cell_size * game.random.next_int(1, last_column);
        game.tiles.add_tile(image, x, cell_size * game.random.next_int(1, last_row), wall_detail_depth);
    }
}

void add_room_tiles(Game& game) {
    struct RoomTile {
        RoomId room;
        TileImage image;
        int x, y;
    };
    constexpr TileImage door_outline{Background::bgTitle}, emblem{Background::bgSky, 32, 32};
    static constexpr auto room_tiles = std::to_array<RoomTile>({
        {rTitle, door_outline.select_cell(4), 32, 128},
        {rHighscores, door_outline.select_cell(1), 32, 48},
        {rHighscores, door_outline.select_cell(2), 64, 80},
        {rHighscores, door_outline.select_cell(3), 32, 112},
        {rHighscores, door_outline.select_cell(4), 64, 144},
        {rSun, emblem.select_cell(0), 144, 48},
        {rMoon, emblem.select_cell(1), 48, 48},
        {rStars, emblem.select_cell(2), 144, 64},
        {rTutorial, {Background::bgHmm, 32, 32}, 16, 96},
    });
    for (const auto& [room, image, x, y] : room_tiles) {
        if (room == game.room) game.tiles.add_tile(image, x, y, compress_depth(1'000'000));
    }
}

}  // namespace plumbline::engine
