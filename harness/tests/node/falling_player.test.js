// Tests each port verification workflow against the ports in examples/falling-player.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { getTemporaryPath, projectRoot, readJson, runPlumbline } from "./support.js";

const exampleDirectory = join(projectRoot, "examples/falling-player");
const scenarioPortArgs = ["--engine", "node engine.js {scenario} {trace}"];
const exportPortArgs = ["--engine", "node from-export.js {export} {trace}"];
const nameMapArgs = "--map names.json --object oPlayer1,oBrick --field x,y,yVel,state".split(" ");
const positionPairingArgs = [...nameMapArgs, "--pair", "position"];

/** Runs `verify` in the example directory, asserts its exit status, and returns its stdout. */
function runVerify(expectedStatus, args, environment = {}) {
  const result = runPlumbline(["verify", ...args], exampleDirectory, environment);
  assert.equal(result.status, expectedStatus, result.stdout + result.stderr);
  return result.stdout;
}

/** Writes a copy of `port` with `oldText` replaced by `newText`, and returns the --engine arguments for it. */
function writePatchedPort(port, placeholder, oldText, newText) {
  const source = readFileSync(join(exampleDirectory, port), "utf8");
  assert.ok(source.includes(oldText));
  writeFileSync(getTemporaryPath("altered.mjs"), source.replace(oldText, newText));
  return ["--engine", `node '${getTemporaryPath("altered.mjs")}' ${placeholder} {trace}`];
}

test("the example port matches the golden's y and yVel", () => {
  const report = runVerify(0, [...scenarioPortArgs, "--object", "oPlayer1", "--field", "y,yVel"]);
  assert.match(report, /Compared: y, yVel of oPlayer1\.\n.*every field but y, yVel/);
});

test("the example port diverges in x when the player walks", () => {
  const report = runVerify(1, [...scenarioPortArgs, "--object", "oPlayer1", "--field", "x,y,yVel"]);
  assert.match(report, /step 42: oPlayer1\.x expected 58, actual 56/);
});

test("object-qualified fields exclude other objects and ids from the comparison", () => {
  runVerify(0, [...scenarioPortArgs, "--field", "oPlayer1.y,oPlayer1.yVel"]);
});

test("the built-in engine matches the example's golden in full", () => {
  runVerify(0, []);
});

test("a port with different names and creation order requires --map and --pair position", () => {
  const firstStepsArgs = [...exportPortArgs, "--steps", "40"];
  runVerify(0, [...firstStepsArgs, ...positionPairingArgs]);
  assert.match(runVerify(1, [...firstStepsArgs, ...nameMapArgs]), /the start: oBrick\.[xy] expected/);
  assert.match(runVerify(1, firstStepsArgs), /Only in your engine: 1 Hero, 172 Rock\n.*--map/s);
});

test("--json reports the cause of a port's unmodelled stop", () => {
  const [scenarioResult] = JSON.parse(
    runVerify(3, [...exportPortArgs, ...positionPairingArgs, "--json"]),
  ).scenarios;
  assert.equal(scenarioResult.cause, "not modelled: the right button");
  assert.equal(scenarioResult.steps_matched, 40);
  assert.deepEqual(scenarioResult.compared, { oBrick: ["x", "y"], oPlayer1: ["x", "y", "yVel", "state"] });
});

test("the example's baseline equals the output of --update-baseline", () => {
  runVerify(0, [
    ...exportPortArgs,
    ...positionPairingArgs,
    "--baseline",
    getTemporaryPath("baseline.json"),
    "--update-baseline",
  ]);
  assert.deepEqual(
    readJson(getTemporaryPath("baseline.json")),
    readJson(join(exampleDirectory, "baseline.json")),
  );
});

test("--baseline passes the port, fails a regression, and appends both to GITHUB_STEP_SUMMARY", () => {
  const baselineArgs = [...positionPairingArgs, "--baseline", "baseline.json"];
  const environment = { GITHUB_STEP_SUMMARY: getTemporaryPath("summary") };
  writeFileSync(getTemporaryPath("summary"), "Built.\n");
  runVerify(0, [...exportPortArgs, ...baselineArgs], environment);
  runVerify(
    1,
    [
      ...writePatchedPort("from-export.js", "{export}", "maxFallSpeed = 10", "maxFallSpeed = 9"),
      ...baselineArgs,
    ],
    environment,
  );
  assert.match(
    readFileSync(getTemporaryPath("summary"), "utf8"),
    /^Built\..*Plumbline: passed.*Plumbline: failed.*\| fall \| 8 of 60 \| 8 steps, down from 40/s,
  );
});

test("--traces verifies traces precomputed from exports", () => {
  assert.equal(runPlumbline(["export", "-o", getTemporaryPath("exports")], exampleDirectory).status, 0);
  mkdirSync(getTemporaryPath("traces"));
  const args = ["--traces", getTemporaryPath("traces"), ...positionPairingArgs, "--steps", "40"];
  runVerify(2, args);
  const files = [getTemporaryPath("exports/fall.json"), getTemporaryPath("traces/fall.json")];
  assert.throws(
    () => execFileSync("node", ["from-export.js", ...files], { cwd: exampleDirectory, stdio: "pipe" }),
    {
      status: 3,
    },
  );
  assert.match(runVerify(0, args), /40\/40 steps/);
});

test("an export contains the golden's start state and the RNG state before and after each step", () => {
  const { start, steps } = JSON.parse(runPlumbline(["export", "water/swim"]).stdout);
  const golden = readJson(join(projectRoot, "golden/water/swim.json"));
  assert.deepEqual(start, golden.start);
  let rng = start.rng;
  for (const [stepIndex, step] of golden.steps.entries()) {
    assert.equal(steps[stepIndex].rng_before, rng);
    rng = step.rng ?? rng;
    assert.equal(steps[stepIndex].rng, rng);
  }
  assert.notEqual(rng, start.rng);
});

test("verify lists the level's RNG calls when a port omits them", () => {
  const port = writePatchedPort("engine.js", "{scenario}", "{ spawn:", "{ rng: 1, spawn:");
  const args = [...port, "--field", "rng"];
  const { draws: rngCalls, draws_ahead: rngCallsAhead } = JSON.parse(runVerify(1, [...args, "--json"]))
    .scenarios[0].first_difference;
  const rngCallCount = rngCalls.reduce((sum, { count }) => sum + count, 0);
  assert.equal(rngCallCount, -rngCallsAhead);
  assert.match(runVerify(1, args), /RNG calls to build the level, in this order:.*oBrick create/s);
  const rngLog = runPlumbline(["run", "fall", "--draws", "start"], exampleDirectory).stdout;
  assert.equal(rngLog.split("\n").length, rngCalls.length + 2);
});

test("list reports the requirements of the example's scenario", () => {
  const [{ tiles, buttons, actors }] = JSON.parse(
    runPlumbline(["list", "--json"], exampleDirectory).stdout,
  ).scenarios;
  assert.deepEqual({ tiles, buttons, actors }, { tiles: "1@", buttons: ["right"], actors: ["oPlayer1"] });
  runVerify(0, ["--tiles", "1", "--buttons", "right", "--actors", "oPlayer1"]);
  runVerify(2, ["--buttons", "left"]);
});

test("fuzz passes the correct port, and finds and shrinks an injected bug", () => {
  const runFuzz = (port, outputName) => {
    const generatorArgs = [
      "--tiles",
      "1",
      "--buttons",
      "jump",
      "--seeds",
      "0..11",
      "--every-seed",
      "--length",
      "60",
    ];
    const comparisonArgs = ["--map", "names.json", "--object", "oPlayer1", "--field", "x,y"];
    return runPlumbline(
      ["fuzz", ...port.slice(0, 2), ...generatorArgs, ...comparisonArgs, "-o", getTemporaryPath(outputName)],
      exampleDirectory,
    );
  };
  const correctResult = runFuzz(exportPortArgs, "none");
  assert.equal(correctResult.status, 0, correctResult.stdout + correctResult.stderr);
  assert.match(correctResult.stdout, /stopped as unmodelled\s+\d+ .*the jump button/);

  const faultyResult = runFuzz(
    writePatchedPort("from-export.js", "{export}", "halfHeight = 8", "halfHeight = 7"),
    "found",
  );
  assert.equal(faultyResult.status, 1, faultyResult.stdout + faultyResult.stderr);
  assert.match(faultyResult.stdout, /\(1 step, 0 inputs\): first difference at step 0: oPlayer1.y/);
});
