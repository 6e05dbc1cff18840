// Stand-ins for the transition rooms. The actor walks along y = 184 to x = 280.
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_transition_stand_ins(FixedRooms& rooms) {
    using enum Object;
    const auto add_corridor = [&](RoomId room, Object left_rock, Object right_rock) {
        rooms.set_room(room, {{oEntrance, 48, 176},
                              {oExit, 272, 176},
                              {left_rock, 32, 192, 10},
                              {right_rock, 192, 192, 7},
                              {oPDummy, 56, 184},
                              {oMenuUL, 32, 48},
                              {oBlack, 48, 64},
                              {oTransition},
                              {oBricks}});
    };
    add_corridor(rTransition1, oBrick, oBrick);
    add_corridor(rTransition1x, oBrick, oLush);
    add_corridor(rTransition2, oLush, oLush);
    add_corridor(rTransition2x, oLush, oDark);
    add_corridor(rTransition3, oDark, oDark);
    add_corridor(rTransition3x, oDark, oTemple);
    add_corridor(rTransition4, oTemple, oTemple);
}

}  // namespace plumbline::engine
