#pragma once

#include "core/game.hpp"

namespace plumbline::engine {

/// The state of arming and firing the bow. Quirk: the state belongs to the player, so it stays armed if the
/// bow is lost.
class BowState {
public:
    bool is_armed() const { return armed_; }
    /// Returns the speed that is added to a fired arrow, in pixels per step.
    Real get_strength() const { return strength_; }

    void arm_bow() { armed_ = true; }
    /// Quirk: consumes no bomb, and the bomb detaches again unless the bow is at full strength.
    void attach_bomb(Game& game, Player& player);
    /// Returns false, and does nothing, if the bow has no arrow.
    bool toggle_fuse_flash();
    void update_fuse(Game& game, Player& player);
    /// Increases the strength while the attack button is held, and fires when the button is released.
    void handle_attack_button(Game& game, Player& player);
    /// Fires an arrow if the player holds the bow.
    void fire_arrow(Game& game, Player& player);
    void remove_arrow() { arrow_ = NockedArrow::none; }
    void draw_arrow(Canvas& canvas, const Player& player) const;

    void serialize(BinarySerializer& serializer) {
        serializer(strength_, fuse_steps_, armed_, arrow_, is_fuse_flashing_);
    }

private:
    enum class NockedArrow : std::uint8_t { none, plain, with_bomb };

    static constexpr int full_fuse_steps = 80;

    void disarm_bow();

    Real strength_;
    int fuse_steps_ = full_fuse_steps;
    bool armed_ = false, is_fuse_flashing_ = false;
    NockedArrow arrow_ = NockedArrow::none;
};

}  // namespace plumbline::engine
