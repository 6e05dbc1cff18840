#include "rules/terrain/solid.hpp"

#include <array>

#include "core/body.hpp"
#include "rules/effects/particles.hpp"
#include "rules/shops/shop.hpp"

namespace plumbline::engine {
namespace {

void drop_lamp(Game& game, const Instance& ceiling, Object lamp, Object dropped_item) {
    if (!game.has_instance_at(lamp, ceiling.x + 8, ceiling.y + 18)) return;
    if (Instance* found = game.find_first_touching(lamp, ceiling, ceiling.x + 8, ceiling.y + cell_size)) {
        game.create_instance(dropped_item, found->x + 8, found->y + 12);
        game.destroy_instance(*found);
    }
}

void create_gold_piece(Game& game, const Instance& block, Object gold) {
    auto& piece = instance_cast<MovingInstance>(create_near_block(game, block, gold, 4));
    piece.x_vel = game.random.next_difference(0, 3);
    piece.y_vel = game.random.next_int(2, 4);
}

}  // namespace

Instance& create_near_block(Game& game, const Instance& block, Object object, int max_offset) {
    return create_near_point(game, object, block.x + 8, block.y + 8, max_offset);
}

void destroy_unsupported_spikes(Game& game) {
    game.for_each_indexed(get_family(oSpikes), [&](Instance& spikes) {
        if (!game.has_solid_at(spikes.x, spikes.y + cell_size)) game.destroy_instance(spikes);
    });
}

void Solid::on_destroy(Game& game) {
    if (is_shop_wall) anger_all_shopkeepers(game, Offence::vandalism);
    // Quirk: the query is offset 8 pixels to the right, so it can destroy the instance on the adjacent block
    // instead.
    for (const Object supported_object : {oSpikes, oTikiTorch, oGrave}) {
        if (!game.has_instance_at(supported_object, x + 8, y - 1)) continue;
        if (Instance* found = game.find_first_touching(supported_object, *this, x + 8, y - 1))
            game.destroy_instance(*found);
    }
    drop_lamp(game, *this, oLampRed, oLampRedItem);
    drop_lamp(game, *this, oLamp, oLampItem);
    game.run.drain_state.check_pending = true;
}

// Quirk: a door suppresses rubble for the room change, and only level generation and the load menu restore
// it.
bool Solid::leaves_rubble(const Game& game) const {
    return !leaves_no_rubble && (object == oBlock || (is_level_room(game.room) && game.room != rTutorial));
}

void Solid::create_rubble(Game& game, RubbleSprites rubble_sprites) const {
    if (!leaves_rubble(game)) return;
    create_near_block(game, *this, oRubble).switch_sprite(rubble_sprites.large);
    create_near_block(game, *this, oRubbleSmall).switch_sprite(rubble_sprites.small);
    create_near_block(game, *this, oRubbleSmall).switch_sprite(rubble_sprites.small);
}

// Quirk: because of a sign error in the game, both RNG calls of each pair add a non-negative offset.
void Solid::create_dark_rubble(Game& game) const {
    const auto add_random_offset = [&](Real centre) {
        const Real offset_centre = centre + game.random.next_int(0, 8);
        return offset_centre - game.random.next_int(-8, 0);
    };
    for (const Object piece : {oRubbleDark, oRubbleDarkSmall, oRubbleDarkSmall}) {
        const Real piece_x = add_random_offset(x + 8);
        game.create_instance(piece, piece_x, add_random_offset(y + 8));
    }
}

void Solid::drop_gold(Game& game, bool with_nugget) const {
    for (int chunk = 0; chunk < 3; ++chunk) create_gold_piece(game, *this, oGoldChunk);
    if (with_nugget) create_gold_piece(game, *this, oGoldNugget);
}

void Solid::create_stone_rubble(Game& game) const {
    if (!leaves_rubble(game)) return;
    game.run.generator_state.city_of_gold ? drop_gold(game, true) : create_rubble(game, green_rubble);
}

void Solid::drop_embedded_gems(Game& game, int count) const {
    constexpr std::array gems{oNone, oRubyBig, oDiamond, oSapphireBig, oEmeraldBig};
    if (embedded_gem == EmbeddedGem::none) return;
    while (count-- > 0) game.create_instance(gems[static_cast<std::size_t>(embedded_gem)], x + 8, y + 8);
}

}  // namespace plumbline::engine
