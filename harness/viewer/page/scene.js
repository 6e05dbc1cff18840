// Paints one step of the level in game pixels: one trace in full, and the other trace's differences as an overlay.

import { clamp, fillEllipse, fillRect, paintText, strokePolyline, theme } from "./canvas.js";
import { isSensor } from "./object_names.js";
import { getObjectPainter, hasShape } from "./object_painters.js";
import { getTilePainter } from "./terrain.js";
/** @import { Art } from "./art.js" */
/** @import { Projection } from "./camera.js" */
/** @import { Track } from "./trace.js" */
/** @import { ViewState } from "./view_state.js" */

/**
 * @typedef {import("./canvas.js").Context2D} Context2D
 * @typedef {import("./object_painters.js").Box} Box
 * @typedef {{track: Track, state: State, role: Role, box: Box}} Drawable
 */

export const gameViewSize = { w: 320, h: 240 };
const trailStepCount = 45;
/** @type {Role[]} */
const paintOrder = ["water", "ladder", "solid", "platform", "other", "treasure", "item", "enemy", "player"];

/** @type {(a: Box, b: Box) => boolean} */
export const hasOverlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** @type {(box: Box, margin: number) => Box} */
export const expandBox = ({ x, y, w, h }, margin) => ({
  x: x - margin,
  y: y - margin,
  w: w + 2 * margin,
  h: h + 2 * margin,
});

/**
 * Returns the state and bounding box of `track` at `step`, or undefined if it does not exist or has no position.
 * @param {ViewState} viewState
 * @param {Track | undefined} track
 * @returns {Drawable | undefined}
 */
export function getDrawable(viewState, track, step = viewState.step) {
  const state = track?.getState(step);
  if (!track || typeof state?.x !== "number" || typeof state.y !== "number") return undefined;
  const role = viewState.getRole(track);
  const { extents } = viewState.data;
  const sprite = String(state.sprite);
  const defaultExtent =
    role === "player" ? [-6, -8, 5, 7] : viewState.isTerrain(track) ? [0, 0, 15, 15] : [-4, -4, 3, 3];
  const [left, top, right, bottom] = Object.hasOwn(extents, sprite) ? extents[sprite] : defaultExtent;
  return {
    track,
    state,
    role,
    box: { x: state.x + left, y: state.y + top, w: right - left + 1, h: bottom - top + 1 },
  };
}

/** @type {(viewState: ViewState, track: Track) => boolean} */
export const isPainted = (viewState, track) =>
  viewState.visibleArt ? !isSensor(track.object) && !track.isSpriteless : !viewState.isInvisible(track);

/**
 * Paints each drawable as its sprite in `art`, or as a shape if there is no such sprite.
 * @type {(context: Context2D, drawables: Drawable[], colour: string, art: Art | null) => void}
 */
export function paintLayer(context, drawables, colour, art) {
  const getCellKey = (/** @type {number} */ x, /** @type {number} */ y) => y * 65536 + x;
  const occupiedCells = new Set(drawables.map(({ state }) => getCellKey(Number(state.x), Number(state.y))));
  for (const drawable of drawables) {
    if (art?.hasSprite(drawable)) {
      art.paintSprite(context, drawable);
      continue;
    }
    const { track, state, role, box } = drawable;
    const [x, y] = [Number(state.x), Number(state.y)];
    const hasNeighbour = (/** @type {number} */ dx, /** @type {number} */ dy) =>
      occupiedCells.has(getCellKey(x + 16 * dx, y + 16 * dy));
    const paintTile = hasShape(track.object) ? undefined : getTilePainter(track.object, role);
    if (paintTile) paintTile(context, { x, y, sprite: String(state.sprite), hasNeighbour });
    else getObjectPainter(track.object, role)(context, { ...box, state, colour });
  }
}

/** @type {(context: Context2D, box: Box, colour: string, width: number) => void} */
function paintBorder(context, { x, y, w, h }, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  context.roundRect(x, y, w, h, 2);
  context.stroke();
}

/** @type {(context: Context2D, visibleBox: Box, pixelSize: number) => void} */
function paintGrid(context, { x, y, w, h }, pixelSize) {
  if (pixelSize > 1) return;
  for (let position = Math.ceil(x / 16) * 16; position < x + w; position += 16)
    fillRect(context, "#ffffff07", position, y, pixelSize, h);
  for (let position = Math.ceil(y / 16) * 16; position < y + h; position += 16)
    fillRect(context, "#ffffff07", x, position, w, pixelSize);
}

/**
 * Dims the area outside the game's view, because most instances are updated only near the view.
 * @type {(context: Context2D, world: State | undefined, visibleBox: Box, pixelSize: number) => void}
 */
function paintGameView(context, world, visibleBox, pixelSize) {
  if (typeof world?.view_x !== "number" || typeof world.view_y !== "number") return;
  const view = { x: world.view_x, y: world.view_y, ...gameViewSize };
  context.fillStyle = "#070a1059";
  context.beginPath();
  for (const { x, y, w, h } of [visibleBox, view]) context.rect(x, y, w, h);
  context.fill("evenodd");
  paintBorder(context, view, "#ffffff2b", pixelSize);
}

/** @type {(context: Context2D, viewState: ViewState, side: number, pixelSize: number) => void} */
function paintTrail(context, viewState, side, pixelSize) {
  /** @type {number[]} */
  let previousPoint = [];
  for (let step = viewState.step - trailStepCount; step <= viewState.step + trailStepCount; step++) {
    const box = getDrawable(viewState, viewState.selectedPair[side], step)?.box;
    if (!box) continue;
    const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
    context.globalAlpha = 0.9 * (1 - Math.abs(step - viewState.step) / (trailStepCount + 1));
    if (step <= viewState.step)
      strokePolyline(context, theme.sides[side], 2 * pixelSize, [...previousPoint, x, y]);
    else fillEllipse(context, theme.sides[side], x, y, 1.6 * pixelSize);
    previousPoint = [x, y];
  }
  context.globalAlpha = 1;
}

/**
 * Paints trace B's version of each differing instance, and a dashed border around each instance that only A has.
 * @type {(context: Context2D, viewState: ViewState, pixelSize: number) => void}
 */
function paintDifferences(context, viewState, pixelSize) {
  for (const pair of viewState.getLivePairs().filter((candidate) => viewState.hasDifferences(candidate))) {
    const [a, b] = pair.map((track) => getDrawable(viewState, track));
    const isSamePosition = a && b && a.box.x === b.box.x && a.box.y === b.box.y;
    if (
      isSamePosition &&
      viewState.isTerrain(a.track) &&
      viewState.getDifferingFields(pair).every((field) => field === "id" || field === "active")
    )
      continue;
    context.save();
    if (b) {
      const { visibleArt } = viewState;
      context.globalAlpha = 0.8;
      paintLayer(context, [b], theme.sides[1], visibleArt);
      context.globalAlpha = 1;
      // The player's shape has its side's colour, which a sprite lacks.
      if (visibleArt || b.role !== "player") paintBorder(context, b.box, theme.sides[1], 1.5 * pixelSize);
    } else if (a) {
      context.setLineDash([3 * pixelSize, 4 * pixelSize]);
      paintBorder(context, expandBox(a.box, 1), theme.sides[0], 1.5 * pixelSize);
    }
    context.restore();
  }
}

/**
 * Paints a border and a label. The label moves as needed to stay inside `visibleBox`.
 * @type {(context: Context2D, drawable: Drawable, visibleBox: Box, pixelSize: number) => void}
 */
function paintSelection(context, { track, box }, visibleBox, pixelSize) {
  const borderBox = expandBox(box, 2.5);
  if (!hasOverlap(borderBox, visibleBox)) return;
  paintBorder(context, borderBox, "#ffffffb3", pixelSize);
  const label = `${track.object} #${track.id}`;
  const [width, height, gap] = [context.measureText(label).width + 14, 20, 6];
  const centreX = borderBox.x + borderBox.w / 2;
  const hasSpaceAbove = borderBox.y - visibleBox.y >= (height + gap) * pixelSize;
  context.translate(
    clamp(centreX - (width / 2) * pixelSize, visibleBox.x, visibleBox.x + visibleBox.w - width * pixelSize),
    hasSpaceAbove ? borderBox.y - (height + gap) * pixelSize : borderBox.y + borderBox.h + gap * pixelSize,
  );
  context.scale(pixelSize, pixelSize);
  fillRect(context, "#0b0f16d9", 0, 0, width, height, 6);
  paintText(context, theme.text, label, 7, height / 2 + 0.5);
}

/**
 * Paints the instances of the side that is shown, and the selection's trails.
 * @type {(context: Context2D, viewState: ViewState, cullingBox: Box, pixelSize: number) => void}
 */
function paintInstances(context, viewState, cullingBox, pixelSize) {
  const { side, visibleArt } = viewState;
  const drawables = viewState
    .getLivePairs()
    .flatMap((pair) => getDrawable(viewState, pair[side]) ?? [])
    .filter(({ track }) => isPainted(viewState, track));
  const paintTrails = () => {
    if (viewState.layers === "both") paintTrail(context, viewState, 1, pixelSize);
    paintTrail(context, viewState, side, pixelSize);
  };
  if (visibleArt) {
    if (drawables.length > 0) visibleArt.paintBackdrop(context, side, viewState.roomStartStep);
    // A sprite can be much larger than its hit box, so only terrain is culled.
    const visibleDrawables = drawables.filter(
      ({ track, box }) => !viewState.isTerrain(track) || hasOverlap(box, cullingBox),
    );
    paintLayer(context, visibleArt.sortByDepth(visibleDrawables), theme.sides[side], visibleArt);
    return paintTrails();
  }
  const layers = Map.groupBy(
    drawables.filter(({ box }) => hasOverlap(box, cullingBox)),
    ({ role }) => role,
  );
  paintGrid(context, cullingBox, pixelSize);
  for (const role of paintOrder) {
    if (role === "player") paintTrails();
    paintLayer(context, layers.get(role) ?? [], theme.sides[side], null);
  }
}

/**
 * @param {Context2D} context Its units are CSS pixels.
 * @param {ViewState} viewState
 * @param {Projection} projection
 */
export function paintScene(context, viewState, { scale, visibleBox }) {
  const { side } = viewState;
  const [cullingBox, pixelSize] = [expandBox(visibleBox, 32), 1 / scale];
  context.save();
  context.scale(scale, scale);
  context.translate(-visibleBox.x, -visibleBox.y);
  paintInstances(context, viewState, cullingBox, pixelSize);
  if (viewState.traces[side].getLiveTracks(viewState.step).length > 0)
    paintGameView(context, viewState.traces[side].world.getState(viewState.step), cullingBox, pixelSize);
  if (viewState.layers === "both") paintDifferences(context, viewState, pixelSize);
  const selection =
    getDrawable(viewState, viewState.selectedPair[side]) ??
    getDrawable(viewState, viewState.selectedPair[1 - side]);
  if (selection) paintSelection(context, selection, visibleBox, pixelSize);
  context.restore();
}
