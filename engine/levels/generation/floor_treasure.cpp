// `scrTreasureGen`. Offsets are from the center of the top edge of the block.
#include "levels/generation/floor_treasure.hpp"

#include <algorithm>

#include "levels/generation/population.hpp"
#include "levels/neighbour_query.hpp"
#include "rules/items/loot.hpp"

namespace plumbline::engine {
namespace {

class FloorTreasurePlacer {
public:
    FloorTreasurePlacer(GenerationContext& context, const Instance& block)
        : context_(context), game_(context.game), block_(block), level_(context.game.level.number) {}

    void place_treasure() {
        if (is_in_exclusion_zone() || is_occupied()) return;
        // `oGoldBars` is the only treasure wide enough to overlap the point that the game tests.
        if (game_.has_instance_at(oGoldBars, block_.x, block_.y - 1)) return place_on_open_floor();
        if (roll_chances({{oRock, 100, 0, -4}, {oJar, 40, 0, -6}})) return;

        const NeighbourQuery neighbours{game_, block_};
        const bool left = neighbours.has_at(oSolid, -1, -1);
        const bool right = neighbours.has_at(oSolid, 1, -1);
        if (neighbours.has_at(oSolid, 0, -2) && (left || right)) return place_in_alcove();
        if (left && right) return place_between_walls();
        place_on_open_floor();
    }

private:
    static constexpr SpawnChance make_gold_bar_chance(int odds) { return {oGoldBar, odds, 0, -4}; }
    static constexpr SpawnChance make_gold_bars_chance(int odds) { return {oGoldBars, odds, 0, -8}; }
    /// Quirk: the game's web odds for the area near a giant spider apply everywhere.
    SpawnChance make_web_chance(int odds) const {
        return SpawnChance{oWeb, odds, -8, -cell_size}.allow_if(game_.level.get_area() != Area::ice_caves);
    }

    void place_in_alcove() {
        if (roll_chances({make_web_chance(5)})) return;
        if (context_.unique_features.udjat_eye && !context_.has_locked_chest) return roll_for_locked_chest();
        if (roll_chances({{oCrate, 10, 0, -8}, {oChest, 15, 0, -8}}) || roll_for_damsel()) return;
        if (roll_for_bones(40 - 2 * level_) ||
            roll_chances({make_gold_bar_chance(3), make_gold_bars_chance(6)}))
            return;
        roll_for_gem(6, 8, 10);
    }

    void place_between_walls() {
        if (roll_chances({make_web_chance(10), make_gold_bar_chance(4), make_gold_bars_chance(8)}) ||
            roll_for_bones(80 - level_))
            return;
        roll_for_gem(8, 9, 10);
    }

    void place_on_open_floor() {
        if (!roll_chances({make_gold_bar_chance(40), make_gold_bars_chance(50)}))
            roll_for_bones(140 - 2 * level_);
    }

    bool roll_chances(std::initializer_list<SpawnChance> chances) {
        return spawn_first_success(game_, block_.x + 8, block_.y, chances) != nullptr;
    }

    void roll_for_gem(int emerald_odds, int sapphire_odds, int ruby_odds) {
        roll_chances({{oEmeraldBig, emerald_odds, 0, -4},
                      {oSapphireBig, sapphire_odds, 0, -4},
                      {oRubyBig, ruby_odds, 0, -4}});
    }

    void roll_for_locked_chest() {
        context_.has_locked_chest = roll_with_rising_chance(game_.random, context_.locked_chest_odds);
        if (context_.has_locked_chest) game_.create_instance(oLockedChest, block_.x + 8, block_.y - 8);
    }

    bool roll_for_damsel() {
        const Real x = block_.x + 8;
        const Real y = block_.y - 8;
        if (!game_.random.roll_one_in(8) || context_.has_damsel || game_.has_instance_at(oWater, x, y))
            return false;
        create_free_item(game_, oDamsel, x, y);
        context_.has_damsel = true;
        return true;
    }

    bool roll_for_bones(int odds) {
        if (game_.random.next_int(1, odds) > (game_.level.graveyard ? 11 : 1)) return false;
        if (roll_chances({{oFakeBones, 8, -8, -cell_size}})) return true;
        game_.create_instance(oBones, block_.x, block_.y - cell_size);
        game_.create_instance(oSkull, block_.x + 12, block_.y - 4);
        return true;
    }

    bool is_in_exclusion_zone() const {
        return std::ranges::any_of(context_.exclusion_zones, [&](const ExclusionZone& zone) {
            const Instance& center = *zone.instance;
            return abs(center.x - block_.x) < 2 * zone.radius &&
                   compute_box_distance(block_, center) < zone.radius;
        });
    }

    bool is_occupied() const {
        return game_.has_instance_at(oSpikes, block_.x, block_.y - 8) ||
               game_.has_instance_at(oChest, block_.x, block_.y - 8);
    }

    GenerationContext& context_;
    Game& game_;
    const Instance& block_;
    int level_;
};

}  // namespace

void roll_floor_treasure(GenerationContext& context, const Instance& block) {
    if (block.is_a(oSacAltarLeft) || !is_floor(context.game, block)) return;
    FloorTreasurePlacer{context, block}.place_treasure();
}

}  // namespace plumbline::engine
