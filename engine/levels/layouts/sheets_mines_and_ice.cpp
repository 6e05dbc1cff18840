// The path is always passable: its rooms have two free rows above the floor, and the hole of each drop is
// above a ledge in the room below.
#include "levels/layouts/builtin_layouts.hpp"

namespace plumbline::engine {

std::vector<LayoutSheet> make_mine_and_ice_sheets() {
    using enum LayoutSlot;
    const std::vector in_mines{Theme::mines}, in_ice_caves{Theme::ice_caves}, in_yeti_lair{Theme::yeti_lair};
    const std::vector in_tunnels{Theme::mines, Theme::yeti_lair};
    const std::vector in_all_three{Theme::mines, Theme::yeti_lair, Theme::ice_caves};
    const std::vector shops{shop_right, dice_right, parlour_right, shop_left, dice_left, parlour_left};
    // clang-format off
    constexpr std::string_view shop_tile_text = R"(
            0222222220  0222222220  0222222220  0222222220  0222222220  0222222220
            2.......20  2.......20  2.......20  02.......2  02.......2  02.......2
            .0l0W00..0  .0l0W00..0  .0l0W00..0  0..00W0l0.  0..00W0l0.  0..00W0l0.
            .0000000k0  ...Q0000k0  .0000000k0  0k0000000.  0k000Q0...  0k0000000.
            .000000000  .0+0000000  .000000000  000000000.  0000000+0.  000000000.
            .000000000  .0+0000000  .000000000  000000000.  0000000+0.  000000000.
            .K0ii0ii00  .q+K0d0d00  .K00D00000  00ii0ii0K.  00d0d0K+q.  00000D00K.
            .bbbbbbbb.  .bbbbbbbb.  .bbbbbbbb.  .bbbbbbbb.  .bbbbbbbb.  .bbbbbbbb.)";
    return {
        {in_mines, shops, shop_tile_text},
        {in_yeti_lair, shops, shop_tile_text, "i", "$"},
        {in_ice_caves, shops, shop_tile_text, "idDb", "$u!:"},
        {in_tunnels, {entrance, entrance_drop, exit, landing, landing, drop, drop}, R"(
            2112222112  0122112210  2100000012  1200000021  2020000202  2120000212  0210000120
            0L00000020  0000000L00  1040000401  0L000000L0  1010000101  0000000000  0010000100
            0P12002110  0211021P00  1110000111  0P200002P0  2120000212  0700000070  0000000000
            0L00000000  0000000L00  0002112000  0L011110L0  0002112000  0121111210  2002112002
            0L00800000  8000000L00  0000080000  0L000000L0  0050000000  0000000000  1000000001
            0L00000000  0000000L00  0000000000  0L000000L0  0000000000  0000000000  0000000000
            0L00000000  0000000L00  0000000000  0L000000L0  0000000000  0000000000  0020000000
            1111111111  1111001111  1111111111  1111111111  1111111111  1111001111  1111001111)"},
        {in_tunnels, {corridor, corridor, corridor, side}, R"(
            1221001221  2106000012  1221221221  2111111112
            1001001001  1000000001  2a00000042  1000000001
            1201221021  2000000002  1112L02111  1021041201
            0112002110  2120000212  0001P11000  1010000101
            0000000000  0005000000  0200L00020  101a007101
            0000000000  0000000000  0000L00000  1011221101
            0000000000  0000000000  0000L00000  1000000001
            1111111111  1111111111  1111111111  2177007712)"},
        {in_mines, {side, side}, R"(
            1212121212  0021111200
            2000000001  0210000120
            1060000002  01000a0010
            2000000001  0111L21110
            1000000002  0000P00000
            2500000001  2020L00202
            1000000002  1717L07171
            2121212121  1111112111)"},
        {in_mines, {idol, altar, pit_middle, pit_bottom}, R"(
            1120000211  1121001211  2120000212  2120000212
            1000B00001  1000000001  12s0000s21  12s0000s21
            2000000002  2120000212  2100000012  1000000001
            0000000000  0000000000  1s000000s1  10S0000S01
            0000I00000  0L000000L0  2120000212  111s00s111
            0000A00000  0P00x000P0  12s0000s21  21T0SS0T12
            0L011110L0  0L021120L0  2100000012  1211M11121
            1122222211  1211111121  1s000000s1  2121112212)"},
        {in_yeti_lair, {corridor, side, lair, pit_middle, pit_bottom}, R"(
            ijj0000jji  ij000000ji  0ijj00jji0  ij000000ji  ij000000ji
            0i0y0000i0  i000B0000i  0000000000  i20000002i  i00000000i
            0ittttttj0  0000000000  0000000000  ij000000ji  i0S0000S0i
            0000000000  0000I00000  0y000000y0  itt0000tti  iii0000iii
            0000000000  0000A00000  0it0000ti0  i00000000i  i00000000i
            0000000000  0ttiiiitt0  000Y000000  ij000000ji  i0T0ss0T0i
            0000000000  0s0T00S0s0  0000000000  i20000002i  iiiiiiiiii
            1111ii1111  iiiiiiiiii  ii111111ii  ij000000ji  2121212121)"},
        {in_ice_caves, {entrance, entrance_drop, exit, landing, corridor, corridor, corridor}, R"(
            0ij0000ji0  00jii00000  0j000000j0  0000000000  0F00000F00  0006000000  j00000000j
            00j0000j00  000j000020  0i000000i0  02j0000j20  0000000000  0000000000  i20000002i
            0000000000  0000000010  0j000000j0  0000000000  0000000000  0000000000  0000000000
            2100000012  0000000000  000i11i000  000i11i000  0001ii1000  0001111000  00c1111c00
            0008000000  8000000000  0000080000  0000000000  0000jj0000  0000000000  0000000000
            0000000000  0000000000  0000000000  0000000000  0000000000  0000000000  0000000000
            0000000000  0000000000  0000000000  0000000000  0000000000  0000000000  0000000000
            1i1i11i1i1  11i1001i11  1i111111i1  1ii1001ii1  11110011i1  1i1f00f1i1  i11100111i)"},
        {in_ice_caves, {side, side, side, idol, altar}, R"(
            0000000000  0j111111j0  0000000000  0jj0000jj0  0ij0000ji0
            0iiij00000  01L0000P10  0500000000  0000000000  0j000000j0
            0i0a0Y0400  00L0000L00  0000000000  0000I00000  0000000000
            0ii1111120  00L0000000  0000000000  00i1cc1i00  0000000000
            0000000000  0000000000  0011111ij0  00j0000j00  0000000000
            02077070f0  01wwwww100  0000000000  0000000000  0f00x000f0
            0111i11000  0i1www1i00  0f0f00Y000  0070000700  000i11i000
            000jjj0000  00i111i000  0000021120  0ii1001ii0  0000jj0000)"},
        {in_ice_caves, {moai, ship_front, ship_middle, ship_back}, R"(
            0M00000000  00DAA00AAA  AAAA00AAAA  AAA00AAAAj
            0000000ji0  0CG0000E00  00E0000E00  0E000t0001
            00000000j0  0000000000  0000000000  0000000001
            0000000000  0000BB0000  000BBBB000  000BB00X01
            immmi00000  0000000000  0000000000  0000000001
            0jjj000000  0000000000  0000000000  000000bbb1
            0000000000  0000000000  0000000000  00000000T1
            1ii1001i11  BBBB00BBBB  BBBB00BBBB  BBbb00bbbi)"},
        {in_all_three, {door, door, ground, ground, air, air}, R"(
            02020  20002  20202  00400  12021  20102
            00000  00000  00000  00000  00200  01010
            00900  09000  00200  02000  00000  00000)"},
        {in_ice_caves, {floes, floes}, R"(
            f0f  j00
            000  00f
            000  c00)"},
    };
    // clang-format on
}

}  // namespace plumbline::engine
