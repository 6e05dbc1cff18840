// Kali's altar, and the Kali head behind it.
#include "rules/terrain/altar.hpp"

#include <array>

#include "core/body.hpp"
#include "rules/object_types.hpp"
#include "rules/shops/kali.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct Altar : BuiltBlock {
    bool triggers_punishment = true;

    Sleep on_step(Game& game) { return destroy_if_unsupported(game, 20, 4); }

    /// Destroys every altar. Quirk: that includes this instance, which therefore creates its rubble twice.
    void on_destroy(Game& game) const {
        BuiltBlock::on_destroy(game);
        if (!triggers_punishment) return;
        punish_altar_destruction(game);
        game.for_each_instance(oSacAltarLeft, [&](Instance& altar) {
            instance_cast<Altar>(altar).triggers_punishment = false;
            game.destroy_instance(altar);
        });
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<BuiltBlock>(this), triggers_punishment);
    }
};

struct KaliHead : ExtendedInstance {
    using SpiderAlarm = Alarm<0>;

    void on_create(Game& game) {
        game.set_sprite(*this, game.random.pick_element(std::array{sKaliHead1, sKaliHead2, sKaliHead3}));
    }

    void on_alarm(Game& game, SpiderAlarm) {
        game.set_sprite(*this, sGTHHole);
        for (int i = 0; i < 6; ++i) {
            auto& spider = game.create_instance<MovingInstance>(oSpider, x, y);
            spider.x_vel = game.random.next_difference(0, 3);
            spider.y_vel = -game.random.next_int(1, 3);
        }
    }
};

}  // namespace

void trigger_kali_heads(Game& game) {
    game.for_each_indexed(get_family(oKaliHead), [&](Instance& head) {
        game.set_alarm(instance_cast<KaliHead>(head), KaliHead::SpiderAlarm{}, 1);
    });
}

const EventTable event_tables::altar = make_event_table<Altar>();
const EventTable event_tables::kali_head = make_event_table<KaliHead>();

}  // namespace plumbline::engine
