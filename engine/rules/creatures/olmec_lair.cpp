#include "rules/creatures/olmec_lair.hpp"

#include "rules/creatures/enemy.hpp"
#include "rules/object_types.hpp"
#include "rules/terrain/solid.hpp"

namespace plumbline::engine {
namespace {

struct CavemanWorshipper : Instance {
    void on_create(Game& /*game*/) { frame_speed = 0.25_gm; }
};

/// An invisible instance that creates the final door, on an unbreakable block, after Olmec dies.
struct FinalDoorController : Instance {
    static constexpr int door_x = 640, door_y = 544;

    bool is_olmec_dead = false, is_door_open = false;

    void on_step(Game& game) {
        if (!is_olmec_dead || is_door_open) return;
        is_door_open = true;
        game.create_instance(oXEnd, door_x, door_y);
        constexpr int floor_y = door_y + cell_size;
        if (!game.has_solid_at(door_x, floor_y)) game.create_instance(oTemple, door_x, floor_y);
        if (auto* floor_block =
                instance_cast<Solid>(game.find_first_covering(oSolid, make_pixel_box(door_x, floor_y))))
            floor_block->unbreakable = true;
    }

    void serialize(BinarySerializer& serializer) {
        serializer(get_base<Instance>(this), is_olmec_dead, is_door_open);
    }
};

}  // namespace

void interrupt_worshippers(Game& game) {
    game.for_each_instance(oHawkmanWorship, [&](Instance& worshipper) {
        auto& hawkman = game.create_instance<Enemy>(oHawkman, worshipper.x, worshipper.y);
        hawkman.hp = 1;
        hawkman.x_vel = -3;
        hawkman.apply_stun(5, 300);
        game.destroy_instance(worshipper);
    });
    game.for_each_instance(oCavemanWorship,
                           [](Instance& caveman) { caveman.frame = caveman.frame_speed = 0; });
}

void make_worshippers_flee(Game& game) {
    game.for_each_instance(oCavemanWorship, [&](Instance& worshipper) {
        game.create_instance<Enemy>(oCaveman, worshipper.x, worshipper.y).status = Status::attacking;
        game.destroy_instance(worshipper);
    });
}

void notify_olmec_death(Game& game) {
    game.for_each_instance(oFinalBoss, [](Instance& controller) {
        instance_cast<FinalDoorController>(controller).is_olmec_dead = true;
    });
}

const EventTable event_tables::caveman_worshipper = make_event_table<CavemanWorshipper>();
const EventTable event_tables::final_door_controller = make_event_table<FinalDoorController>();

}  // namespace plumbline::engine
