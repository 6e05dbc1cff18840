#pragma once

#include "core/game.hpp"

/// Instances that follow the player: the cape and the parachute.
namespace plumbline::engine {

struct Cape : Instance {
    bool open = false;

    void on_step(Game& game);

    void serialize(BinarySerializer& serializer) { serializer(get_base<Instance>(this), open); }
};

// Quirk: if several capes exist, the game reads the flag of the first and writes the flag of all.
inline bool is_cape_open(const Game& game) {
    const Cape* cape = game.may_exist(oCape) ? instance_cast<Cape>(game.find_first(oCape)) : nullptr;
    return cape != nullptr && cape->open;
}
inline void set_cape_open(Game& game, bool open) {
    game.for_each_indexed(get_family(oCape), [&](Instance& cape) { instance_cast<Cape>(cape).open = open; });
}
inline void close_cape(Game& game) { set_cape_open(game, false); }
inline void toggle_cape(Game& game) { set_cape_open(game, !is_cape_open(game)); }

inline bool is_parachute_open(const Game& game) {
    return game.may_exist(oParachute) && game.count_instances(oParachute) > 0;
}

inline void destroy_all_instances(Game& game, Object family) {
    game.for_each_indexed(get_family(family), [&](Instance& instance) { game.destroy_instance(instance); });
}

/// Replaces an open parachute with a detached oParaUsed.
void release_parachute(Game& game);

}  // namespace plumbline::engine
