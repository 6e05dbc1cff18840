// Palette and primitives for the shape tables. A shape is defined in a 16 x 16 square and faces right.

/**
 * @typedef {{colour: string, path: string, width?: number}} StyledPath
 *   An SVG path: stroked if `width` is set, otherwise filled.
 * @typedef {StyledPath[]} Shape
 * @typedef {Record<string, Shape>} ShapeTable Each key is a space-separated list of object names.
 */

export const black = "#141a24";
export const [white, bone, steel, iron, wood, gold] = [
  "#f4f7fb",
  "#ddd8c8",
  "#c9d2e3",
  "#566074",
  "#a8743f",
  "#f2c94c",
];
export const [skin, red, fire, green, blue, violet] = [
  "#eab68c",
  "#e5485f",
  "#ff8a4c",
  "#6fbf4a",
  "#5d9dff",
  "#a98be0",
];

/** @type {(colour: string, path: string) => StyledPath} */
export const makeFill = (colour, path) => ({ colour, path });
/** @type {(colour: string, width: number, path: string) => StyledPath} */
export const makeLine = (colour, width, path) => ({ colour, path, width });
/** @type {(colour: string, x: number, y: number, w: number, h: number) => StyledPath} */
export const makeRect = (colour, x, y, w, h) => makeFill(colour, `M${x} ${y}h${w}v${h}h${-w}z`);
/** @type {(colour: string, x: number, y: number, rx: number, ry?: number) => StyledPath} */
export const makeEllipse = (colour, x, y, rx, ry = rx) =>
  makeFill(colour, `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`);
/** @type {(x: number, y: number, radius?: number) => Shape} */
export const makeEye = (x, y, radius = 1.6) => [
  makeEllipse(white, x, y, radius),
  makeEllipse(black, x + radius / 3, y, radius / 2),
];
/** @type {(colour: string, left: number, right: number, y: number, radius?: number) => Shape} */
export const makeEyePair = (colour, left, right, y, radius = 1) => [
  makeEllipse(colour, left, y, radius),
  makeEllipse(colour, right, y, radius),
];
