#include "levels/layouts/builtin_layouts.hpp"
#include "levels/layouts/stand_in_rooms.hpp"

namespace plumbline::engine {

std::vector<LayoutSheet> make_olmec_sheets() {
    using enum LayoutSlot;
    // clang-format off
    return {
        {{Theme::olmec}, {hall, hall, foundation, foundation}, R"(
            0000000000  0200000020  1112222111  1212121211
            000000T000  0000000000  1000000001  1000000001
            0000021200  0000600000  10T0000T01  1T00000401
            0000000000  0000000000  1121001211  1110TT0111
            0600000000  0000000000  1000000001  1002112001
            0000000000  0000000000  1040770T01  1000000001
            0000000T40  0T70000000  1211221121  1T07007T01
            0000000120  0112000000  1222222221  1222112221)"},
        {{Theme::olmec}, {air, air}, R"(
            T0T0T  00000
            10201  T020T
            00000  20102)"},
    };
    // clang-format on
}

/// A floor three blocks thick, above a lava pool between two foundations. The second entrance is at the
/// game's fixed position for the final door.
std::vector<RoomInstance> make_builtin_olmec_room() {
    using enum Object;
    return expand_instance_grids({
        {oEntrance, 112, 544},
        {oEntrance, 640, 544},
        {oTemple, 16, 560, 40},
        {oTemple, 176, 576, 20, 2},
        {oLavaSolid, 16, 704, 40},
        {oLava, 176, 608, 20, 6},
        {oPlayer1, 120, 552},
        {oOlmec, 368, 496},
        {oCavemanWorship, 288, 544, 2, 1, 24},
        {oHawkmanWorship, 336, 544},
        {oRoom, 16, 208, 4, 1, 160},
        {oRoom, 16, 576, 2, 1, 480},
        {oFinalBoss, 0, 0},
        {oGame, 0, 0},
        {oLevel, 0, 0},
    });
}

}  // namespace plumbline::engine
