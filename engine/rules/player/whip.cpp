#include "rules/player/whip.hpp"

#include "rules/items/weapon.hpp"
#include "rules/object_types.hpp"
#include "rules/player/player.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

/// The hitbox object of one half of a swing, and its sprite for each facing of the player.
struct SwingPhase {
    Object object;
    Sprite left_sprite, right_sprite;
};

struct SwingDefinition {
    SwingPhase backward, forward;
    Object backswing_blocker;  ///< No backswing is created while an instance of this object exists.
};

constexpr SwingDefinition whip_swing{
    {oWhipPre, sWhipPreL, sWhipPreR}, {oWhip, sWhipLeft, sWhipRight}, oWhipPre};
constexpr SwingDefinition machete_swing{
    {oMachetePre, sMachetePreL, sMachetePreR}, {oSlash, sSlashLeft, sSlashRight}, oMachetePre};
// Quirk: the mattock tests for the machete's backswing, so it creates a new backswing in every step.
constexpr SwingDefinition mattock_swing{
    {oMattockPre, sMattockPreL, sMattockPreR}, {oMattockHit, sMattockHitL, sMattockHitR}, oMachetePre};

constexpr SwingDefinition tunnel_man_swing{mattock_swing.backward, mattock_swing.forward, oMattockPre};

const SwingDefinition* find_swing_definition(const Game& game, const Player& player) {
    const CarriableBody* held = player.item_slot.get_held_or_null(game);
    if (held == nullptr) return player.is_tunnel_man() ? &tunnel_man_swing : &whip_swing;
    const UseAction action = get_item_traits(held->object).use_action;
    return action == UseAction::slash ? &machete_swing : action == UseAction::dig ? &mattock_swing : nullptr;
}

/// The hitbox stays one cell to the side of the player.
struct Whip : ExtendedInstance {
    Side side = Side::right;

    void on_step(Game& game) {
        if (!game.has_player()) return game.destroy_instance(*this);
        x = game.get_player().x + cell_size * sign(side);
        y = game.get_player().y;
    }

    void serialize(BinarySerializer& serializer) { serializer(get_base<ExtendedInstance>(this), side); }
};

/// The hitbox behind the player.
struct Backswing : Whip {
    using ExpiryAlarm = Alarm<0>;

    void on_create(Game& game) {
        side = Side::left;
        game.set_alarm(*this, ExpiryAlarm{}, 3);
    }
    void on_alarm(Game& game, ExpiryAlarm) { game.destroy_instance(*this); }
};

struct Slash : Whip {
    void on_animation_end(Game& game) { game.destroy_instance(*this); }
};

/// Destroys the block in front of the player, or else the block below that position.
struct MattockHit : Whip {
    void on_create(Game& /*game*/) { frame_speed = 0.5_gm; }

    void on_animation_end(Game& game) {
        const bool is_room_protected = game.room == rTitle || game.room == rHighscores;
        if (Solid* block = find_hit_block(game);
            block != nullptr && !block->unbreakable && !is_room_protected) {
            for (const int rows : {-1, 1}) remove_fringe(game, *block, rows);
            game.destroy_instance(*block);
            destroy_unsupported_spikes(game);
            if (game.random.roll_one_in(20) && !game.get_player().is_tunnel_man()) break_mattock(game);
        }
        game.destroy_instance(*this);
    }

private:
    Solid* find_hit_block(Game& game) const {
        const Real probe_y = game.has_solid_at(x, y) ? y : y + 9;
        if (!game.has_solid_at(x, probe_y)) return nullptr;
        Instance* block = game.find_first_touching(oSolid, *this, x, probe_y);
        if (block == nullptr)
            throw_original_error(
                "the mattock hits a point inside an oSolid, but does not collide with its shape");
        return instance_cast<Solid>(block);
    }

    void break_mattock(Game& game) const {
        game.get_player().item_slot.clear();
        game.run.carried_object = oNone;
        game.create_instance<Item>(oMattockHead, x, y).y_vel = -2;
        game.for_each_indexed(get_family(oMattock), [&](Instance& mattock) {
            // Quirk: a mattock that was knocked away during a swing stays invisible, so it is destroyed too.
            if (!instance_cast<Item>(mattock).visible) game.destroy_instance(mattock);
        });
    }
};

void create_swing_hitbox(Game& game, const Player& player, SwingPhase phase, Side side) {
    auto& whip = game.create_instance<Whip>(phase.object, player.x + cell_size * sign(side), player.y);
    whip.side = side;
    whip.switch_sprite(player.facing == Side::left ? phase.left_sprite : phase.right_sprite);
}

}  // namespace

void update_swing(Game& game, const Player& player) {
    const SwingDefinition* definition = find_swing_definition(game, player);
    if (definition == nullptr) return;
    if (player.frame > 4 && game.count_instances(oWhip) == 0)
        create_swing_hitbox(game, player, definition->forward, player.facing);
    if (player.frame < 2 && game.count_instances(definition->backswing_blocker) == 0)
        create_swing_hitbox(game, player, definition->backward, get_opposite_side(player.facing));
}

const EventTable event_tables::whip = make_event_table<Whip>();
const EventTable event_tables::backswing = make_event_table<Backswing>();
const EventTable event_tables::slash = make_event_table<Slash>();
const EventTable event_tables::mattock_hit = make_event_table<MattockHit>();

}  // namespace plumbline::engine
