// Terrain that is not solid: spikes, lights, and the doors to the Black Market and the City of Gold.
#include "core/body.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"

namespace plumbline::engine {
namespace {

struct Spikes : Instance {
    static constexpr bool always_indexed = true;  // Every explosion iterates over all spikes.
};

struct LightSource : Instance {
    static constexpr bool animated = true;

    void on_create(Game& /*game*/) { frame_speed = 0.5_gm; }
};

struct MarketDoor : Instance {
    static constexpr bool always_indexed = true;  // The Udjat eye measures its distance in every step.
};

/// On collision with a held sceptre, if the player has the crown, consumes the sceptre and opens.
struct GoldDoor : Instance {
    static constexpr ObjectSet collision_targets = get_family(oSceptre);

    void on_collision(Game& game, Instance& other) {
        auto& sceptre = instance_cast<CarriableBody>(other);
        if (!sceptre.held) return;
        if (!game.run.equipment.crown) {
            game.program.message = make_message(texts::gold_door_without_crown, 100);
            return;
        }
        game.get_player().item_slot.release_and_clear(sceptre);
        game.destroy_instance(sceptre);
        game.create_instance(oXGold, x, y);
        game.destroy_instance(*this);
    }
};

}  // namespace

const EventTable event_tables::spikes = make_event_table<Spikes>();
const EventTable event_tables::light_source = make_event_table<LightSource>();
const EventTable event_tables::market_door = make_event_table<MarketDoor>();
const EventTable event_tables::gold_door = make_event_table<GoldDoor>();

}  // namespace plumbline::engine
