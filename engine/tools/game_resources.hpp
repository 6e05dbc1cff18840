#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "levels/layouts/game_archive.hpp"

namespace plumbline::tools {

/// The collision mask of one frame, relative to the sprite's origin. See `gm::HitShape`.
struct Mask {
    int left = 0, top = 0, right = 0, bottom = 0;
    std::vector<std::uint64_t> rows;  ///< Empty if the mask fills its box.

    bool operator==(const Mask&) const = default;
};

struct GameSprite {
    int width = 0, height = 0, frame_count = 0;
    std::vector<Mask> masks;  ///< One for each frame, or one for all.
};

struct GameObject {
    std::string name, parent, sprite;
    int depth = 0;
};

/// The properties of all of the game's sprites and objects.
class GameResources {
public:
    explicit GameResources(const engine::GameArchive& archive);

    bool has_sprite(const std::string& name) const { return packed_sprites_.contains(name); }
    GameSprite read_sprite(const std::string& name) const;
    /// In the game's order.
    const std::vector<GameObject>& get_objects() const { return objects_; }

private:
    std::map<std::string, std::string> packed_sprites_;
    std::vector<GameObject> objects_;
};

}  // namespace plumbline::tools
