// Names the game's rooms, and describes the world's state on a step.

import { formatValue } from "./trace.js";
/** @import { ViewState } from "./view_state.js" */

const roomNames = new Map([
  ["rIntro", "intro"],
  ["rTitle", "title screen"],
  ["rHighscores", "high scores"],
  ["rTutorial", "tutorial"],
  ["rLoadLevel", "custom level"],
  ["rLevelEditor", "level editor"],
  ["rSun", "Sun room"],
  ["rMoon", "Moon room"],
  ["rStars", "Stars room"],
  ["rEnd", "ending"],
  ["rEnd2", "volcano"],
  ["rEnd3", "final score"],
  ["rEndCustom", "custom ending"],
  ["rCredits1", "credits"],
  ["rCredits2", "credits"],
  ["", "exited"],
]);

/** The meaning of a room that is entered with no instances, which ends play. */
const endCaptions = new Map([
  ["rEnd", "The game is won"],
  ["rHighscores", "The player has died"],
  ["rLoadLevel", "The custom level is over"],
  ["", "The game has exited"],
]);

/**
 * Returns the room at `step`. `level` is set only in a numbered level, and `name` is empty if it is unknown.
 * @param {ViewState} viewState
 * @returns {{name: string, level?: number, isTransition?: boolean}}
 */
export function describeRoom(viewState, step = viewState.step) {
  const { world } = viewState.traces[viewState.side];
  let { room, level } = world.getState(step) ?? {};
  if (room === undefined && world.existsAtStep(step)) {
    // A trace names its first room only if it begins at boot.
    const { startRoom, milestones } = viewState.data.sides[viewState.side];
    const nextRoom = world.getState(milestones.rooms[0] ?? NaN);
    if (startRoom) ({ room, level } = startRoom);
    else if (String(nextRoom?.room).startsWith("rTransition"))
      [room, level] = ["rLevel", Number(nextRoom?.level) - 1];
  }
  if (typeof room !== "string") return { name: "" };
  if (room.startsWith("rTransition")) return { name: "between levels", isTransition: true };
  if (/^r(Level\d?|Olmec)$/.test(room) && level) return { name: `level ${level}`, level: Number(level) };
  return { name: roomNames.get(room) ?? room };
}

/**
 * Returns the text that replaces the level on a step without instances, or an empty string.
 * @param {ViewState} viewState
 */
export function formatCaption(viewState) {
  const { step, side } = viewState;
  const trace = viewState.traces[side];
  if (step > trace.lastStep) return `Trace ${"AB"[side]} has ended`;
  const room = trace.world.getState(step)?.room;
  if (room === undefined || trace.getLiveTracks(step).length > 0) return "";
  return describeRoom(viewState).isTransition
    ? "Between levels"
    : (endCaptions.get(String(room)) ?? `Play is over: ${describeRoom(viewState).name}`);
}

/**
 * Returns the room and the player's supplies, as pairs of a label and a value.
 * @param {ViewState} viewState
 */
export function listCounters(viewState) {
  const world = viewState.traces[viewState.side].world.getState(viewState.step);
  const { name, level } = describeRoom(viewState);
  const counters = ["life", "bombs", "ropes", "money"].map((field) => [field, formatValue(world?.[field])]);
  return name ? [level ? ["level", String(level)] : ["", name], ...counters] : counters;
}
