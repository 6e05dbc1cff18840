// Stand-ins for the endings and the credits. Each fits the positions at which the rules create instances.
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_ending_stand_ins(FixedRooms& rooms) {
    using enum Object;
    // The actor stops at x = 456, and the treasure bounces off the ceiling and the wall onto the platform.
    rooms.set_room(rEnd, {{oEndWall, 368, 32},
                          {oEntrance, 304, 176},
                          {oTemple, 288, 192, 8},
                          {oEndPlat, 416, 192},
                          {oLavaSolid, 400, 208, 2, 1, 96},
                          {oLava, 416, 208, 5},
                          {oTemple, 400, 224, 7},
                          {oTemple, 496, 96, 2},
                          {oTemple, 416, 144},
                          {oPDummy, 312, 184},
                          {oBricks},
                          {oBigChest, 512, 120},
                          {oEnd},
                          {oGame}});
    rooms.set_room(rEnd2, {{oEnd2BG, 0, 8}, {oEnd2}});
    rooms.set_room(rEnd3, {{oBGEnd3, 0, 96},
                           {oPalmTree, 32, 48},
                           {oShrub, 224, 160},
                           {oDesertTop, 128, 160, 2},
                           {oDesert2, 128, 176, 5},
                           {oDesert, 128, 192, 5},
                           {oMenuUL, 32, 32},
                           {oEnd3}});
    rooms.set_room(rEndCustom, {{oEntrance, 48, 176},
                                {oBrick, 48, 192, 4},
                                {oWalDamsel, 96, 160},
                                {oPDummy6, 56, 184},
                                {oMenuUL, 32, 32},
                                {oEndCustom},
                                {oBricks}});
    const auto add_desert = [&](RoomId room, Object sky, Object controller) {
        rooms.set_room(room, {{sky, 0, 96},
                              {oDesertTopScroll, 256, 176, 2},
                              {oDesertScroll2, 256, 192, 2},
                              {oDesertScroll, 256, 208, 2},
                              {controller}});
    };
    add_desert(rCredits1, oMoon, oCredits1);
    add_desert(rCredits2, oBGEnd3, oCredits2);
}

}  // namespace plumbline::engine
