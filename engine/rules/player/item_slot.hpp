#pragma once

#include "rules/items/traits.hpp"
#include "rules/player/bow_state.hpp"

namespace plumbline::engine {

struct ThrownRope;

/// The object that the player holds, the stored item, and the operations on both.
class ItemSlot {
public:
    BowState bow;

    // ---- item_slot.cpp: pickup and release

    bool empty() const { return !held_; }
    Object get_stored_object() const { return stored_object_; }
    /// Returns null if the slot is empty.
    CarriableBody* get_held_or_null(Game& game) const { return empty() ? nullptr : &get_held(game); }
    const CarriableBody* get_held_or_null(const Game& game) const {
        return empty() ? nullptr : &get_held(game);
    }
    /// Returns null if the slot is empty or the held instance no longer exists. The original fails when it
    /// reads such an instance.
    auto* find_held(std::derived_from<Game> auto& game) const {
        return holds_all_rocks_ ? game.find_first(oRock) : game.find_instance(held_);
    }
    bool is_holding(const Game& game, Object family) const { return !empty() && get_held(game).is_a(family); }

    /// Picks up the item or enemy at the player's feet.
    void pick_up_nearest(Game& game);
    /// Creates and holds an instance of `object_type` if that type is storable, and otherwise clears the
    /// slot.
    void equip_stored_item(Game& game, Object object_type);
    void catch_rock(Game& game, const Instance& rock);
    /// Completes a purchase or theft: equipment and supplies go to the inventory, and any other item loses
    /// its price.
    void acquire_held_item(Game& game);
    /// Handles the item button, which cycles from the held item to a bomb, to a rope, and back.
    void cycle_item(Game& game);

    /// Clears the held handle, but keeps the item that was stored for a switch to a bomb or a rope.
    void clear_held_handle();
    /// Clears the held handle and the stored item.
    void clear();
    void release_and_clear(CarriableBody& portable);
    /// Releases the held object with velocity (dx, dy). If it was a bomb or a rope from the inventory, equips
    /// the stored item.
    void drop_item(Game& game, Real dx, Real dy);
    /// Like `drop_item`, but first moves a held idol 8 pixels up.
    void drop_with_idol_offset(Game& game, Real dx, Real dy);
    void drop_at_player_velocity(Game& game);
    /// Releases the held object with velocity (dx, dy), and does not equip the stored item.
    void release_with_velocity(Game& game, Real dx, Real dy);
    /// Releases the held object with its velocity unchanged, and does not equip the stored item.
    void release_held(Game& game);
    /// Drops the held object after `on_edge` has been true for 30 steps (one second).
    void update_edge_timer(Game& game, bool on_edge);
    /// Drops the held object of a player who was already stunned or dead at the start of the step.
    void drop_while_incapacitated(Game& game);
    /// Drops the held object of a player who was stunned or killed during this step.
    void drop_on_knockdown(Game& game);
    void set_held_depth(Game& game, int depth) const;

    // ---- throwing.cpp and weapons.cpp: the attack button

    void use_item(Game& game);
    void end_swing(Game& game) const;
    void start_reload(int steps) { reload_timer_ = steps; }
    void decrement_reload_timer() { reload_timer_ -= static_cast<int>(reload_timer_ > 0); }

    // ---- doors.cpp

    /// Stores the held item for the next level if it can carry over, and otherwise releases it.
    void store_for_next_level(Game& game);

    void serialize(BinarySerializer& serializer) {
        serializer(bow, held_, stored_object_, holds_all_rocks_, edge_timer_, reload_timer_);
    }

private:
    static constexpr int edge_drop_delay_steps = 30;

    CarriableBody& get_held(Game& game) const;
    const CarriableBody& get_held(const Game& game) const;
    template <class Visitor>
    void for_each_held(Game& game, Visitor visitor) const {
        if (!holds_all_rocks_) return visitor(get_held(game));
        game.for_each_indexed(get_family(oRock),
                              [&](Instance& rock) { visitor(instance_cast<CarriableBody>(rock)); });
    }

    void set_held(CarriableBody& portable);
    void create_held_item(Game& game, Object object_type);
    void apply_pickup_effects(Game& game, CarriableBody& portable);
    bool try_store_held(Game& game);
    bool try_equip_supply(Game& game, Object object_type, int& supply_count);
    void set_held_velocity(Game& game, Real dx, Real dy) const;
    void release_and_equip_stored(Game& game);
    void destroy_held(Game& game);

    void use_rope(Game& game, ThrownRope& held_rope);
    void throw_held(Game& game, CarriableBody& portable);
    void use_weapon(Game& game, CarriableBody& weapon);
    void attack_with_weapon(Game& game, CarriableBody& weapon);
    void fire_weapon(Game& game, UseAction action);
    void teleport_player(Game& game) const;

    Handle held_;
    /// The type of the last object picked up. It is equipped again after a bomb or a rope is used or stored.
    Object stored_object_ = oNone;
    /// Quirk: after a catch with the mitt, the player holds every rock, because the game assigns the object
    /// index oRock instead of the instance id.
    bool holds_all_rocks_ = false;
    int edge_timer_ = 0, reload_timer_ = 0;
};

/// Prevents `portable` from damaging the player for 10 steps after a throw.
void start_safe_interval(Game& game, CarriableBody& portable);

/// Releases `portable` with a forward x velocity. Does not set the y velocity.
void launch_forward(Game& game, CarriableBody& portable);

}  // namespace plumbline::engine
