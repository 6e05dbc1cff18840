import assert from "node:assert/strict";
import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import Ajv from "ajv";

import { getTemporaryPath, projectRoot, readJson, runPlumbline } from "./support.js";

const ajv = new Ajv({ allowUnionTypes: true });
const [scenarioSchema, traceSchema] = ["scenario", "trace"].map((name) =>
  ajv.compile(readJson(join(projectRoot, `schemas/${name}.schema.json`))),
);

function assertValid(schema, path) {
  assert.ok(
    schema(readJson(path)),
    `${path}: ${ajv.errorsText(schema.errors)} ${JSON.stringify(schema.errors?.[0].params)}`,
  );
}

for (const [directoryName, schema] of [
  ["scenarios", scenarioSchema],
  ["golden", traceSchema],
]) {
  test(`every file under ${directoryName}/ conforms to its schema`, () => {
    const files = globSync(`{.,examples/falling-player}/${directoryName}/**/*.{json,json.gz}`, {
      cwd: projectRoot,
    });
    assert.ok(files.length > 65);
    for (const file of files) assertValid(schema, join(projectRoot, file));
  });
}

test("the output of import and run conforms to the schemas", () => {
  writeFileSync(
    getTemporaryPath("clip.toml"),
    "to = 60\nstory = '!plife<4'\n[scene]\nlevel = ['@', '1']\ninputs = '1 hold A 2'",
  );
  assert.equal(
    runPlumbline(["import", getTemporaryPath("clip.toml"), "-o", getTemporaryPath("clip.json")]).status,
    0,
  );
  assertValid(scenarioSchema, getTemporaryPath("clip.json"));
  assert.equal(
    runPlumbline(["run", getTemporaryPath("clip.json"), "-o", getTemporaryPath("trace.json")]).status,
    0,
  );
  assertValid(traceSchema, getTemporaryPath("trace.json"));
});

test("a trace with draw calls conforms to the schema", () => {
  const path = getTemporaryPath("draw-calls.json");
  assert.equal(runPlumbline(["run", "basics/02-fall", "--draw-calls", "-o", path]).status, 0);
  assert.ok(readJson(path).start.draw_calls.length > 0);
  assertValid(traceSchema, path);
});

test("the scenario schema and the program accept the same scenarios", () => {
  const validScenario = { format: "plumbline-scenario/1", seed: 1, steps: 0, level: ["@", "1"] };
  const cases = [
    [true, { $schema: "scenario.schema.json", life: 99, bombs: 0, equipment: ["cape"], seed: -(2 ** 31) }],
    [true, { place: [{ object: "oRock", x: 40.5, y: 16 }], inputs: [{ step: 0, button: "pay", hold: 1 }] }],
    [true, { level: undefined, generate: { level: 5 }, rooms: {} }],
    [true, { inputs: [{ step: 0, button: "Right", hold: 1 }], equipment: ["SPRING_shoes"], checksum: "0" }],
    [true, { level: undefined, generate: { level: 5 }, rooms: {}, holding: "oshotGUN" }],
    [false, { inputs: [{ step: 0, button: "Rights", hold: 1 }] }],
    [false, { equipment: ["a cape"] }],
    [false, { checksum: 0 }],
    [true, { draw_calls: true }],
    [false, { draw_calls: 1 }],
    [false, { rooms: {} }],
    [false, { seed: undefined }],
    [false, { seed: 2 ** 31 }],
    [false, { steps: 1_000_001 }],
    [false, { life: 0 }],
    [false, { lives: 4 }],
    [false, { level: ["0".repeat(41)] }],
    [false, { generate: { level: 5 } }],
    [false, { level: undefined, generate: { level: 17 } }],
    [false, { inputs: [{ step: 0, button: "fly", hold: 1 }] }],
    [false, { inputs: [{ step: 0, button: "up", hold: 0 }] }],
  ];
  for (const [isValid, overrides] of cases) {
    const text = JSON.stringify({ ...validScenario, ...overrides });
    writeFileSync(getTemporaryPath("case.json"), text);
    assert.equal(scenarioSchema(JSON.parse(text)), isValid, text);
    assert.equal(runPlumbline(["run", getTemporaryPath("case.json")]).status, isValid ? 0 : 2, text);
  }
});

test("the scenario schema has every key that the program reads", () => {
  // The program lists all known keys if an unknown key has no close match.
  writeFileSync(getTemporaryPath("odd.json"), '{"format": "plumbline-scenario/1", "zzzzzzzzzzzz": 0}');
  const [, knownKeys] = /use one of: (.*)/.exec(runPlumbline(["run", getTemporaryPath("odd.json")]).stderr);
  assert.deepEqual(knownKeys.split(", ").sort(), Object.keys(scenarioSchema.schema.properties).sort());
});

test("the trace schema rejects malformed steps", () => {
  const makeTrace = (step) => ({ format: "plumbline-trace/1", start: {}, steps: [step] });
  assert.ok(traceSchema(makeTrace({ step: 0, spawn: [{ id: 0, object: "oBat", myOwnField: 1 }] })));
  for (const step of [
    {},
    { step: 0, spawn: [{ id: 0 }] },
    { step: 0, change: [{ id: 0, x: "1" }] },
    { step: 0, draw_calls: [["line", 0, 0]] },
    { step: 0, draw_calls: [[0]] },
  ]) {
    assert.ok(!traceSchema(makeTrace(step)), JSON.stringify(step));
  }
});
