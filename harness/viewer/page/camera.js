// Maps the camera of a view state to the part of the level that a canvas shows.

import { clamp } from "./canvas.js";
import { gameViewSize, getDrawable, hasOverlap } from "./scene.js";
/** @import { Box } from "./object_painters.js" */
/** @import { ViewState } from "./view_state.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Camera
 * @property {"follow" | "fit" | "free"} mode
 * @property {number} zoom CSS pixels per game pixel, or 0 for the default of `mode`.
 * @property {Point} [centre] In game pixels. Only the mode `free` has it.
 * @typedef {{width: number, height: number, pixelRatio: number}} CanvasSize In CSS pixels.
 * @typedef {{scale: number, visibleBox: Box}} Projection `scale` is in CSS pixels per game pixel.
 */

/** The least area that the mode `follow` shows by default, in game pixels. */
const followModeSize = { w: 176, h: 208 };
/** The area inside the border wall that surrounds every level. */
const levelInterior = { x: 16, y: 16, w: 640, h: 512 };
/** @type {Map<number, {w: number, h: number}>} */
const levelSizesByStep = new Map();

/** @param {number} zoom */
export const clampZoom = (zoom) => clamp(zoom, 0.25, 24);

/**
 * Returns the extent of the instances on the current room's first step. Excludes the border wall, so that the
 * unused area of a small level is not shown.
 * @param {ViewState} viewState
 */
function getLevelSize(viewState) {
  const step = viewState.roomStartStep;
  const cachedSize = levelSizesByStep.get(step);
  if (cachedSize) return cachedSize;
  const boxes = viewState.traces
    .flatMap((trace) => trace.getLiveTracks(step))
    .flatMap((track) => getDrawable(viewState, track, step) ?? [])
    .filter(({ role, box }) => role !== "solid" || hasOverlap(box, levelInterior))
    .map(({ box }) => box);
  const size = {
    w: boxes.reduce((max, box) => Math.max(max, box.x + box.w + 16), gameViewSize.w),
    h: boxes.reduce((max, box) => Math.max(max, box.y + box.h + 16), gameViewSize.h),
  };
  levelSizesByStep.set(step, size);
  return size;
}

/**
 * Returns the centre of the selection, or else of the player, or else of the game's view.
 * @param {ViewState} viewState
 * @returns {Point}
 */
function getFollowedPoint(viewState) {
  const { side, step } = viewState;
  const drawable = [viewState.selectedPair, viewState.playerPair ?? []]
    .flatMap((pair) => [pair[side], pair[1 - side]])
    .map((track) => getDrawable(viewState, track))
    .find(Boolean);
  // The player's hit box changes with its sprite, and following the box would shake the camera.
  if (drawable?.role === "player") return { x: Number(drawable.state.x), y: Number(drawable.state.y) };
  if (drawable) return { x: drawable.box.x + drawable.box.w / 2, y: drawable.box.y + drawable.box.h / 2 };
  const { view_x: x = 0, view_y: y = 0 } = viewState.traces[side].world.getState(step) ?? {};
  return { x: Number(x) + gameViewSize.w / 2, y: Number(y) + gameViewSize.h / 2 };
}

/**
 * Keeps the view inside the level on one axis, unless `position` would then be near the edge of the view.
 * @type {(position: number, viewSize: number, levelSize: number) => number}
 */
const clampCentre = (position, viewSize, levelSize) =>
  clamp(
    viewSize > levelSize ? levelSize / 2 : clamp(position, viewSize / 2, levelSize - viewSize / 2),
    position - viewSize * 0.4,
    position + viewSize * 0.4,
  );

/**
 * Aligns tiles to the device pixels of `size`, which avoids seams between tiles.
 * @param {ViewState} viewState
 * @param {CanvasSize} size
 * @returns {Projection}
 */
export function computeProjection(viewState, { width, height, pixelRatio }) {
  const { mode, zoom } = viewState.camera;
  const level = getLevelSize(viewState);
  const area = mode === "fit" ? level : followModeSize;
  const deviceTileSize = 16 * pixelRatio;
  const targetScale = zoom || Math.min(width / area.w, height / area.h);
  // The tolerance keeps a scale that a link has rounded from losing a pixel per tile.
  const scale = Math.max(1, Math.floor(targetScale * deviceTileSize + 0.01)) / deviceTileSize;
  const [w, h] = [width / scale, height / scale];

  let centre = viewState.camera.centre ?? { x: level.w / 2, y: level.h / 2 };
  if (mode === "follow") {
    const { x, y } = getFollowedPoint(viewState);
    centre = { x: clampCentre(x, w, level.w), y: clampCentre(y, h, level.h) };
  }
  const snapToPixel = (/** @type {number} */ position) =>
    Math.round(position * scale * pixelRatio) / (scale * pixelRatio);
  return { scale, visibleBox: { x: snapToPixel(centre.x - w / 2), y: snapToPixel(centre.y - h / 2), w, h } };
}
