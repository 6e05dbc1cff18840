#pragma once

#include <array>

#include "catalogue/object_set.hpp"
#include "plumbline/senses.hpp"

namespace plumbline::gm {

/// The objects that queries find through the grid: all static objects, and the moving solids.
inline constexpr ObjectSet terrain_objects = get_families(
    {oSolid,   oPlatform,    oLadder,        oWater, oWeb,       oSpikes,   oExit,       oEntrance,
     oMsgSign, oTikiTorch,   oRopeTop,       oLamp,  oKaliHead,  oGoldDoor, oTempleFake, oXStart,
     oBlackBG, oBlackFadeUp, oGiantTikiHead, oMenu,  oDesertTop, oCaveBG2});

/// The objects with GameMaker's "solid" flag. Before their collision events, the runner restores both
/// instances to their positions at the start of the step.
inline constexpr ObjectSet solid_flag_objects = get_families({oTreasure, oLavaSolid});

/// The terrain families that rules query often, parents first. Each grid cell has one bit for each family.
inline constexpr std::array layered_families{oSolid, oBrick,         oLush,     oDark,   oTemple,
                                             oTree,  oMoveableSolid, oPlatform, oLeaves, oLadder,
                                             oWater, oWaterSwim,     oLava,     oWeb,    oSpikes};

struct GroundMapping {
    Ground ground;
    ObjectSet objects;
};

/// The `Ground` bits that the public interface reports for each object.
inline constexpr std::array ground_mappings{
    GroundMapping{Ground::solid, get_family(oSolid)},
    GroundMapping{Ground::platform, get_family(oPlatform)},
    GroundMapping{Ground::ladder, get_families({oLadder, oLadderTop})},
    GroundMapping{Ground::water, get_family(oWaterSwim)},
    GroundMapping{Ground::lava, get_family(oLava)},
    GroundMapping{Ground::spikes, get_family(oSpikes)},
    GroundMapping{Ground::web, get_family(oWeb)},
    GroundMapping{Ground::exit, (get_families({oExit, oXEnd}) & ~get_family(oXMarket))},
    GroundMapping{Ground::entrance, get_family(oEntrance)},
    GroundMapping{Ground::secret_door, get_families({oXMarket, oGoldDoor})},
    GroundMapping{Ground::trap,
                  get_families({oArrowTrapLeft, oArrowTrapRight, oSpearTrapTop, oSpearTrapBottom, oSmashTrap,
                                oSmashTrapLit, oThwompTrap, oCeilingTrap})},
    GroundMapping{Ground::ice, get_families({oIce, oThinIce, oIceBlock})},
    GroundMapping{Ground::loose, get_families({oMoveableSolid, oMovingSolid})},
    GroundMapping{Ground::altar, get_family(oSacAltarLeft)},
};

}  // namespace plumbline::gm
