// The scenery that several screens share.
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct DesertBlock : Solid {
    void on_create(Game& game) {
        if (game.room == rIntro) game.set_sprite(*this, object == oDesert ? sDesertNight : sDesertNight2);
    }
};

struct DesertSurface : Instance {
    void on_create(Game& game) {
        if (game.room == rIntro) game.set_sprite(*this, sDesertTopNight);
    }
};

}  // namespace

const EventTable event_tables::screen_solid = make_event_table<Solid>();
const EventTable event_tables::desert_block = make_event_table<DesertBlock>();
const EventTable event_tables::desert_surface = make_event_table<DesertSurface>();

}  // namespace plumbline::engine
