// Constructed blocks with little behaviour besides destruction: stone blocks, shop floors, signs, graves and
// the alien ship.
#include <array>

#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

/// oBlock and oXocBlock. In the City of Gold's statue, a block with an embedded gem drops two gems.
struct StoneBlock : Solid {
    void on_create(Game& game) {
        if (game.run.generator_state.city_of_gold) game.set_sprite(*this, sGoldBlock);
    }

    void on_destroy(Game& game) const {
        create_stone_rubble(game);
        drop_embedded_gems(game, 2);
        if (object == oXocBlock) game.tiles.remove_tile(statue_face_depth, x, y);
    }
};

struct SmoothBrick : Solid {
    void on_destroy(Game& game) {
        Solid::on_destroy(game);
        create_rubble(game, tan_rubble);
    }
};

struct Grave : BuiltBlock {
    void on_create(Game& game) {
        game.set_sprite(*this,
                        game.random.pick_element(std::array{sGrave2, sGrave3, sGrave4, sGrave5, sGrave6}));
    }

    Sleep on_step(Game& game) { return destroy_if_unsupported(game, 20, 4); }
};

struct AlienShipBlock : Solid {
    void on_destroy(Game& game) {
        Solid::on_destroy(game);
        create_dark_rubble(game);
    }
};

}  // namespace

// The generator builds a dice house's window from a plain oSolid, and assigns it a sprite.
const EventTable event_tables::plain_solid = make_event_table<Solid>(Support::family);
const EventTable event_tables::built_block = make_event_table<BuiltBlock>();
const EventTable event_tables::stone_block = make_event_table<StoneBlock>();
const EventTable event_tables::smooth_brick = make_event_table<SmoothBrick>();
const EventTable event_tables::grave = make_event_table<Grave>();
const EventTable event_tables::alien_ship_block = make_event_table<AlienShipBlock>();

}  // namespace plumbline::engine
