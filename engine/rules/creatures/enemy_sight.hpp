#pragma once

#include "rules/creatures/enemy.hpp"

namespace plumbline::engine {

/// Vision of cavemen, hawkmen and yetis: emits an invisible `oEnemySight` that moves until it hits a solid.
class SightEmitter {
public:
    /// Emits an instance on every sixth call.
    void update_sight(Game& game, const Enemy& enemy);

private:
    int emit_timer_ = 0;
};

}  // namespace plumbline::engine
