#pragma once

#include "core/body.hpp"
#include "rules/items/traits.hpp"

namespace plumbline::engine {

struct Enemy;

/// Behaviour common to all items: gravity, bouncing, following the player while held, and hitting targets.
struct Item : CarriableBody {
    /// Ends the interval after a throw in which the item cannot hurt the player.
    using SafetyAlarm = Alarm<2>;

    int cost = 0;               ///< Reset to 0 when the item is in view and no friendly shopkeeper exists.
    bool for_sale = false;      ///< Shop stock: moving the item out of the shop is theft.
    bool is_prize = false;      ///< The dice house awards the item for a roll of seven.
    bool active = true;         ///< False only for a damsel that has reached the exit.
    bool being_stored = false;  ///< Destroyed in order to be stored, so no fragments are created.
    bool sticky = false;        ///< True only for a bomb.
    bool stuck = false;         ///< True only for an arrow.
    bool visible = true;        ///< False only for a weapon during its swing.
    mutable std::uint8_t price_tag_frame = 0;  ///< No event reads it, so it also advances during sleep.
    Contacts last_contacts;                    ///< From the last physics update while not held.

    void clear_price() {
        cost = 0;
        for_sale = false;
    }

    void on_create(Game& game);
    Sleep on_step(Game& game);
    void on_alarm(Game& /*game*/, SafetyAlarm) { harmless_to_thrower = false; }
    void on_destroy(Game& game) const;
    void draw(const Game& game, Canvas& canvas) const;
    void bind_variables(VariableBinder& variable);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<CarriableBody>(this), cost, for_sale, is_prize, active, being_stored, sticky,
                   stuck, visible, price_tag_frame, last_contacts);
    }

protected:
    static constexpr int view_margin = 16;

    bool is_in_view(const Game& game) const {
        return game.view.contains_instance(*this, view_margin, view_margin);
    }
    void draw_price_tag(Canvas& canvas) const;
    /// Moves the item to `offset_y` pixels below the player's origin, or `ducking_offset_y` while the player
    /// ducks.
    void move_with_player(Game& game, int offset_y, int ducking_offset_y);
    /// Whether the item is fast enough to damage a target.
    bool has_damaging_speed() const { return is_faster_than(2); }
    /// Returns the enemy that the item hits, or null if there is none or the enemy is immune to thrown items.
    Enemy* find_hit_enemy(Game& game) const;
    void resolve_floor_contact(const Game& game);
    /// Destroys the item at the end of its fuse, and clears the player's held handle if the item is held.
    void destroy_after_explosion(Game& game);

private:
    void update_sale_state(Game& game);
    void update_held(Game& game);
    void update_free_motion(Game& game);
    void resolve_surface_contact(const Game& game);
    void destroy_in_lava(Game& game);
    void resolve_solid_overlap(const Game& game);
    void hit_enemy(Game& game, Enemy& enemy);
    void hit_damsel(Game& game);
};

/// Detonates a bomb or a bomb arrow.
using ExplosionAlarm = Alarm<1>;

/// Returns the unpaid price of `instance`, or 0 if it is not an item.
inline int get_item_cost(const Instance& instance) {
    return instance.is_a(oItem) ? instance_cast<Item>(instance).cost : 0;
}

/// Whether the bounding box of any instance of `family` is less than `distance` pixels from that of
/// `instance`.
bool is_any_within_distance(const Game& game, Object family, const Instance& instance, int distance);

/// Animates the coin above each item that has a price. The game does so in the item's Draw event.
void advance_price_tags(const Game& game);

/// Creates an explosion and three flames at (x, y).
void create_explosion(Game& game, Real x, Real y);
/// Creates no flames with low graphics.
void create_explosion_flames(Game& game, Real x, Real y);

}  // namespace plumbline::engine
