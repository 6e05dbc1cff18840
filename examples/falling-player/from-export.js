// The gravity rule of engine.js, in a port with its own object and field names, its own creation order,
// and no level builder. It loads the start state from an export; names.json maps its names to the game's.
//
//     node from-export.js EXPORT TRACE

import { readFileSync, writeFileSync } from "node:fs";

const tileSize = 16;
const halfHeight = 8;
const gravity = 1;
const maxFallSpeed = 10;

const [exportPath, tracePath] = process.argv.slice(2);
/** @type {{start: {spawn: {object: string, x: number, y: number, yVel: number}[]}, steps: {buttons: string[]}[]}} */
const { start, steps } = JSON.parse(readFileSync(exportPath, "utf8"));
const getSpawnedInstances = (/** @type {string} */ name) =>
  start.spawn.filter(({ object }) => object === name);

const [player] = getSpawnedInstances("oPlayer1").map(({ x, y, yVel }) => ({
  id: 0,
  x,
  y,
  vy: yVel,
  mode: "air",
}));
const rocks = getSpawnedInstances("oBrick")
  .reverse()
  .map(({ x, y }, index) => ({ id: index + 1, object: "Rock", x, y }));

const isOnGround = () =>
  rocks.some(({ x, y }) => y === player.y + halfHeight && x <= player.x && player.x < x + tileSize);

function advanceStep() {
  player.mode = isOnGround() ? "ground" : "air";
  player.vy = isOnGround() ? 0 : Math.min(player.vy + gravity, maxFallSpeed);
  for (let pixel = 0; pixel < player.vy && !isOnGround(); pixel++) player.y++;
}

const trace = {
  format: "plumbline-trace/1",
  source: { kind: "port", name: "from-export" },
  start: { spawn: [{ ...player, object: "Hero" }, ...rocks] },
  steps: /** @type {object[]} */ ([]),
};
for (const [stepIndex, { buttons }] of steps.entries()) {
  // A port that stops still writes the completed steps, and prints the cause as its last line of output.
  if (buttons.length > 0) {
    console.error(`the ${buttons[0]} button`);
    process.exitCode = 3;
    break;
  }
  advanceStep();
  trace.steps.push({ step: stepIndex, change: [{ ...player }] });
}
writeFileSync(tracePath, JSON.stringify(trace));
