#include "formats/facts/game_names.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>
#include <vector>

#include "formats/trace/resource_names.hpp"
#include "plumbline/catalogue.hpp"
#include "plumbline/generation.hpp"

namespace plumbline {
namespace {

using NameList = std::vector<std::string_view>;

/// The names after `global.`.
constexpr std::string_view global_names =
    "alienbosses alienCraft aliens arrows ashGrave bats bigemeralds bigrubies bigsapphires blackMarket "
    "bloodLevel bombs cavemen cemetary checkWater cityOfGold cleanSolids collect collectCounter crapsPoint "
    "currLevel customLevel customLevelAuthor customLevelName damsels damselsBought damselsGrabbed "
    "damselsKilled damselsKilledTotal damselsSavedTotal darkLevel darknessLerp deadfish diamonds "
    "diceGamesLost diceGamesPlayed diceGamesWon diceRolled diceValue dll_SS_FreeSound "
    "dll_SS_GetSoundBytesPerSecond dll_SS_GetSoundFreq dll_SS_GetSoundLength dll_SS_GetSoundPan "
    "dll_SS_GetSoundPosition dll_SS_GetSoundVol dll_SS_Init dll_SS_IsSoundLooping dll_SS_IsSoundPaused "
    "dll_SS_IsSoundPlaying dll_SS_LoadSound dll_SS_LoopSound dll_SS_PauseSound dll_SS_PlaySound "
    "dll_SS_ResumeSound dll_SS_SetSoundFreq dll_SS_SetSoundPan dll_SS_SetSoundPosition dll_SS_SetSoundVol "
    "dll_SS_StopSound dll_SS_Unload downToRun drawHUD emeralds endRoomX endRoomY enemyDeaths enemyKills "
    "entityGen exitX exitY favor firefrogs firstCustomLevel firstTime flares frogs fullscreen gamepadOn "
    "gameStart genBlackMarket genGiantSpider genGoldEntrance genMarketEntrance genTombLord genUdjatEye "
    "ghostExists giantSpider giantspiders gold goldbar goldbars goldChance goldEntrance graphicsHigh "
    "hadDarkLevel hasAnkh hasCape hasCompass hasCrown hasGloves hasJetpack hasJordans hasKapala hasMitt "
    "hasNinjaSuit hasParachute hasSpectacles hasSpikeShoes hasSpringShoes hasStickyBombs hasUdjatEye "
    "hawkmen idols idolsConverted idolsGrabbed isDamsel isTunnelMan itemsBought itemsStolen joyAttackVal "
    "joyBombVal joyFlareVal joyItemVal joyJumpVal joyPayVal joyRopeVal joyRunVal joyStartVal kaliGift "
    "kaliPunish keepScore Key keyAttackVal keyBombVal keyDownVal keyFlareVal keyItemVal keyJumpVal "
    "keyLeftVal keyPayVal keyRightVal keyRopeVal keyRunVal keyUpVal kills kissesBought lake levelDeaths "
    "levelSelect levelType LockedChest lockedChestChance madeBlackMarket madeGoldEntrance "
    "madeMarketEntrance madeMoai madeUdjatEye mantraps marketChance marketEntrance megamouths message "
    "message2 messageTimer mini1 mini2 mini3 miscDeaths money monkeys murderer musBoss musCave musCredits "
    "music musIce musicVol musLush musTemple musTitle musVictory myFont myFontSmall newKills newMoney "
    "newSaves newTime nextCustomLevel noDarkLevel nuggets pickupItem piranhas plife prevCustomLevel "
    "probAlien probCemetary probDarkLevel probLake probSacPit probSnakePit probYetiLair roomPath roomPoss "
    "rope rubies sacrificePit sapphires scarabs scoresStart screenScale shake shakeToggle shop shopkeepers "
    "skeletons skulls snakePit snakes sndAlert sndAlien sndArrowTrap sndBat sndBigJump sndBlink1 sndBlink2 "
    "sndBoing sndBowPull sndBreak sndCavemanDie sndChestOpen sndClick sndClimb1 sndClimb2 sndCoin sndCrunch "
    "sndDamsel sndDie sndExplosion sndFlame sndFrog sndGem sndGhost sndGiantSpider sndHit sndHurt sndIgnite "
    "sndJetpack sndJump sndKiss sndLaser sndLaserCharge sndMattockBreak sndMonkey sndPFall sndPickup "
    "sndPsychic sndPush sndShotgun sndSlam sndSmallExplode sndSpiderJump sndSplash sndStep1 sndStep2 "
    "sndSteps sndTeleport sndTFall sndThrow sndThud sndThump sndTrap sndWhip sndYetiYell sndZombie soundVol "
    "spiders startRoomX startRoomY temp1 temp2 temp3 testLevel thiefLevel time titleStart tofu TombLord "
    "tomblords totalChests totalCrates totalMonkeyKills tunnel1 tunnel1Max tunnel2 tunnel2Max tunnel3Max "
    "udjatBlink udjatCounter ufos usedShortcut vampires waterCounter waterLoopSafety xdamsels xmoney xtime "
    "xview xviewPrev yetikings yetiLair yetis yview yviewPrev zombies";

/// The variables that the game assigns to instances.
constexpr std::string_view variable_names =
    "ACTIVE active alerted altar angered armed arrow ARROW_BOMB ARROW_NORM ashGrave ateShopkeeper ATTACK "
    "attack ATTACK_ENEMY attackPressed attackReleased attackTimer author b1 b2 baskets bb bet betValue "
    "blackOut BLAST blink blinkToggle block blockArray BLOCKS blood bloodLeft bloodless bomb "
    "bombArrowCounter bombID bombPressed bombReleased bombStart bombX bone BOUNCE bounce bounceCounter "
    "bounced bounceFactor bounces bowArmed bowStrength bps breakNow breakPieces brick bubbleTimer "
    "bubbleTimerMax burning burnTimer buyMessage canBite canCollect canFly canFlyJump canPause canPickUp "
    "canRun cantJump carryPlayer checked chest cimg cleanDeath CLIMB climbAcc climbAnimSpeed CLIMBING "
    "climbSndToggle coin colBot colIceBot colLadder collect collectible colLeft collision "
    "collisionBoundsOffsetBottomY collisionBoundsOffsetLeftX collisionBoundsOffsetRightX "
    "collisionBoundsOffsetTopY collisionTempId colPlat colPlatBot colPointLadder colRight colSolidLeft "
    "colSolidRight colSpikes colStuff colTop colWaterTop cost counter countsAsKill CRAWL CREATE currVal d "
    "damage damsel darkness darkSurf DEAD dead deadCounter deathTimer debris debug debugCounter defile "
    "departLadderXVel departLadderYVel DEPLOY DESTROY destroy difficulty dir disp dist distToLamp "
    "distToNearestLightSource distToPlayer dm donate door doorOpen DOWN down downCounter downHeld "
    "downPressed downReleased draw drawLoot drawPosX drawPosY drawStatus DROP dropMax dropSelect dropVal "
    "DROWNED DROWNING DUCKING DUCKTOHANG DYING dying EATING EDIT EDIT_DOOR EDIT_MSG EJECT enabled END "
    "ENEMIES enemy enemyArray enemyID excess EXIT exitNames exitNamesID exitNamesNum explosion facing "
    "fadeIn fadeLevel fadeOut fallCount FALLING falling fallTimer favor file fired firedMax firing "
    "firingMax firingPistolMax firingShotgunMax firstLevelSkip flame flare flarePressed flareReleased FLOAT "
    "FLY flyAcc2Timer flyAccTimer flying flyJumpsTimer flyJumpWasPressed flyMaxJumps flySpeed flySpeedTimer "
    "focus FOLLOW forSale frictionClimbingX frictionClimbingY frictionDuckingX frictionFactor "
    "frictionFlyingX frictionRunningFastX frictionRunningX gamepad gem genBombShop genClothingShop "
    "genRareShop genSupplyShop genWeaponShop GET_FILE_NAME GETUP goingIn gold GRAB grabCounter grabX grabY "
    "grav gravityIntensity gravNorm h h1 h2 handle HANG hangCount hangCountMax HANGING hard hasGun heavy "
    "held highscore hit holdArrow holdArrowToggle holdItem holdItemType hp hurryup i IDLE idol IN_AIR "
    "inDiceHouse INFO_AUTHOR INFO_BOMBS INFO_LIFE INFO_MUSIC INFO_NAME INFO_NEXT INFO_ROPE inGame "
    "initialJumpAcc invincible isKills isLoot item itemPressed itemReleased ITEMS itemType j jetpackFuel "
    "joy joyid joyKey joyPressed joyReleased jump jumpButtonReleased JUMPING jumpPressed jumpReleased jumps "
    "jumpTime jumpTimeTotal k kAttack kAttackPressed kAttackReleased kBomb kBombPressed kDown kills KISS "
    "kissed kItem kItemPressed kItemReleased kJump kJumped kJumpPressed kJumpReleased kLeft kLeftPressed "
    "kLeftPushedSteps kLeftReleased kMissile kMissilePressed kPay kPayPressed kRight kRightPressed "
    "kRightPushedSteps kRightReleased kRope kRopePressed kRun kUp l ladder ladderTimer LAVA lb leadsTo LEFT "
    "left leftPressed leftReleased len levelArray levelGen levelList levelLoaded levelName levelSkip life "
    "lifeStart lifeX linkVal looking LOOKING_UP lookOff lootArray m m2 magma maxDownSlope maxSlope message "
    "message2 money moneyCount moneyDiff moneyX moonGold moveableSolidGrav moveOff moveToggle msg msgTimer "
    "mstXPrev mstYPrev mtXPrev mtYPrev music musicFade musicFadeTimer myGrav myGravNorm myGravWater n "
    "needDark NEW new nextLevel noStartX numLevels numPages obj offset olmecDead on ON_GROUND ON_LADDER "
    "open origX origY owner page PATROL PAUSE paused pay payPressed payReleased person pExit pickup "
    "pickupItem pickupItemType piece player players players_length point points poof poop pos PREPARE prevX "
    "prevY prox pSurf psychicRecover puncture pushed pushTimer px py randNum range ratio rb RECOVER "
    "redColor redToggle RETURN RIGHT right rightPressed rightReleased rolled rolling roomPath roomPathAbove "
    "roomX roomY rope ROPEDROP ropePressed ropeReleased ropeStart ropeX rubble RUN run runAcc runAnimSpeed "
    "runHeld runKey RUNNING s s2 sacCount safe screen screen_h screen_scale screen_w screen_x screen_y "
    "scroll scrolling scrollStart SEARCH shakeCounter shakeSwitch shakeToggle shaking shift shiftToggle "
    "shopDesc shopType shopWall shp sight sightCounter signNames signNamesID signNamesNum skull SLAM "
    "slammed SLAVE SLEEPY slopeChangeInY slopeYPrev sol solidId solidIsNearPlayers source spears spider "
    "spikes sprite spriteSet SPRUNG spurt spurtCounter spurtTime SQUIRT squirtTimer STANDING starsGold "
    "START start START1 START2 startGame startled startPressed startReleased state statePrev statePrevPrev "
    "STATIC status sticky stickyXDiff stickyYDiff stolen STOPPED str str1 str2 str3 strLen strObs1 strObs2 "
    "strObs3 strObs4 strTemp stuck stunMax STUNNED stunned stunTime stunTimer style sunGold swimming sX1 "
    "sX2 t talk tb tDeaths tempFile tempId textEdit thickness THROW throwCount throwCounter THROWN tile "
    "time timeFall timeFallMax timer tKills tMini1 tMini2 tMini3 tMoney toggle totalDeaths totalKills "
    "tPlays TRANSITION trap trapArray trapID TRAPS treasure trigger trophy tSaves tTime tTunnel1 tTunnel2 "
    "TURN turn turnTimer tWins tx ty type UP up upCounter upHeld upPressed upReleased upWater upYPrev value "
    "viewCount vineCounter viscidMovementOk viscidTop w w1 w2 WAIT WALK walkSndToggle wallBounce wallHurt "
    "water welcomed whipped whipping whoaTimer whoaTimerMax xa xAcc xAccLimit xAct xCHANGE xCHANGE2 xDiff "
    "xEND xFric xMid xMOON xOff xpos xPrev xSCORES xSHORTCUT13 xSHORTCUT5 xSHORTCUT9 xSTARS xSTART xSUN "
    "xTITLE xTUTORIAL xv xVel xVelFrac xVelInteger xVelLimit ya yAcc yAccLimit yDelta YELL yFric yMPrev "
    "yOff ypos yPrev yPrevHigh yv yVel yVelFrac yVelInteger yVelLimit";

/// The controller objects, and the objects with instances that the catalogue omits.
constexpr std::string_view other_object_names =
    "oAlienBossTile oAlienTile oBackdrop oBasket oBasketball oBatTile oBombBagTile oBombBoxTile "
    "oBombPasteTile oBonesTile oBowTile oCapeTile oCaveBG oCavemanTile oCaveUp oCheckBox oCheckBox2 "
    "oCheckBox3 oCheckBox4 oChestTile oCompassTile oCrateTile oCrystalSkullTile oCursObj oDamselTile "
    "oDiamondTile oEditButton oEmeraldBigTile oEntranceCheck oFireFrogTile oForeground oFrill oFrogTile "
    "oGame oGamepad oGiantSpiderTile oGlobals oGlovesTile oGold oGoldBarsTile oGoldBarTile oGoldBig "
    "oGoldIdolTile oHawkmanTile oIceTile oJarTile oJetpackTile oJoyConfig oJoyConfigButton oKeyConfig "
    "oKeyConfigButton oLavaTile oLeavesTile oLevel oLevelEditor oLoadLevel oMacheteTile oManTrapTile "
    "oMattockTile oMegaMouthTile oMittTile oMonkeyTile oMusic oNewButton oOKButton oParachuteTile "
    "oPiranhaTile oPistolTile oRadioBox oRim oRimDeflect oRockTile oRoom oRopeBag oRopePileTile "
    "oRubyBigTile oSapphireBigTile oScreen oShopkeeperTile oShotgunTile oSkeletonTile oSlider1 oSlider2 "
    "oSliderBG oSmashTrapTile oSnakeTile oSpearTrapTileBot oSpearTrapTileTop oSpectaclesTile oSpiderTile "
    "oSpikeShoesTile oSpringShoesTile oSpringTrapTile oTarget oTeleporterTile oTemp oTestButton "
    "oTombLordTile oTreeBranchTile oTreeTile oUFOTile oVampireTile oWaterTile oWebCannonTile oWebTile "
    "oYetiKingTile oYetiTile oZombieTile";

/// The built-in variables that a recording can add to an instance's standard fields.
constexpr std::string_view built_in_names =
    "image_speed image_xscale image_yscale image_angle image_alpha image_blend depth xprevious yprevious "
    "direction speed friction gravity hspeed vspeed mask visible solid sprite_index object_index runner_id "
    "list_position alarm0 alarm1 alarm2 alarm3 alarm4 alarm5 alarm6 alarm7 alarm8 alarm9 alarm10 alarm11";

/// The rooms that `get_fixed_room_names` omits.
constexpr std::string_view other_room_names = "rLevel rLevel2 rLevel3 rOlmec rLevelEditor";

/// Returns `names` and the space-separated `words`, sorted and without duplicates.
NameList merge_names(std::string_view words, NameList names = {}) {
    for (const auto word : std::views::split(words, ' ')) names.emplace_back(word);
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

NameList list_catalogue_objects() {
    NameList names;
    for (std::size_t index = 0; index < object_count(); ++index)
        names.push_back(name_of(static_cast<Object>(index)));
    return names;
}

}  // namespace

std::span<const std::string_view> get_game_names(GameNameKind kind) {
    static const std::array lists{
        merge_names(global_names),
        merge_names(variable_names),
        merge_names(built_in_names),
        merge_names(other_object_names, list_catalogue_objects()),
        merge_names("", std::ranges::to<NameList>(get_sprite_names_by_index() |
                                                  std::views::transform(&Name::get_text))),
        merge_names(other_room_names, get_fixed_room_names())};
    return lists.at(std::to_underlying(kind));
}

bool is_game_name(GameNameKind kind, std::string_view name) {
    return std::ranges::binary_search(get_game_names(kind), name);
}

}  // namespace plumbline
