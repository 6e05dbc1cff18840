// Painters for terrain tiles. A tile's origin is its top left corner, and its edges depend on its neighbours.

import { fillEllipse, fillPolygon, fillRect, strokePolyline } from "./canvas.js";

/**
 * @typedef {import("./canvas.js").Context2D} Context2D
 * @typedef {object} Tile
 * @property {number} x
 * @property {number} y
 * @property {string} sprite
 * @property {(dx: number, dy: number) => boolean} hasNeighbour
 *   Whether a tile with the same role is at the cell offset (dx, dy).
 * @typedef {(context: Context2D, tile: Tile) => void} TilePainter
 */

const barkColour = "#8a6242";

/**
 * Hashes the tile's position and `salt` to [0, modulus), so that its texture is the same in every frame.
 * @type {(tile: Tile, salt: number, modulus: number) => number}
 */
const hashTilePosition = ({ x, y }, salt, modulus) =>
  (Math.imul(Math.imul(x + salt, 73856093) ^ Math.imul(y, 19349663), 0x9e3779b1) >>> 12) % modulus;

/** @type {(baseColour: string, spotColour: string, topColour?: string) => TilePainter} */
const makeGroundPainter = (baseColour, spotColour, topColour) => (context, tile) => {
  const { x, y, hasNeighbour } = tile;
  const [left, top, right, bottom] = [
    !hasNeighbour(-1, 0),
    !hasNeighbour(0, -1),
    !hasNeighbour(1, 0),
    !hasNeighbour(0, 1),
  ];
  const radii = [top && left, top && right, bottom && right, bottom && left].map((isExposed) =>
    isExposed ? 3 : 0,
  );
  fillRect(context, baseColour, x, y, 16, 16, radii.some(Boolean) ? radii : 0);
  fillRect(context, `#000000${["08", "10", "18"][hashTilePosition(tile, 7, 3)]}`, x + 1, y + 1, 14, 14, 2.5);
  fillEllipse(
    context,
    spotColour,
    x + 4 + hashTilePosition(tile, 1, 8),
    y + 6 + hashTilePosition(tile, 2, 7),
    1.8,
    1.1,
  );
  if (tile.sprite.startsWith("sGTemple")) fillRect(context, "#ffd23f73", x, y, 16, 16);
  if (tile.sprite.includes("Gold"))
    fillEllipse(context, "#c9a24a", x + 4 + hashTilePosition(tile, 5, 8), y + 9, 1.1);
  if (!top || !topColour) return;
  fillRect(context, topColour, x, y, 16, 3, [radii[0], radii[1], 0, 0]);
  fillEllipse(context, topColour, x + 5 + hashTilePosition(tile, 6, 7), y + 2.8, 3, 1.5);
};

/** @type {(baseColour: string, surfaceColour: string) => TilePainter} */
const makeLiquidPainter = (baseColour, surfaceColour) => (context, tile) => {
  const { x, y, hasNeighbour } = tile;
  fillRect(context, baseColour, x, y, 16, 16);
  if (hashTilePosition(tile, 1, 3) === 0)
    fillRect(
      context,
      "#ffffff14",
      x + hashTilePosition(tile, 2, 9),
      y + 6 + hashTilePosition(tile, 3, 8),
      7,
      1,
      0.5,
    );
  if (hasNeighbour(0, -1)) return;
  for (const depth of [3, 7, 12]) fillRect(context, "#ffffff0b", x, y, 16, depth);
  fillRect(context, surfaceColour, x, y, 16, 1);
};

/** @type {(tile: Tile) => string[]} */
const getFoliageColours = ({ sprite }) =>
  sprite.includes("Dead") ? ["#6d6350", "#8b7f63"] : ["#2f8a5b", "#4fb56f"];

/** @type {TilePainter} */
function paintTrunk(context, tile) {
  const { x, y } = tile;
  const isTreeTop = tile.sprite.includes("Top");
  fillRect(context, barkColour, x + 1, y, 14, 16, isTreeTop ? [5, 5, 0, 0] : 0);
  fillRect(context, "#6e4b33", x + 11, y + (isTreeTop ? 4 : 0), 4, isTreeTop ? 12 : 16);
  fillRect(context, "#a47a54", x + 3 + hashTilePosition(tile, 1, 5), y + 4, 1, 7);
  if (isTreeTop) fillEllipse(context, getFoliageColours(tile)[1], x + 8, y + 3, 11, 5);
}

/** @type {TilePainter} */
function paintLeaves(context, tile) {
  const [darkColour, lightColour] = getFoliageColours(tile);
  fillEllipse(context, darkColour, tile.x + 8, tile.y + 7, 10, 6);
  fillEllipse(context, lightColour, tile.x + 8, tile.y + 4, 9, 4);
}

/** @type {TilePainter} */
function paintBranch(context, tile) {
  const { x, y } = tile;
  const [baseX, tipX] = /(Left|L)$/.test(tile.sprite) ? [x + 17, x] : [x - 1, x + 16];
  fillPolygon(context, barkColour, [baseX, y, tipX, y, tipX, y + 1.5, baseX, y + 5]);
  fillEllipse(
    context,
    getFoliageColours(tile)[1],
    (3 * tipX + baseX) / 4,
    y + 4,
    3.2,
    1.5,
    tipX < baseX ? -0.6 : 0.6,
  );
}

/** @type {TilePainter} */
function paintVine(context, { x, y }) {
  strokePolyline(context, "#2f8a5b", 1.5, [x + 8, y, x + 7, y + 5, x + 9, y + 11, x + 8, y + 16]);
  fillEllipse(context, "#4fb56f", x + 4.8, y + 5, 2.4, 1.2, -0.5);
  fillEllipse(context, "#4fb56f", x + 11.2, y + 12, 2.4, 1.2, 0.5);
}

/** @type {TilePainter} */
function paintLadder(context, { x, y }) {
  for (const railOffset of [3, 11.5]) fillRect(context, barkColour, x + railOffset, y, 1.5, 16);
  for (const rungOffset of [2, 10]) fillRect(context, "#b58a5e", x + 2, y + rungOffset, 12, 1.5);
}

/** @type {TilePainter} */
function paintDefaultBlock(context, { x, y }) {
  fillRect(context, "#566074", x, y, 16, 16, 2);
  fillRect(context, "#6d788e", x + 2.5, y + 2.5, 11, 11, 1.5);
}

/** @type {Map<string, TilePainter>} */
const tilePaintersByObject = new Map([
  ["oLush", makeGroundPainter("#433a3c", "#51464a", "#4aa56b")],
  ["oBrick", makeGroundPainter("#4d4550", "#5a515e", "#7d7384")],
  ["oTemple", makeGroundPainter("#6c5d42", "#7f6f50", "#a8935f")],
  ["oTempleFake", makeGroundPainter("#6c5d42", "#7f6f50", "#a8935f")],
  ["oDark", makeGroundPainter("#343c5c", "#414a70", "#b9d3ee")],
  ["oIce", makeGroundPainter("#8fc4e3", "#c4e6f7", "#eefaff")],
  ["oBrickSmooth", makeGroundPainter("#7a6a58", "#7a6a58", "#b7a184")],
  ["oAlienShip", makeGroundPainter("#4f6b66", "#77f0c0", "#93b3ab")],
  ["oAlienShipFloor", makeGroundPainter("#4f6b66", "#77f0c0", "#93b3ab")],
  ["oLavaSolid", makeGroundPainter("#b8431f", "#d2572a")],
  ["oHardBlock", makeGroundPainter("#2a2f3d", "#333949")],
  ["oLava", makeLiquidPainter("#f2622ed9", "#ffd27a")],
  ["oTree", paintTrunk],
  ["oLeaves", paintLeaves],
  ["oTreeBranch", paintBranch],
  ["oVine", paintVine],
  ["oVineTop", paintVine],
]);

/** @type {Partial<Record<Role, TilePainter>>} */
const tilePaintersByRole = {
  solid: paintDefaultBlock,
  water: makeLiquidPainter("#2b86d673", "#a5ddffcc"),
  ladder: paintLadder,
  platform: paintLadder,
};

/**
 * Returns undefined if `object` is not painted as a tile.
 * @param {string} object
 * @param {Role} role
 */
export const getTilePainter = (object, role) => tilePaintersByObject.get(object) ?? tilePaintersByRole[role];
