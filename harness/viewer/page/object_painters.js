// Painters for objects other than terrain tiles. A shape is scaled to its sprite's hit box, so visible contact
// corresponds to a collision in the game.

import { fillEllipse, fillPolygon, fillRect, strokePolyline } from "./canvas.js";
import { creatureShapes } from "./creature_shapes.js";
import { environmentShapes } from "./environment_shapes.js";
import { itemShapes } from "./item_shapes.js";
import { black } from "./shape_primitives.js";

/**
 * @typedef {import("./canvas.js").Context2D} Context2D
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {Box & {state: State, colour: string}} Appearance `colour` identifies the instance's trace.
 * @typedef {(context: Context2D, appearance: Appearance) => void} ObjectPainter
 */

const playerFacingLeft = 18;

/** @type {ObjectPainter} */
function paintPlayer(context, { x, y, w, h, state, colour }) {
  const centreX = x + w / 2;
  const direction = state.facing === playerFacingLeft ? -1 : 1;
  const footSwing = state.xVel ? 1.6 * Math.sin(Number(state.frame ?? 0) * 2) : 0;
  const bodyColour = state.dead ? "#8c99b0" : colour;
  for (const footOffset of [footSwing - 2, 2 - footSwing])
    fillRect(context, bodyColour, centreX + footOffset - 1.2, y + h - 4, 2.4, 4, 1);
  fillRect(context, bodyColour, centreX - 4, y + h / 2, 8, h / 2 - 2.5, 2.5);
  fillEllipse(context, "#fff4e0", centreX, y + 4.8, 4.4, 4.2);
  fillRect(context, bodyColour, centreX - 4.6, y, 9.2, 3.6, [4, 4, 0.5, 0.5]);
  const isConscious = !state.dead && !state.stunned;
  for (const eyeOffset of [-0.3, 2.5])
    fillEllipse(context, black, centreX + direction * eyeOffset, y + 5.6, 0.7, isConscious ? 1 : 0.3);
  if (!isConscious) return;
  // The lamp beam keeps the facing direction visible at low zoom.
  const [lampX, lampY] = [centreX + direction * 4.2, y + 2];
  const beamGradient = context.createLinearGradient(lampX, 0, lampX + direction * 30, 0);
  beamGradient.addColorStop(0, `${colour}59`);
  beamGradient.addColorStop(1, `${colour}00`);
  fillPolygon(context, beamGradient, [
    lampX,
    lampY,
    lampX + direction * 30,
    lampY - 6,
    lampX + direction * 30,
    lampY + 11,
  ]);
  fillEllipse(context, "#fff", lampX, lampY, 1.1);
}

/** @type {ObjectPainter} */
function paintOutline(context, { x, y, w, h }) {
  strokePolyline(context, "#ffffff38", 0.5, [x, y, x + w, y, x + w, y + h, x, y + h, x, y]);
}

/** @param {State} state */
function isFacingLeft({ facing, sprite, xVel }) {
  if (facing !== undefined) return facing === 0 || facing === playerFacingLeft;
  return /(Left|L)$/.test(String(sprite)) || Number(xVel) < 0;
}

/** @type {(shape: import("./shape_primitives.js").Shape) => ObjectPainter} */
function makePainter(shape) {
  const paths = shape.map(({ path, ...style }) => ({ ...style, path: new Path2D(path) }));
  return (context, { x, y, w, h, state }) => {
    const isMirrored = isFacingLeft(state);
    context.save();
    context.translate(isMirrored ? x + w : x, y);
    context.scale((isMirrored ? -w : w) / 16, h / 16);
    if (state.dead) context.globalAlpha *= 0.6;
    for (const { colour, width, path } of paths) {
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = width ?? 1;
      if (width) context.stroke(path);
      else context.fill(path);
    }
    context.restore();
  };
}

const paintersByObject = new Map(
  Object.entries({ ...creatureShapes, ...itemShapes, ...environmentShapes }).flatMap(
    ([objectNames, shape]) => {
      const painter = makePainter(shape);
      return objectNames.split(" ").map((object) => /** @type {const} */ ([object, painter]));
    },
  ),
);

/** @param {string} object */
export const hasShape = (object) => paintersByObject.has(object);

/**
 * @param {string} object
 * @param {Role} role
 */
export const getObjectPainter = (object, role) =>
  role === "player" ? paintPlayer : (paintersByObject.get(object) ?? paintOutline);
