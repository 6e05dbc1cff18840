// Shapes of enemies, other characters and their projectiles.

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
  skin,
  steel,
  violet,
  white,
  wood,
} from "./shape_primitives.js";
/** @import { Shape, ShapeTable } from "./shape_primitives.js" */

/** @type {(skinColour: string, clothesColour: string) => Shape} */
const makePerson = (skinColour, clothesColour) => [
  makeLine(skinColour, 2.4, "M6 13v2M10 13v2M9 9l4 1.5"),
  makeFill(clothesColour, "M4 7h8l1 6.5H3z"),
  makeEllipse(skinColour, 8, 4.2, 4.2, 3.8),
  ...makeEyePair(black, 8, 10.8, 4.4, 0.7),
];
/** @type {(colour: string) => Shape} */
const makeFrog = (colour) => [
  makeEllipse(colour, 8, 10, 7, 5),
  makeEllipse(colour, 11, 4.5, 3),
  makeLine(colour, 2, "M1 15h5M10 15h5"),
  makeLine(black, 0.8, "M9 10.5h5.5"),
  ...makeEye(11.5, 4.5, 2),
];
/** @type {(colour: string) => Shape} */
const makeFish = (colour) => [
  makeFill(colour, "M6 8L0 2v12z"),
  makeEllipse(colour, 9.5, 8, 6.5, 6),
  makeFill(black, "M16 8.5H10l5 3.5z"),
  makeFill(white, "M11 8.5l1 2 1-2 1 2 1-2z"),
  ...makeEye(11.5, 5.5),
];
/** @type {(colour: string, eyeColour: string) => Shape} */
const makeSpider = (colour, eyeColour) => [
  makeLine(colour, 1.1, "M8 8L3 3 .5 9M8 8l5-5 2.5 6M8 9L3 9 1 15.5M8 9l5 0 2 6.5M7 10l-2 5.5M9 10l2 5.5"),
  makeEllipse(colour, 8, 8, 4.5),
  ...makeEyePair(eyeColour, 6.4, 9.6, 8.5, 1.1),
];
const yetiShape = [
  makeFill(white, "M1 16V8Q1 1 8 1t7 7v8h-4l-1-3H6l-1 3z"),
  makeEllipse("#7fb0d8", 9.5, 6.5, 3.8, 3),
  ...makeEyePair(black, 8.5, 11.5, 5.8, 0.7),
  makeLine(black, 0.7, "M8.5 8.2h3"),
];
const cavemanShape = [
  ...makePerson(skin, "#c98a2e"),
  makeFill("#5a3b22", "M3 6Q3-1 9 0l3 2H7L6 6z"),
  ...makeEyePair("#5a3b22", 6, 9.5, 11, 0.9),
];
const ufoShape = [
  makeEllipse("#9fe8ff", 8, 6, 4.5, 5),
  makeEllipse(green, 8, 6, 2),
  makeEllipse(steel, 8, 10.5, 8, 3.5),
  ...makeEyePair(red, 4, 12, 10.5),
  makeEllipse(gold, 8, 11.5, 1),
];
const alienShape = [
  makeLine(green, 1.4, "M6 11v4.5M10 11v4.5M5 4L3 1M11 4l2-3"),
  makeEllipse(green, 8, 7.5, 6.5, 5),
  makeEllipse(black, 6, 7.5, 1.5, 2.2),
  makeEllipse(black, 11, 7.5, 1.5, 2.2),
];

/** @type {ShapeTable} */
export const creatureShapes = {
  oSnake: [
    makeLine("#4fc27a", 3, "M1.5 14.5h9q3 0 1-3t-3-4 2-4"),
    makeEllipse("#4fc27a", 11.5, 3.5, 3.5, 2.8),
    makeLine(red, 0.8, "M14.5 4.5H17"),
    ...makeEye(12, 2.8, 1.2),
  ],
  oBat: [
    makeFill(violet, "M0 3l5 2 1-4 2 3 2-3 1 4 5-2-1 8-3-2-4 6-4-6-3 2z"),
    ...makeEyePair(red, 6.8, 9.2, 7.5, 0.8),
  ],
  "oSpider oSpiderHang": makeSpider("#8f7fb8", red),
  "oGiantSpider oGiantSpiderHang": [
    ...makeSpider("#b0564a", gold),
    makeFill(white, "M6 11l1 3 .6-3zM10 11l-1 3-.6-3z"),
  ],
  "oCaveman oCavemanWorship": cavemanShape,
  oFrozenCaveman: [...cavemanShape, makeRect("#bfe6ff80", 0, 0, 16, 16)],
  oSkeleton: [
    makeLine(bone, 1.2, "M8 7v5M5 9h6M5.5 11h5M8 12l-3 3.5M8 12l3 3.5"),
    makeEllipse(bone, 8, 3.8, 4.2, 3.8),
    ...makeEyePair(black, 7, 10.2, 4, 1.1),
  ],
  oZombie: [
    ...makePerson("#9db58c", "#5b5470"),
    makeLine("#9db58c", 2, "M9 8.5h7"),
    ...makeEyePair(red, 8, 10.8, 4.4, 0.8),
  ],
  oVampire: [
    makeFill("#8d1f3a", "M0 16L3 3l5 4 5-4 3 13z"),
    ...makePerson("#dfe3f5", "#2b3345"),
    makeFill(black, "M4 3Q8-3 12 3L9 2z"),
    makeFill(red, "M8 6.5h3l-1.5 2z"),
  ],
  oFrog: makeFrog("#54b7a0"),
  oFireFrog: makeFrog(fire),
  oFireFrogBomb: [
    makeEllipse(fire, 8, 9, 7.5, 7),
    makeEllipse(gold, 8, 11, 4.5, 4),
    ...makeEye(5, 4),
    ...makeEye(11, 4),
  ],
  oManTrap: [
    makeLine(green, 2, "M7 9v5M2 15l5-1.5 5 1.5"),
    makeFill("#d9459a", "M8 6l8-4Q10-2 4 1T3 10t13 0z"),
    makeFill(white, "M9 5.5l2 1.5.5-2.8 2 1.5.5-2.7zM10 7l3-.5v2z"),
    ...makeEyePair(gold, 4.5, 7, 4, 0.8),
  ],
  oMonkey: [
    makeLine(wood, 1.2, "M5 13Q0 14 1.5 8"),
    makeEllipse(wood, 8, 12, 3.8, 4),
    ...makeEyePair(wood, 3.5, 13.5, 4.5, 2),
    makeEllipse(wood, 8.5, 5, 4.5),
    makeEllipse(skin, 9, 5.8, 3.2, 2.7),
    ...makeEyePair(black, 8, 10.5, 5.2, 0.7),
  ],
  oPiranha: makeFish("#f0806c"),
  oJaws: [makeFill("#3f6fae", "M6 4l3-4 2 4z"), ...makeFish("#5b8fd0")],
  oDeadFish: makeFish("#a9b4a0"),
  oYeti: yetiShape,
  oYetiKing: [...yetiShape, makeFill(gold, "M4 3V0l2 1.5L8-.5l2 2L12 0v3z")],
  oUFO: ufoShape,
  oUFOCrash: [...ufoShape, makeFill(fire, "M3 9l1-8 3 4 2-5 2 5 2-3v7z")],
  oAlien: alienShape,
  oAlienEject: [makeFill(white, "M-1 2Q8-9 17 2z"), ...alienShape],
  oAlienBoss: [
    makeFill("#8a5fc0", "M0 16Q1 7 8 7t8 9z"),
    makeEllipse("#f09ac8", 8, 5, 6.5, 5),
    makeLine("#b8568e", 0.6, "M4 4q2-3 4 0t4 0M8 0v4"),
    ...makeEye(8, 10.5, 2.6),
  ],
  "oHawkman oHawkmanWorship": [
    ...makePerson(skin, white),
    makeEllipse("#3f78c0", 8, 4, 4.6, 4),
    makeFill(gold, "M11 3l5 2.5-5 1.5z"),
    ...makeEye(9.5, 3.5, 1.2),
  ],
  oTombLord: [
    ...makePerson("#bdb08a", "#bdb08a"),
    makeLine("#7d7152", 0.5, "M4 8l8 1M4 10l8 1M3.5 12l9 1"),
    makeFill(gold, "M2 8L4 0h8l2 8-2.5-1V2.5h-6V7z"),
    ...makeEyePair(red, 8, 10.5, 4.4, 0.7),
  ],
  oMagmaMan: [...makePerson("#ffab4c", "#e2571e"), makeFill(gold, "M4 2l1-3 2 2 1.5-3L10 1l2-2v3z")],
  oScarab: [
    makeLine(gold, 1, "M1 4l14 9M15 4L1 13M0 8.5h16"),
    makeEllipse(gold, 8, 3.5, 3),
    makeEllipse("#d9a520", 8, 10, 5.5, 6),
    makeLine(black, 0.8, "M8 5v11"),
  ],
  oGhost: [
    makeFill("#e8f0ffb3", "M1 16V7a7 7 0 0 1 14 0v9l-2.5-2-2.2 2L8 14l-2.3 2-2.2-2z"),
    ...makeEyePair(black, 6.5, 11.5, 6, 1.4),
    makeEllipse(black, 9, 10.5, 1.4, 2),
  ],
  oShopkeeper: [
    ...makePerson(skin, "#3fa68a"),
    makeFill(white, "M5 5.5h7.5L9 11z"),
    makeFill(red, "M4.5 2l1-3h5l1 3z"),
  ],
  oDamsel: [
    makeEllipse(gold, 6.5, 4.5, 4.5),
    ...makePerson(skin, "#ff5d8a"),
    makeFill(gold, "M3.5 4Q6-2 12 2L7 2.5 6 6z"),
  ],
  oOlmec: [
    makeFill("#c9a24a", "M0 16V5Q0 0 5 0h6q5 0 5 5v11z"),
    makeRect("#9a7a30", 0, 3.5, 16, 1.5),
    ...makeEye(4.5, 7.5, 1.8),
    ...makeEye(11.5, 7.5, 1.8),
    makeFill("#9a7a30", "M8 7l2 4H6z"),
    makeRect(black, 4, 12.5, 8, 1.5),
  ],
  oFly: [...makeEyePair("#ffffffa6", 5, 11, 4, 4), makeEllipse(iron, 8, 10, 5)],
  oYellowBall: [makeEllipse(gold, 8, 8, 7), makeEllipse(white, 8, 8, 3)],
  oWebBall: [makeEllipse("#ffffffb3", 8, 8, 5), makeLine(iron, 0.8, "M4 8h8M8 4v8")],
  "oLaser oLaserTrail oLaserExplode": [makeEllipse("#ff5d7a99", 8, 8, 7), makeEllipse(white, 8, 8, 2.5)],
  "oPsychicWave oPsychicWaveP oPsychicCreate oPsychicCreate2 oPsychicCreateP": [
    makeEllipse("#f09ac84d", 8, 8, 8),
    makeEllipse("#f09ac8", 8, 8, 3),
    makeLine(blue, 0.8, "M2 8a6 6 0 0 1 12 0"),
  ],
};
