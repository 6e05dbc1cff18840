// Stand-ins for the intro and the title screen. Each fits the positions at which the rules create instances.
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_title_stand_ins(FixedRooms& rooms) {
    using enum Object;
    // The actor walks along y = 184, and descends a rope at x = 920.
    rooms.set_room(rIntro, {{oMoon, 200, 24},
                            {oIntroBG},
                            {oPalmTreeDark, 128, 64},
                            {oShrubDark, 240, 160},
                            {oCaveBG2, 880, 160, 2},
                            {oCaveBGEntrance, 864, 160},
                            {oDesertTop, 32, 176, 2},
                            {oDesert, 32, 192, 2},
                            {oDesert2, 32, 208, 2},
                            {oDark, 864, 192, 3, 2},
                            {oIntro},
                            {oBricks},
                            {oGlobals},
                            {oGame},
                            {oBatIntro, 500, 120, 2, 1, 330}});
    // The lower floor has the doors. The ladder at x = 352 leads to the shortcut house on the left.
    rooms.set_room(rTitle, {{oTitleBG, 336, 16},
                            {oXTutorial, 336, 176},
                            {oXStart, 544, 176},
                            {oXScores, 496, 176},
                            {oXShortcut5, 256, 128},
                            {oTutorialSign, 384, 32},
                            {oQuitSign, 544, 32},
                            {oStartSign, 528, 144},
                            {oScoresSign, 480, 144},
                            {oLevel5Sign, 240, 96},
                            {oRope, 592, 0, 1, 22, 16, 8},
                            {oBrick, 320, 192, 19},
                            {oBrickSmooth, 16, 144, 19},
                            {oBrick, 320, 112, 2},
                            {oHardBlock, 0, 80, 1, 5},
                            {oHardBlock, 304, 160, 1, 3},
                            {oHardBlock, 624, 112, 1, 6},
                            {oTitleLogo, 80, 176},
                            {oGame},
                            {oTitle},
                            {oBricks},
                            {oCopy, 400, 216}});
}

}  // namespace plumbline::engine
