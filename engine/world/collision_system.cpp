#include "world/collision_system.hpp"

#include <algorithm>
#include <functional>

#include "rules/items/treasure.hpp"
#include "world/simulation.hpp"

namespace plumbline::engine {
namespace {

/// Returns the area in which `instance` may collide with terrain in this stage. A boulder's events can move
/// it during the stage.
Box get_terrain_search_box(const Instance& instance) {
    const Box box = get_bounding_box(instance);
    return instance.object == oBoulder ? box.expand(cell_size) : box;
}

}  // namespace

void CollisionSystem::run_stage(Simulation& game) {
    const ObjectSet& passive_objects = get_collision_matrix().passive_objects;
    std::span pairs = broad_phase_.find_pairs(game);
    for (auto next = pairs.begin(); next != pairs.end();) {
        const BroadPhase::ObjectPair pair = *next++;
        const auto [first, second] = pair;
        are_pairs_stale_ = false;
        if (passive_objects.contains(first)) {
            collide_with_terrain(game, second, first);
        } else if (passive_objects.contains(second)) {
            collide_with_terrain(game, first, second);
        } else {
            collide_indexed(game, first, second);
        }
        if (!are_pairs_stale_) continue;
        pairs = broad_phase_.find_pairs(game);
        next = std::ranges::upper_bound(pairs, pair);
    }
}

void CollisionSystem::collide_indexed(Simulation& game, Object first, Object second) {
    for (std::size_t i = 0, first_count = game.active_index_.get_instances(first).size(); i < first_count;
         ++i) {
        Instance& a = *game.active_index_.get_instances(first)[i];
        Box box = get_bounding_box(a);
        std::span<Instance*> partners = game.active_index_.get_instances(second);
        for (std::size_t j = first == second ? i + 1 : 0, second_count = partners.size(); j < second_count;
             ++j) {
            Instance& b = *partners[j];
            if (!overlaps_box(b, box) || !collide_instances(game, a, b)) continue;
            partners = game.active_index_.get_instances(second);  // An event may have added an instance.
            box = get_bounding_box(a);
        }
    }
}

void CollisionSystem::collide_with_terrain(Simulation& game, Object indexed_object, Object terrain_object) {
    for (const Instance* instance : game.active_index_.get_instances(indexed_object)) {
        const Box area = get_terrain_search_box(*instance);
        if (!game.may_have_terrain_in(terrain_object, area)) continue;
        game.grid_.for_each_near(area, [&](Slot slot) {
            const Instance& block = game.arena_[slot];
            if (block.object != terrain_object || !block.is_active()) return;
            contacts_.push_back(indexed_object < terrain_object ? Contact{instance->slot, slot}
                                                                : Contact{slot, instance->slot});
        });
    }
    std::ranges::sort(contacts_, std::less{}, [&](Contact contact) {
        return std::pair{game.order_.get_index_key(game.arena_[contact.first]),
                         game.order_.get_index_key(game.arena_[contact.second])};
    });
    contacts_.erase(std::ranges::unique(contacts_).begin(), contacts_.end());
    for (const auto& [first, second] : contacts_)
        collide_instances(game, game.arena_[first], game.arena_[second]);
    contacts_.clear();
}

void CollisionSystem::record_start_positions(Simulation& game) {
    game.start_positions_.clear();
    game.for_each_indexed(get_collision_matrix().solid_colliders,
                          [&](const Instance& instance) { game.record_start_position(instance); });
}

/// Treasure is numerous, so each treasure stores its own start position. A sleeping one is still there.
void CollisionSystem::restore_start_position(Simulation& game, Instance& instance) {
    if (instance.is_a(oTreasure)) return instance_cast<Treasure>(instance).restore_previous_position();
    const auto start =
        std::ranges::find(game.start_positions_, instance.serial, &Simulation::StartPosition::serial);
    if (start == game.start_positions_.end()) return;
    game.wake_instance(instance);
    game.set_position(instance, start->x, start->y);
}

/// Runs the collision events of `first` and `second` if they collide. Returns whether they collided.
bool CollisionSystem::collide_instances(Simulation& game, Instance& first, Instance& second) {
    if (first.destroyed || second.destroyed || !shapes_intersect(first, second)) return false;
    const Serial previous_serial = game.get_last_serial();
    const std::array previous_boxes{get_bounding_box(first), get_bounding_box(second)};
    if (solid_flag_objects.contains(first.object) || solid_flag_objects.contains(second.object)) {
        restore_start_position(game, first);
        restore_start_position(game, second);
    }
    const auto run_collision_event = [&](Instance& self, Instance& other) {
        const EventTable& event_table = get_event_table(self.object);
        if (!event_table.collision_targets.contains(other.object) || game.is_leaving_room()) return;
        const RngLogScope log_scope{game, self.object, "collision"};
        game.wake_instance(self);
        if (!event_table.only_reads_targets) game.wake_instance(other);
        event_table.on_collision(self, game, other);
    };
    run_collision_event(first, second);
    run_collision_event(second, first);
    // A collision moves only its two instances, unless one is the player, who may be holding a third.
    are_pairs_stale_ = are_pairs_stale_ || game.get_last_serial() != previous_serial ||
                       first.object == oPlayer1 || second.object == oPlayer1 ||
                       previous_boxes != std::array{get_bounding_box(first), get_bounding_box(second)};
    return true;
}

}  // namespace plumbline::engine
