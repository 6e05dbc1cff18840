#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace plumbline::engine {

/// Collects donations for a shortcut between two areas. On the title screen, he never starts to talk.
struct TunnelMan : Instance {
    enum class Dialogue : std::uint8_t { none, greeting, request, thanks, complaint, shortcut_paid };

    Dialogue dialogue = Dialogue::none;
    int donation = 0;
    int up_step_count = 0, down_step_count = 0;  ///< The steps for which each key has been held.

    bool has_answer() const { return dialogue > Dialogue::request; }
    /// Changes the donation for a new press of up or down, even before he asks for it.
    void apply_key_presses(Game& game);

    void draw_dialogue(const Game& game, Canvas& canvas) const;

    void on_create(Game& game);
    void on_step(Game& game);

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), dialogue, donation, up_step_count, down_step_count);
    }

private:
    void apply_held_keys(Game& game);
    void raise_donation(Game& game, int amount);
    void lower_donation(int amount);
    void accept_donation(Game& game);
};

/// Creates the Tunnel Man if the room leads to the area of the next shortcut, except on the first visit.
void create_tunnel_man_if_due(Game& game);

}  // namespace plumbline::engine
