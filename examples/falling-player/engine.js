// A minimal port of Spelunky: gravity and a floor for the player. It ignores button input.
//
//     node engine.js SCENARIO TRACE

import { readFileSync, writeFileSync } from "node:fs";

const tileSize = 16;
const halfHeight = 8;
const gravity = 1;
const maxFallSpeed = 10;

const [scenarioPath, tracePath] = process.argv.slice(2);
/** @type {{level?: string[], steps: number}} */
const { level, steps } = JSON.parse(readFileSync(scenarioPath, "utf8"));
if (!level) {
  console.error("generated levels are not modelled");
  process.exit(3);
}

// The level's first tile is at pixel (16, 16), and the player starts in the middle of the entrance.
const entranceRow = level.findIndex((tiles) => tiles.includes("@"));
const player = {
  x: (level[entranceRow].indexOf("@") + 1.5) * tileSize,
  y: (entranceRow + 1.5) * tileSize,
  yVel: 0,
};

function isOnGround() {
  const tileBelow =
    level?.[Math.floor((player.y + halfHeight) / tileSize) - 1]?.[Math.floor(player.x / tileSize) - 1];
  return tileBelow === "1" || tileBelow === "2";
}

function advanceStep() {
  player.yVel = isOnGround() ? 0 : Math.min(player.yVel + gravity, maxFallSpeed);
  for (let pixel = 0; pixel < player.yVel && !isOnGround(); pixel++) player.y++;
}

// The game builds a level partway through a step, and finishes that step before the trace starts.
advanceStep();
const start = { spawn: [{ id: 0, object: "oPlayer1", ...player }] };

// A step entry may repeat unchanged values, so a port need not track changes.
const entries = Array.from({ length: steps }, (_, stepIndex) => {
  advanceStep();
  return { step: stepIndex, change: [{ id: 0, ...player }] };
});

const source = { kind: "port", name: "falling-player" };
writeFileSync(tracePath, JSON.stringify({ format: "plumbline-trace/1", source, start, steps: entries }));
