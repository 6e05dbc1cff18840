// Shapes of items, treasure and the player's weapons.

import {
  black,
  blue,
  bone,
  fire,
  gold,
  green,
  iron,
  makeEllipse,
  makeEye,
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

const ropeColour = "#d9b98a";

/** @type {(colour: string) => Shape} */
const makeGem = (colour) => [makeFill(colour, "M4 2h8l4 5-8 9-8-9z"), makeFill("#ffffff66", "M4 2h4L5 7H0z")];
/** @type {(colour: string) => Shape} */
const makeSkull = (colour) => [
  makeEllipse(colour, 8, 7, 7.5, 6.5),
  makeRect(colour, 4, 11, 8, 5),
  ...makeEyePair(black, 5, 11, 7.5, 2),
  makeLine(black, 0.8, "M6.5 13v3M9.5 13v3"),
];
/** @type {(colour: string, ...details: Shape) => Shape} */
const makeShoe = (colour, ...details) => [makeFill(colour, "M2 0h7v5l6 2v4H2z"), ...details];
/** @type {(colour: string, ...details: Shape) => Shape} */
const makeBox = (colour, ...details) => [
  makeRect(colour, 0, 0, 16, 16),
  makeLine("#00000059", 1.4, "M.7 .7h14.6v14.6H.7z"),
  ...details,
];
/** @type {(glowColour: string) => Shape} */
const makeLamp = (glowColour) => [
  makeLine(iron, 1.5, "M8 0v4"),
  makeEllipse(`${glowColour}4d`, 8, 10, 8),
  makeFill(glowColour, "M5 4h6l2 10H3z"),
  makeRect(iron, 3, 14, 10, 2),
];
const bombShape = [
  makeEllipse("#aab4c8", 8, 9, 7),
  makeEllipse("#2b3345", 8, 9, 5.6),
  makeLine(fire, 1.8, "M10 3l3-2"),
];
const chestShape = [makeFill(wood, "M0 16V6q0-6 6-6h4q6 0 6 6v10z"), makeLine("#5a3b22", 1.4, "M0 7h16")];

/** @type {ShapeTable} */
export const itemShapes = {
  "oRuby oRubyBig": makeGem("#ff5d7a"),
  "oSapphire oSapphireBig": makeGem(blue),
  "oEmerald oEmeraldBig": makeGem("#3fd99b"),
  oDiamond: makeGem("#dff6ff"),
  "oGoldChunk oGoldNugget": [
    makeFill(gold, "M3 4l7-3 6 6-3 8H4L0 10z"),
    makeFill("#ffffff66", "M3 4l7-3-3 6z"),
  ],
  oGoldBar: [makeFill(gold, "M3 0h10l3 16H0z")],
  oGoldBars: [makeFill(gold, "M5 2h6l1.5 6.5h-9zM1.5 9.5h5L7.7 16H0zM9.5 9.5h5L16 16H8.3z")],
  oGoldIdol: [
    makeEllipse(gold, 8, 5, 6, 5),
    makeFill(gold, "M4 9h8l3 7H1z"),
    ...makeEyePair(black, 5.5, 10.5, 4.5),
    makeRect(black, 5.5, 7.5, 5, 1),
  ],
  oCrystalSkull: makeSkull("#9fe8ff"),
  oSkull: makeSkull(bone),
  oKapala: [...makeSkull(bone), makeEllipse(red, 8, 2.5, 6, 2.5)],
  "oBone oBones oFakeBones": [makeLine(bone, 2.4, "M2 13l12-5M2 8l12 5")],
  oFishBone: [makeLine(bone, 1.6, "M0 8h12M3 2v12M7 2v12"), makeFill(bone, "M10 1l6 7-6 7z")],
  oRock: [makeFill("#97a1b5", "M4 1h8l4 7-3 8H3L0 8z")],
  oJar: [makeFill("#c4764a", "M4 0h8l-1 4q6 3 3 9l-2 3H4l-2-3q-3-6 3-9z"), makeLine("#7d4528", 1, "M2 9h12")],
  oChest: [...chestShape, makeRect(steel, 6.5, 5, 3, 5)],
  oLockedChest: [...chestShape, makeEllipse(gold, 8, 9, 4), makeRect(black, 7.2, 7, 1.6, 4.5)],
  oKey: [
    makeLine(gold, 3, "M6 8h9v6M11 8v4"),
    makeEllipse(gold, 4, 8, 4, 7),
    makeEllipse(black, 4, 8, 1.5, 3),
  ],
  oCrate: makeBox("#c99a5b", makeLine("#7d5a2e", 1.4, "M1 1l14 14M15 1L1 15")),
  oFlareCrate: makeBox("#c99a5b", makeLine(red, 2, "M4 12V1M8 12V0M12 12V1")),
  oFlare: [makeLine(red, 4, "M4 14l6-8"), makeEllipse(gold, 11.5, 4, 4)],
  oBomb: bombShape,
  oBombBag: [makeFill(ropeColour, "M5 0h6l-1 4q7 3 6 12H0Q-1 7 6 4z"), makeEllipse("#2b3345", 8, 11, 3.5)],
  oBombBox: makeBox(red, makeEllipse("#2b3345", 8, 8.5, 4.5)),
  oPaste: [makeRect(steel, 3, 0, 10, 4), makeFill(green, "M2 4h12v12H2z"), makeRect(white, 4, 8, 8, 4)],
  oRopePile: [makeLine(ropeColour, 2.6, "M4 3h8M2 8h12M2 13h12q3 0 1-3")],
  "oRopeThrow oRopeTop": [makeLine(steel, 2.2, "M8 15V2M2 7q0-5 6-5t6 5")],
  oArrow: [makeLine(wood, 3, "M0 8h12"), makeFill(steel, "M10 0l6 8-6 8z"), makeFill(white, "M0 0l4 8-4 8z")],
  oBow: [makeLine(white, 0.8, "M3 0v16"), makeLine(wood, 2.4, "M3 0q18 8 0 16")],
  oPistol: [makeFill(steel, "M1 1h15v6H1z"), makeFill(wood, "M1 7h6l-1 9H0z")],
  oShotgun: [makeRect(steel, 5, 1, 11, 6), makeFill(wood, "M0 5l6-3v8l-6 6zM8 7h4v4H8z")],
  oWebCannon: [makeFill(violet, "M0 3h10l6-3v12l-6-3H6v7H1z"), makeLine(white, 1, "M13 3v6M11 6h4")],
  "oMachete oMachetePre oSlash": [makeFill(steel, "M4 4h12q-1 9-6 9H4z"), makeRect(wood, 0, 5, 4, 5)],
  "oMattock oMattockPre oMattockHit": [
    makeLine(wood, 2, "M2 15L11 4"),
    makeLine(steel, 2.4, "M4 1q10 0 11 10"),
  ],
  oMattockHead: [makeLine(steel, 4, "M1 13Q8-4 15 13")],
  oSceptre: [
    makeLine(gold, 3, "M0 11h11"),
    makeEllipse(gold, 12.5, 7, 3.5, 6),
    makeEllipse(violet, 12.5, 7, 1.8, 3),
  ],
  oTeleporter: makeBox(iron, makeEllipse(blue, 8, 8, 5), makeEllipse(white, 8, 8, 2)),
  oBullet: [makeEllipse(gold, 8, 8, 6)],
  "oWhip oWhipPre": [makeLine(ropeColour, 1.8, "M0 9q8-7 16 0")],
  oDice: makeBox(
    white,
    ...makeEyePair(black, 4.5, 11.5, 4.5, 1.5),
    ...makeEyePair(black, 4.5, 11.5, 11.5, 1.5),
  ),
  oBall: [makeEllipse(iron, 8, 8, 8), makeEllipse("#ffffff4d", 5.5, 5, 2)],
  oChain: [makeLine(steel, 2.5, "M3 8a5 5 0 1 0 10 0a5 5 0 1 0-10 0")],
  "oLamp oLampItem": makeLamp("#ffd27a"),
  "oLampRed oLampRedItem": makeLamp("#ff5d7a"),
  oGloves: [makeLine(gold, 2.4, "M4 9V3M7 8V1.5M10 8V2M12 11l2.5-4"), makeRect(gold, 3, 8, 9, 8)],
  oMitt: [makeEllipse(wood, 7, 8, 6, 8), makeEllipse(wood, 13, 9, 3, 4), makeEllipse(white, 7, 8, 2.5)],
  oSpectacles: [
    makeLine(steel, 1.4, "M0 8h16"),
    ...makeEyePair(steel, 4, 12, 8, 3.6),
    ...makeEyePair(blue, 4, 12, 8, 2.4),
  ],
  oCompass: [
    makeEllipse(gold, 8, 8, 8),
    makeEllipse(white, 8, 8, 6),
    makeFill(red, "M12 4L9 9 7 7z"),
    makeFill(blue, "M4 12l5-3-2-2z"),
  ],
  oSpringShoes: makeShoe(green, makeLine(steel, 1, "M4 11l8 1.5-8 1.5 8 1.5")),
  oSpikeShoes: makeShoe(iron, makeFill(steel, "M2 11l2 5 2-5 2 5 2-5 2 5 3-5z")),
  oJordans: makeShoe(red, makeRect(white, 2, 11, 14, 4)),
  "oCape oCapePickup": [makeFill(red, "M5 0h6l5 16-4-2-4 2-4-2-4 2z")],
  oJetpack: [
    makeFill(steel, "M1 12V3q3-5 6 0v9zM9 12V3q3-5 6 0v9z"),
    makeFill(fire, "M2 12l2 4 2-4zM10 12l2 4 2-4z"),
  ],
  "oParaPickup oParachute oParaUsed": [
    makeFill(white, "M0 8Q8-8 16 8z"),
    makeFill(blue, "M5 8Q8-8 11 8z"),
    makeLine(white, 0.6, "M0 8l8 8 8-8"),
  ],
  oUdjatEye: [
    makeFill(gold, "M0 7q8-10 16 0-8 9-16 0"),
    makeLine(gold, 1.4, "M7 11v4M9 11l5 4"),
    ...makeEye(7.5, 7, 3),
  ],
  oAnkh: [makeLine(gold, 2.2, "M8 8v8M2 9h12M8 8C1 0 15 0 8 8")],
  oCrown: [makeFill(white, "M2 16Q1 7 6 3q2-6 4 0 5 4 4 13z"), makeRect(gold, 2, 13, 12, 3)],
};
