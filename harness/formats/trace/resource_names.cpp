#include "formats/trace/resource_names.hpp"

#include <ranges>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace plumbline {
namespace {

// Each table lists names in order of their index. A number stands for that many unused indices.

constexpr std::string_view sprite_table =
    "12 sStandLeft 4 sJumpLeft 4 sLookLeft 1 sClimbUp sCavemanLeft 58 sDuckLeft 1 sFallLeft 22 sBrick 229 "
    "sBatLeft 1 sBatHang 11 sSpider sSpiderHang sBloodTrail 23 sExplosion sLadder 5 sSight 51 sRoom sCaveUp "
    "sCaveTop sCaveBottom sCaveTop2 sCaveLeft sCaveRight 3 sSpikes sBlock sLadderTop sBatRight sRock sBlood "
    "sBomb sBombArmed sFlame sFlameTrail sEntrance sExit sGold 1 sGoldChunk sGoldNugget sArrowTrapLeft "
    "sArrowTrapRight sArrowLeft sArrowRight 1 sGoldBig sPExit sRopeTop sRope sRopeEnd sChest sChestOpen "
    "sFontOld sHeart 1 sFontSmall sDollarSign sBombIcon sRopeIcon 2 sDieLR sDieLL sDieLBounce sDieLFall 2 "
    "sDieL 1 sHangLeft 1 sSpikesBlood sLushUp sLush sLushTop sLushTop2 sLushLeft sLushBottom sLushRight "
    "sWater sWaterTop sDrip sSplash sDeadFishLeft sPiranhaRight 1 sFishBone sVine sRubyBig sRuby "
    "sSapphireBig sSapphire sEmeraldBig sEmerald sSmokePuff sDark sDarkUp 1 sDarkTop sDarkTop2 sDarkBottom "
    "sDarkLeft sDarkRight sIceBlock sTempleUp sTemple sTempleBottom sTempleRight sTempleLeft sTempleTop "
    "sTempleTop2 1 sCavemanRunLeft 5 sCavemanDieLR sCavemanDieLL sCavemanBounceL sCavemanFallL 1 "
    "sSmallCollect sBigCollect sWaterBottom sWaterBottom2 sWaterBottom3 sWaterBottom4 sWaterBottomTall1 "
    "sVineTop sVineSource sVineBottom sBubble 2 sStunL sSpiderFlip sWaterBottomTall2 1 sCaveBG1 sCaveBG2 "
    "sIceUp sIce 2 sIceBottom sDarkFall sIceBottom2 sFrozenCaveman sUFO sLvl sBoulder sGoldIdol "
    "sGiantTikiHead 1 sGTHHole sBoulderRotateR sBoulderRotateL sRubble sRubbleSmall sSpearTrap1 2 "
    "sSpearTrap2 sSpearsRight sSpearsLeft sManTrapLeft 2 sUFOBlast sLaser sLaserTrail sLaserExplode "
    "sRubbleDark sRubbleDarkSmall sThwompTrap sSmashTrap sBombBag sCeilingTrapS sDoor sTitleBG sTitle "
    "sSnakeLeft 1 sManTrapStunL 1 sManTrapEatL 1 sManTrapEatDamselL 1 sFrogLeft 2 sFrogJumpL 1 sDamselLeft 1 "
    "sDamselHoldL 1 sprite624 sprite625 1 sYetiLeft sYetiRunLeft sOlmec sOlmecSlam 5 sDamselDieLL "
    "sDamselDieLR sDamselBounceL sDamselFallL sDamselDieL sBlack sMenuTop sMenuUL sMenuUR sMenuRight "
    "sMenuLeft sMenuBottom sMenuLL sMenuLR 1 sYetiDieLR 1 sYetiDieLL sYetiBounceL 2 sYetiFallL 4 sLava "
    "sLavaTop 1 sLavaDrip 2 sWhipRight sWhipLeft 3 sYellowBall sEndPlat sBigChest sBrick2 1 sCaveBottomL "
    "sCaveBottomR 2 sTreeTrunk sTreeTop sLeaves sTreeBranchRight sTreeBranchLeft sLushBottom2 2 sYetiThrowL "
    "1 sHawkLeft sHawkRunLeft sHawkDieLR sHawkDieLL sHawkBounceL sHawkFallL sHawkDeadL 7 sHawkThrowL 1 sBurn "
    "sGoldBar sGoldBars sGoldBarDraw sGoldBarsDraw sRubbleLush sRubbleLushSmall sRubbleTan sRubbleTanSmall "
    "sCrate sCrateOpen sBombsGet sRopeGet sWhipPreR sWhipPreL sFont sBrickGoldBig sBrickGold 5 sBrickDown "
    "sCaveUp2 sLushDown sLushUp2 sLushGold sLushGoldBig sDarkDown sIceDown sDarkUp2 sIceUp2 sDarkGold "
    "sDarkGoldBig sIceCaveman sIceLeft sIceRight sIceUR sIceUL sIceDL sIceDR sIceUDR sIceUDL sIceDLR sIceULR "
    "sDamselYellL sDamselYellR sYellHelp sDamselRunL 1 sTempleDown sTempleUp2 sTempleGold sTempleGoldBig "
    "sTempleUp3 2 sTempleUp4 sTempleUp5 sTempleUp6 sTempleUp7 sTempleUp8 sBigTreasure sBigChestOpen "
    "sLavaSpray sEnd2BG sPlayerSil sTreasureSil sDesert sDesertTop sDesertNight sDesertTopNight sIntroBG "
    "sMoon sLookRunL 1 sThrowLeft 1 sAttackLeft 1 sCaveBG sCaveBGEntrance sCrawlLeft 1 sDamselExit "
    "sDamselKissL sSmoochHeart sQuitSign sCeilingTrap sPushLeft 2 sWhoaLeft 2 sPalmTreeDark sShrubDark 1 "
    "sCavemanStunL sCavemanDeadL sYetiStunL 1 sYetiDeadL sHawkStunL 2 sFlare sFlareSpark sBGEnd3 sLushUp3 "
    "sRunLeft 1 sClimbUp2 sManTrapEatCavemanL 2 sDuckToHangL 3 sDamselStunL 2 sManTrapTemp 2 sJar sAlien "
    "sAlienParachute sAlienDeploy sAlienEject sBlackFadeUp sResetSign sButton sButtonPushed 1 sOlmecStart1 "
    "sOlmecStart2 sOlmecStart3 sOlmecDebris sOlmecDebris2 sOlmecDebris3 sAltarLeft sAltarRight sLeavesRight "
    "1 sAlienTop sAlienFloor 1 sAlienFront sAlienFront2 sAlienFront3 1 sMagma sMagmaManCreate sMagmaManLeft "
    "1 sMagmaManWalkL 1 sMagmaTrail sMagmaManDie sSkeletonWalkLeft sSkeletonLeft 2 sSkeletonCreateL sSkull "
    "sSkeletonCreateR sFakeBonesLeft 1 sBone sBonesLeft sAlienBoss sShopLeft sAlienBossDie sAlienBossDead "
    "sAlienBossHurt sStartSign sScoresSign 1 sSnakeWalkL 3 sManTrapSleepL 1 sPsychicWave sPsychicCreate "
    "sShopRunLeft 1 sShopDieLL sShopDieLR sShopBounceL sShopFallL sShopDieL 1 sShopStunL 8 sShotgunRight "
    "sShotgunLeft sShotgunBlastLeft 1 sBullet sCaveSmooth sRopePile sShopThrowL 2 sTunnelManLeft sLevel5Sign "
    "sLevel9Sign sTunnelManRight sIceLR sThinIce1 sThinIce2 sThinIce3 sThinIce4 sThinIce5 sThinIce6 "
    "sVolcanoFlame sShrub sPalmTree sDesertNight2 sCamel sPoof 1 sLushSmooth sDarkSmooth sSkullBlock 1 "
    "sGoldTrophy sSilverTrophy sBronzeTrophy sSunDoor sMoonDoor sStarDoor sParaPickup sSpringShoes "
    "sMacheteRight sBombBox sPaste sCompass sSpectacles sPistolRight sPistolLeft sMacheteLeft sGoldEgg sEgg "
    "sParaOpen sParachute sParaUsed sSlashRight 1 sMachetePreR sMachetePreL 1 sCompassDown sCompassLL "
    "sCompassLR sCompassIcon sStickyBombIcon sParachuteIcon sSpringShoesIcon sHoldItemIcon 1 sSign "
    "sSignGeneral sSignRare sSignBomb sSignWeapon sShopkeeperIcon sTimerIcon sBasket sRim sBasketSwoosh "
    "sRimDeflect sBasketball sDribble sHoopsIcon sJordans sDamselIcon sChangingDoor sDamselPushL 1 "
    "sDamselDuckL 1 sDamselCrawlL 1 sDamselDtHL sDamselHangL 2 sDamselClimb sDamselClimb2 sDamselAttackL 1 "
    "sDamselLookL 1 sDamselWhoaL 1 sYellLeft sYellRight s_0 s_1 1 sMattockRight sMattockLeft 1 sMattockHitR "
    "sMattockHitL sMattockPreR sMattockPreL sGhostLeft 1 sGhostRight sCompassLeft 1 sCompassRight "
    "sSpectaclesIcon sSignClothing 1 sGlove sNinjaSuit sCape sJetpackRight sJetpackLeft sJetpackBack "
    "sItemGet 1 sGlovesIcon sCapeLeft sCapeUL sCapeDL sCapeUR sCapeDR sCapeRight sCapeIcon sCapeBack "
    "sGhostTurnRight sGhostTurnLeft sGhostDisappear sPiranhaLeftIco sShopLeftIco sDamselLeftIco sLeaf "
    "sLeafStill sZombieLeft 1 sZombieJumpL 1 sGrave sTreeTopDead sLeavesDead sLeavesDeadR sTreeBranchDeadR "
    "sTreeBranchDeadL 1 sSpiderDrown sSpiderDrowning sPiranhaLeft sDeadFishRight sGrave4 sGrave5 sGrave6 "
    "sGraveAsh sGrave2 sGrave3 sYellowTrail sGiantSpiderHang 1 sWeb sGiantSpiderFlip sGiantSpider "
    "sGiantSpiderSquirt sWebBall sWebCreate sGiantSpiderJump 1 sGiantSpiderCrawl 1 sMattockHead 1 sLamp sBox "
    "sBoxMarked sBoxChecked sOKButton sOKButtonPressed sMsgSign sHintPoint sNew sJetpackIcon sBarrierEmitter "
    "sBarrier sCavemanWorshipR sCaveManWorshipL sprite1112 sCaravan1 sCaravan2 sWebCannonR sWebCannonL 1 "
    "sShotgunBlastRight sBowRight sBowLeft sScarab sMitt sMittIcon sDeathMaskPickup sDeathMaskWear "
    "sDeathMask sTarget sScarabDisp 1 sDice1 sDice2 sDice3 sDice4 sDice5 sDice6 sDiceRoll 2 sTombLordWalkR "
    "sTombLordTurnL sTombLordAttackR sFlyRight sFlyLeft sTombLordWalkL sTombLordTurnR sTombLordLeft "
    "sTombLordAttackL sTombLordRight sUdjatEye sCrown sAnkh sSceptreRight sLockedChest sLockedChestOpen "
    "sKeyRight sKeyLeft sUdjatEyeIcon sCrownIcon sAnkhIcon 1 sMonkeyLeft 1 sMonkeyWalkL 1 sMonkeyHangL 1 "
    "sMonkeyClimbL 1 sMonkeyJumpL sUdjatEyeIcon2 sMoai sMoaiInside 1 sDarkPlat sSceptreLeft sMoai2 sMoai3 "
    "sPsychicWaveP sGoldDoor sGTemple sGTempleDown sGTempleUp sGTempleUp2 sGTempleUp3 sGTempleUp4 "
    "sGTempleUp7 sGTempleUp8 sGTempleUp5 sGTempleUp6 sBowDisp sArrowIcon sGoldBlock sGiantSpiderDisp "
    "sAlienBossDisp sTombLordDisp sUFOCrash sSignCraps sTutorialSign sKeyConfigButton "
    "sKeyConfigButtonPressed sDiamond sDeadFishLeftIco sJoyConfigButton sJoyConfigButtonPressed sTeleporter "
    "sDamselKissR 1 sLampRed sSignKissing 1 sRubyBigTile sSapphireBigTile sEmeraldBigTile sGoldBarsTile "
    "sGoldBarTile sChestTile sCrateTile sJarTile sRockTile sBombBagTile sBombBoxTile sBombPasteTile "
    "sRopePileTile sSpectaclesTile sGlovesTile sCapeTile sSpringShoesTile sMittTile sParachuteTile "
    "sMacheteTile sMattockTile sPistolTile sWebCannonTile sTeleporterTile sCompassTile sJetpackTile sBowTile "
    "sShotgunTile sGoldIdolTile sDiamondTile sEditButton sEditButtonPressed sPiranhaTile sSliderBG sSlider "
    "sPKissL sPKissR sSpringTrapSprung sSpringTrap sFireFrogLeft 1 sFireFrogJumpL 1 sYetiKingLeft "
    "sYetiKingWalkL sYetiKingTurnR sYetiKingRight sYetiKingWalkR sYetiKingTurnL sSpikeShoes sSpikeShoesIcon "
    "sYetiKingYellL sYetiKingYellR sLevel13Sign 1 sFireFrogArmedL sCrystalSkull sMegaMouth sJawsLeft "
    "sJawsBody1L sJawsRight sJawsBody2L sJawsBody3L sJawsBody1R sJawsBody2R sJawsBody3R 1 sJawsTurnR "
    "sJawsTurnL sYetiKingDisp sMegaMouthTile sCrystalSkullTile sSpikeShoesTile sWebTile sPageUp sPageDown "
    "sMenuSelOff sMenuSelOn sWalDamsel sLoadButton sLoadButtonPressed sTikiTorch sSpearTrapLit "
    "sArrowTrapLeftLit sArrowTrapRightLit sCamelDamsel sCaravan3 sTestButton sTestButtonPressed sMetalDoor "
    "sMetalBlock sNewButton sNewButtonPressed 1 sVampireLeft 1 sVampireRunL sVampireDieLL sVampireDieLR "
    "sVampireBounceL sVampireFallL sVampireDeadL sVampireStunL sVampireBatLeft sVampireBatHang sSmashTrapLit "
    "sVampireJumpL 1 sVampireBatRight 8 sLadyXoc 2 sMushroom1 sMushroom2 sMushroom3 sMushroom4 sMushroom5 "
    "sMushroom7 sMushroom6 sMushroom8 1 sSacAltar sSacAltarLeft sSacAltarRight sBell 1 sDesert2 "
    "sStandLeftIco sClimbUp3 sDamselClimb3 sDamselExit2 sKaliHead1 sKaliHead2 sKaliHead3 sBall sChain "
    "sEndWall 1 sShopHeldL 2 sVampireHeldL 1 sYetiHeldL 1 sCavemanHeldL 1 sHawkHeldL 1 sCavemanDHeldL 1 "
    "sYetiDHeldL 1 sHawkDHeldL 1 sVampireDHeldL 1 sShopDHeldL 2 sLampItem sLampRedItem sGoldIdolIco "
    "sCrystalSkullIco sRed sLeavesTop sFlareCrate sSlashLeft 1 sBombArrowRight sBombArrowLeft sKapalaIcon "
    "sKapala sBloodSpark 1 sTunnelLeft sTunnelRunL sTunnelDuckL sTunnelCrawlL sTunnelJumpL sTunnelFallL "
    "sTunnelAttackL sTunnelDieLL sTunnelDieLR sTunnelLBounce sTunnelLFall sTunnelClimb sTunnelClimb2 3 "
    "sTunnelClimb3 sTunnelPushL sManTrapEatShopkeeperL sTunnelWhoaL sTunnelLookL sTunnelLookRunL sTunnelDtHL "
    "sTunnelHangL 1 sTunnelStunL sTunnelExit sTunnelDieL sManTrapEatTunnelL sMultiGold sRedArrowDown "
    "sCamelTunnel sCompassSmallDown 1 sCompassSmallLeft sCompassSmallRight sCompassSmallLL sCompassSmallLR "
    "sAlienBossTile 1 sCopy";

constexpr std::string_view background_table =
    "11 backgroundClouds 13 bgTemp 1 bgCave backgroundNight bgTemple bgCaveTop bgCaveTop2 bgAlienShip "
    "bgAlienShip3 bgAlienShip2 bgCaveTop3 bgCaveTop4 bgTitle bgExtras bgExtrasLush 2 bgTrees bgExtrasIce "
    "bgWanted bgClouds bgExtrasTemple bgStatues bgTiki bgTikiArms bgLadyXoc bgSky bgKaliBody bgKaliHeads "
    "bgDiceSign bgHmm";

std::vector<Name> expand_name_table(std::string_view table) {
    std::vector<Name> names;
    for (const auto characters : std::views::split(table, ' ')) {
        const std::string_view word(characters);
        if (const auto unused_count = parse_number<std::size_t>(word)) {
            names.resize(names.size() + *unused_count);
        } else {
            names.emplace_back(word);
        }
    }
    return names;
}

}  // namespace

std::span<const Name> get_sprite_names_by_index() {
    static const std::vector<Name> names = expand_name_table(sprite_table);
    return names;
}

std::span<const Name> get_background_names_by_index() {
    static const std::vector<Name> names = expand_name_table(background_table);
    return names;
}

}  // namespace plumbline
