// Shapes of traps, doors, blocks, scenery and particles.

import {
  black,
  blue,
  bone,
  fire,
  gold,
  green,
  iron,
  makeEllipse,
  makeEyePair,
  makeFill,
  makeLine,
  makeRect,
  red,
  steel,
  violet,
  white,
  wood,
} from "./shape_primitives.js";
/** @import { Shape, ShapeTable } from "./shape_primitives.js" */

const [stone, sandstone] = ["#6d788e", "#9a8660"];

/** @type {(colour: string, ...details: Shape) => Shape} */
const makeBlock = (colour, ...details) => [
  makeRect(colour, 0, 0, 16, 16),
  makeLine("#00000047", 1, "M.5 .5h15v15H.5z"),
  ...details,
];
/** @type {(glowColour: string, ...details: Shape) => Shape} */
const makeDoorway = (glowColour, ...details) => [
  makeFill(glowColour, "M1 16V7a7 7 0 0 1 14 0v9z"),
  makeFill("#0a0e15", "M2.5 16V7a5.5 5.5 0 0 1 11 0v9z"),
  ...details,
];
/** @type {(colour: string, radius: number) => Shape} */
const makeParticle = (colour, radius) => [makeEllipse(colour, 8, 8, radius)];
const spearTrapShape = makeBlock(
  "#7d6a45",
  makeFill(steel, "M0 5l4-2v4zM16 5l-4-2v4zM0 12l4-2v4zM16 12l-4-2v4z"),
);
const smashTrapShape = [
  makeFill(steel, "M8 0l2 2h4v4l2 2-2 2v4h-4l-2 2-2-2H2v-4L0 8l2-2V2h4z"),
  makeRect("#8a3f3a", 3, 3, 10, 10),
  ...makeEyePair(gold, 6, 10, 7),
];

/** @type {ShapeTable} */
export const environmentShapes = {
  "oArrowTrapLeft oArrowTrapRight oArrowTrapLeftLit oArrowTrapRightLit": makeBlock(
    stone,
    makeRect(black, 9, 6.5, 7, 3),
    makeFill(red, "M2 7h5V4l4 4-4 4V9H2z"),
  ),
  "oSpearTrapTop oSpearTrapLit": [
    ...spearTrapShape,
    ...makeEyePair(red, 6, 10, 6, 1.3),
    makeRect(black, 6, 10, 4, 2),
  ],
  oSpearTrapBottom: spearTrapShape,
  oSpearsLeft: [makeLine(steel, 1.6, "M0 4h12M0 12h12"), makeFill(white, "M11 1l5 3-5 3zM11 9l5 3-5 3z")],
  "oSmashTrap oSmashTrapLit": smashTrapShape,
  oCeilingTrap: [
    makeRect(sandstone, 0, 0, 16, 10),
    makeFill(steel, "M0 10l2 6 2-6 2 6 2-6 2 6 2-6 2 6 2-6z"),
  ],
  oDoor: makeBlock(sandstone, makeLine(black, 0.8, "M4 0v16M8 0v16M12 0v16")),
  oTrapBlock: makeBlock(
    "#8f7f6a",
    makeEllipse(bone, 8, 7, 4.5),
    makeRect(bone, 6, 10, 4, 3),
    ...makeEyePair(black, 6.2, 9.8, 7, 1.2),
  ),
  oSpringTrap: [makeLine(steel, 1.5, "M4 15l8-4-8-4 8-3"), makeRect(red, 1, 0, 14, 4)],
  oSpikes: [makeFill(steel, "M0 16L2 0l2 16L6 0l2 16 2-16 2 16 2-16 2 16z")],
  oBoulder: [makeEllipse("#8b8578", 8, 8, 8), makeLine("#5f5a50", 0.6, "M3 5l4 2 1 4M10 2l1 4 4 1")],
  oPushBlock: makeBlock(
    "#a08f78",
    makeFill(black, "M2 8l3-3v6zM14 8l-3-3v6z"),
    makeRect(black, 5, 7.2, 6, 1.6),
  ),
  oBlock: makeBlock(iron, makeRect(stone, 2.5, 2.5, 11, 11)),
  oXocBlock: makeBlock("#d9b13f", makeRect(gold, 3, 3, 10, 10)),
  oIceBlock: makeBlock("#a8d8ee", makeLine(white, 1, "M3 8l5-5M6 12l7-7")),
  oThinIce: [makeRect("#c4e6f7", 0, 0, 16, 16), makeLine(blue, 0.6, "M4 0l2 8-2 8M11 0l-1 7 3 9")],
  oIceBottom: [makeFill("#c4e6f7", "M1 0l2 12L5 0l3 16 3-16 2 9 2-9z")],
  oDarkFall: [makeFill("#59639a", "M0 0h16v7l-4 9-4-5-4 5-4-9z"), makeRect("#b9d3ee", 0, 0, 16, 3)],
  oGrave: [makeFill("#8c99b0", "M2 16V6a6 6 0 0 1 12 0v10z"), makeLine(black, 1.4, "M8 4v8M5 7h6")],
  "oAltarLeft oAltarRight": [
    makeRect(sandstone, 0, 0, 16, 16),
    makeRect(gold, 0, 0, 16, 3),
    makeLine("#00000047", 1, "M0 8h16M0 12h16"),
  ],
  "oSacAltarLeft oSacAltarRight": [
    makeRect("#5d4450", 0, 0, 16, 16),
    makeFill(red, "M0 0h16v4l-3 5-2-5-3 8-2-8-3 4-3-4z"),
  ],
  oKaliHead: [
    makeEllipse("#4a5f9a", 8, 9, 6, 7),
    makeFill(gold, "M2 5L4 0l4 3 4-3 2 5z"),
    ...makeEyePair(white, 5.5, 10.5, 8),
    makeRect(red, 7, 11, 2, 5),
  ],
  oGiantTikiHead: [
    makeFill("#5d5648", "M1 0h14l-2 16H3z"),
    ...makeEyePair(black, 5, 11, 5, 2),
    makeRect(black, 5, 10, 6, 4),
  ],
  "oMoai oMoai2 oMoai3 oMoaiInside": [
    makeRect("#7f8b8f", 0, 0, 16, 16),
    makeRect("#5a6569", 0, 3, 16, 1.5),
    makeRect("#939fa3", 5, 4.5, 6, 6),
  ],
  oSign: makeBlock(wood, makeLine(gold, 1.4, "M11 4H6v4h4v4H5M8 2v12")),
  oMsgSign: [
    makeRect(wood, 7, 8, 2, 8),
    makeRect("#c99a5b", 1, 1, 14, 9),
    makeLine(black, 0.8, "M4 4h8M4 7h6"),
  ],
  oTikiTorch: [makeRect(wood, 6.5, 6, 3, 10), makeFill(fire, "M4 6Q2 3 8 0q6 3 4 6z")],
  oBarrierEmitter: [makeFill(steel, "M0 0h16l-4 11H4z"), makeEllipse(green, 8, 12, 3.5)],
  oBarrier: [makeRect("#77f0c066", 0, 0, 16, 16), makeLine("#77f0c0", 2, "M8 0v16")],
  oWeb: [makeLine("#ffffff70", 0.5, "M0 0l16 16M16 0L0 16M8 2l6 6-6 6-6-6zM8 5l3 3-3 3-3-3z")],
  oRope: [makeRect("#d9b98a", 5, 0, 6, 16)],
  oEntrance: makeDoorway(iron),
  oExit: makeDoorway("#62dba0"),
  oXMarket: makeDoorway(violet),
  oXGold: makeDoorway(gold),
  oXEnd: makeDoorway(white),
  oGoldDoor: makeDoorway(gold, makeRect(gold, 4, 6, 8, 10), makeEllipse(black, 8, 10, 1.5)),
  oExplosion: [
    makeEllipse("#ff6a3d66", 8, 8, 8),
    makeEllipse("#ffab4cb3", 8, 8, 5.8),
    makeEllipse("#fff3c9", 8, 8, 3.2),
  ],
  oSplash: [makeLine("#c8ebffcc", 1, "M6 16L3 8M8 16V7M10 16l3-8")],
  oHeart: [makeFill(red, "M8 15L1 7a3.8 3.8 0 0 1 7-3 3.8 3.8 0 0 1 7 3z")],
  "oYellHelp oItemsGet oBigCollect": [makeLine(white, 2.4, "M8 2v7M8 13v.1")],
  "oBubble oDrip": makeParticle("#c8ebffb3", 4),
  "oBlood oBloodTrail oBloodSpark": makeParticle("#e5485fcc", 3.6),
  "oFlame oFlameTrail oBurn oRopeBurn oMagma oMagmaTrail oLavaDrip": makeParticle("#ffab4ccc", 4.4),
  "oFlareSpark oYellowTrail oShotgunBlastLeft oShotgunBlastRight": makeParticle("#fff3c9cc", 3),
  oLeaf: makeParticle("#6fd087", 4.8),
  "oRubble oRubbleSmall oRubbleDark oRubbleDarkSmall oOlmecDebris": makeParticle("#9a8168", 5.6),
  "oSmokePuff oPoof": makeParticle("#ffffff38", 8),
};
