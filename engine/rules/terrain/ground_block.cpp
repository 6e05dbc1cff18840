// The ground blocks of each area, and their buried loot.
#include "rules/items/loot.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct GroundProperties {
    Sprite small_gold_sprite, large_gold_sprite;
    int sapphire_odds;  ///< The N of a 1-in-N chance. An emerald uses N + 20, and a ruby N + 40.
    RubbleSprites rubble_sprites;
};

constexpr GroundProperties get_ground_properties(Object object) {
    if (object == oBrick) return {sBrickGold, sBrickGoldBig, 100, brown_rubble};
    if (object == oLush) return {sLushGold, sLushGoldBig, 80, green_rubble};
    if (object == oDark) return {sDarkGold, sDarkGoldBig, 40, {}};
    return {sTempleGold, sTempleGoldBig, 60, green_rubble};
}

struct GroundBlock : Solid {
    void on_create(Game& game) {
        if (game.is_restoring) return;
        const GroundProperties properties = get_ground_properties(object);
        if (object == oBrick && game.random.roll_one_in(10)) game.set_sprite(*this, sBrick2);
        const int percentile = game.random.next_int(1, 100);
        if (game.room == rIntro) return;
        if (is_gold(game)) {
            game.set_sprite(*this, sGTemple);
        } else if (percentile < 30) {
            game.set_sprite(*this,
                            percentile < 20 ? properties.small_gold_sprite : properties.large_gold_sprite);
        } else if (is_level_room(game.room) && x > 1 && x < game.width - cell_size && y > 1 &&
                   y < game.height - cell_size) {
            create_buried_loot(game, properties.sapphire_odds);
        }
    }

    void on_destroy(Game& game) {
        Solid::on_destroy(game);
        if (!leaves_rubble(game)) return;
        const GroundProperties properties = get_ground_properties(object);
        object == oDark ? create_dark_rubble(game) : create_rubble(game, properties.rubble_sprites);
        if (sprite == properties.small_gold_sprite) {
            drop_gold(game, false);
        } else if (sprite == properties.large_gold_sprite || is_gold(game)) {
            drop_gold(game, true);
        }
        drop_embedded_gems(game, 1);
    }

private:
    bool is_gold(const Game& game) const {
        return object == oTemple && game.run.generator_state.city_of_gold;
    }

    void create_buried_loot(Game& game, int odds) const {
        for (const Object gem : {oSapphireBig, oEmeraldBig, oRubyBig}) {
            if (game.random.roll_one_in(odds)) {
                game.create_instance(gem, x + 8, y + 8);
                return;
            }
            odds += 20;
        }
        if (game.random.roll_one_in(1200)) create_buried_item(game, x + 8, y + 8);
    }
};

struct HardBlock : Solid {
    void on_create(Game& /*game*/) { unbreakable = true; }
};

}  // namespace

const EventTable event_tables::ground_block = make_event_table<GroundBlock>();
const EventTable event_tables::hard_block = make_event_table<HardBlock>();

}  // namespace plumbline::engine
