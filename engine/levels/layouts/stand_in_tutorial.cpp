#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_tutorial_stand_in(FixedRooms& rooms) {
    using enum Object;
    // One corridor from the title door to the exit. The sign is at a position that has a message.
    // The corridor continues to a door to the ending. On the way, two unsupported altars collapse in turn,
    // so the player arrives with the ball and chain.
    rooms.set_room(rTutorial, {{oXTitle, 32, 96},
                               {oExit, 144, 96},
                               {oMsgSign, 80, 96},
                               {oBrick, 16, 112, 11},
                               {oHardBlock, 192, 112, 13},
                               {oHardBlock, 16, 128, 12},
                               {oHardBlock, 400, 80, 1, 2},
                               {oXEnd, 368, 96},
                               {oSacAltarLeft, 352, 48, 2, 1, 128},
                               {oDamsel, 152, 104},
                               {oCrate, 72, 104},
                               {oChest, 104, 104},
                               {oGoldBar, 128, 108},
                               {oPlayer1, 56, 104},
                               {oLevel},
                               {oGame}});
}

}  // namespace plumbline::engine
