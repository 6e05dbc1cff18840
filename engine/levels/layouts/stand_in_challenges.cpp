// Stand-ins for the high-score room and the challenges. Each fits the positions at which the rules create
// instances.
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_challenge_stand_ins(FixedRooms& rooms) {
    using enum Object;
    // The player starts at the Sun door, and descends past the other doors on alternate ledges.
    rooms.set_room(rHighscores, {{oXTitle, 32, 192},
                                 {oButtonHighscore, 160, 192},
                                 {oResetSign, 176, 192},
                                 {oPushBlock, 128, 192},
                                 {oHardBlock, 0, 32, 1, 11},
                                 {oHardBlock, 96, 48, 1, 7},
                                 {oBrick, 16, 64, 2, 2, 16, 64},
                                 {oBrick, 48, 96, 3, 2, 16, 64},
                                 {oBrickSmooth, 16, 208, 12},
                                 {oPlayer1, 40, 56},
                                 {oMenuUL, 224, 32},
                                 {oBlack, 240, 48},
                                 {oGame},
                                 {oHighscores},
                                 {oBricks}});
    // A shelf keeps the bombs and the vampires away from the floor.
    rooms.set_room(rSun, {{oEntrance, 64, 144},
                          {oArrowRepeaterR, 16, 48},
                          {oArrowRepeaterL, 288, 64},
                          {oHardBlock, 0, 16, 2, 9, 304},
                          {oHardBlock, 16, 80, 18},
                          {oBrick, 16, 160, 16},
                          {oBrick, 112, 32},
                          {oLava, 272, 176, 2},
                          {oLavaSolid, 272, 192, 2},
                          {oHardBlock, 256, 176, 2, 1, 48},
                          {oDamsel, 232, 152},
                          {oPlayer1, 72, 152},
                          {oGame},
                          {oBricks},
                          {oSunRoom}});
    // The targets descend to the floor, so the player can also stomp on them.
    rooms.set_room(rMoon, {{oEntrance, 48, 176},
                           {oBow, 56, 188},
                           {oHardBlock, 0, 96, 2, 6, 304},
                           {oBrick, 16, 192, 18},
                           {oPlayer1, 56, 184},
                           {oGame},
                           {oBricks},
                           {oMoonRoom}});
    // Spikes lie under three of the four positions at which enemies enter.
    rooms.set_room(rStars, {{oEntrance, 64, 112},
                            {oSpikes, 32, 112, 3, 1, 80},
                            {oShotgun, 72, 124},
                            {oHardBlock, 0, 32, 2, 6, 304},
                            {oBrick, 16, 128, 18},
                            {oPlayer1, 72, 120},
                            {oGame},
                            {oBricks},
                            {oStarsRoom}});
}

}  // namespace plumbline::engine
