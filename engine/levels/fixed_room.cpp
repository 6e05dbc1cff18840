// The rooms whose instances are predefined: Olmec's Lair, the tutorial, and every screen.
#include "levels/fixed_room.hpp"

#include <algorithm>
#include <numeric>

#include "core/new_game.hpp"
#include "levels/level_initialization.hpp"
#include "levels/load_menu.hpp"
#include "levels/scenery.hpp"
#include "levels/setup.hpp"

namespace plumbline::engine {
namespace {

/// These objects hold no state of their own, and never appear in a trace.
constexpr ObjectSet controller_objects = get_families({oGame, oLevel, oGlobals, oRoom, oLoadLevel});

Controller* find_controller(Controllers& controllers, Object object) {
    if (object == oGame) return &controllers.game;
    if (object == oLevel) return &controllers.level;
    return object == oLoadLevel ? &controllers.menu : nullptr;
}

Object resolve_object(std::string_view name) {
    const std::optional<Object> object = object_named(name);
    if (!object) throw_unmodelled(std::string{"the object "}.append(name));
    return *object;
}

std::vector<Object> resolve_objects(std::span<const RoomInstance> instances) {
    std::vector<Object> objects;
    objects.reserve(instances.size());
    for (std::string_view name; const RoomInstance& instance : instances) {
        objects.push_back(instance.object == name ? objects.back() : resolve_object(instance.object));
        name = instance.object;
    }
    return objects;
}

/// Returns the position of each instance in id order.
std::vector<Serial> rank_by_id(std::span<const RoomInstance> instances) {
    std::vector<std::size_t> order(instances.size());
    std::ranges::iota(order, std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return instances[index].id; });
    std::vector<Serial> ranks(instances.size());
    for (Serial rank = 0; const std::size_t index : order) ranks[index] = rank++;
    return ranks;
}

}  // namespace

void create_room_instances(Game& game, std::span<const RoomInstance> instances,
                           const std::function<void()>& build_level) {
    const std::vector<Object> objects = resolve_objects(instances);
    const std::vector<Serial> ranks = rank_by_id(instances);
    const Serial first_serial = game.reserve_serials(instances.size());
    std::vector<Instance*> added(instances.size());
    for (std::size_t index = 0; index < instances.size(); ++index) {
        if (Controller* controller = find_controller(game.controllers, objects[index]))
            game.add_controller(*controller, instances[index].x, instances[index].y);
        if (controller_objects.contains(objects[index])) continue;
        added[index] = &game.add_instance(objects[index], instances[index].x, instances[index].y,
                                          first_serial + ranks[index]);
    }

    for (std::size_t index = 0; index < instances.size() && !game.is_leaving_room(); ++index) {
        if (added[index] != nullptr) {
            game.run_create_event(*added[index]);
        } else if (objects[index] == oLoadLevel) {
            open_load_room(game);
        } else if (objects[index] == oGlobals) {
            initialize_globals(game);
        } else if (objects[index] == oGame && game.program.is_level_started) {
            build_level();
        } else if (objects[index] == oLevel) {
            game.program.is_level_started = true;
            create_carried_items(game);
        }
    }
}

void load_fixed_room(Game& game, RoomId room, const Layouts& layouts) {
    const std::string_view name = get_room_properties(room).name;
    const std::vector<RoomInstance>& instances = layouts.get_room_instances(name);
    game.begin_room(room);
    add_room_tiles(game);
    create_room_instances(game, instances, [&] {
        if (room != rTutorial) throw_unmodelled(std::string{"a level in the room "}.append(name));
        initialize_predefined_level(game);
    });
}

}  // namespace plumbline::engine
