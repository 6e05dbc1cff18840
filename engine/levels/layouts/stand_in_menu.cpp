// The stand-in for the load-level menu. Its rows are at the heights from which the rules compute their
// indices.
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

void add_menu_stand_in(FixedRooms& rooms) {
    using enum Object;
    rooms.set_room(rLoadLevel, {{oHardBlock, 0, 240, 1, 3},
                                {oMenuTop, 32, 96, 2},
                                {oMenuSel, 32, 112, 1, 10, 16, 8},
                                {oPageUp, 256, 112},
                                {oPageDown, 256, 176},
                                {oLoadLevel}});
}

}  // namespace plumbline::engine
