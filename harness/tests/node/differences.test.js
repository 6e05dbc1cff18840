// Tests that the viewer shows the same differences as `diff`.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { countPixels, getCanvasTexts, getText } from "./browser.js";
import { getTemporaryPath, readJson, runPlumbline } from "./support.js";
import {
  getStep,
  loadScenario,
  makeFieldRowSelector,
  openViewer,
  sideAColour,
  sideBColour,
  swimGoldenPath,
  writeEditedSwimTrace,
  writeTemporaryJson,
  writeTrace,
} from "./viewer_support.js";

const treeScenarioPath = "scenarios/tree/felled-living.json";

/** Expands the instance list and returns the sorted object names of the rows marked as differing. */
async function getMarkedObjects(page) {
  const moreButton = page.getByRole("button", { name: /\d more$/ });
  await getText(page, "#instances");
  while (await moreButton.count()) await moreButton.click();
  return (await page.locator("#instances .differs :first-child").allInnerTexts()).sort();
}

function runDiff([a, b, ...options]) {
  const traces = [a, b].map((scenario, side) => {
    runPlumbline(["run", scenario, "-o", getTemporaryPath(`side-${side}.json`)]);
    return getTemporaryPath(`side-${side}.json`);
  });
  const args = [...traces, ...options];
  const { first_difference: firstDifference } = JSON.parse(
    runPlumbline(["diff", ...args, "--json", "--max-differences", "9999"]).stdout,
  );
  const instances = new Map(
    firstDifference.differences.map((difference) => [
      `${difference.expected_id} ${difference.actual_id} ${difference.object}`,
      difference.object,
    ]),
  );
  return {
    step: firstDifference.step < 0 ? "start" : String(firstDifference.step),
    objects: [...instances.values()].map((name) => (name?.startsWith("o") ? name : "World")).sort(),
  };
}

test("marks the same instances as diff for random pairs of runs", async (context) => {
  runPlumbline([
    "fuzz",
    "--kind",
    "tiles,jungle",
    "--seeds",
    "1..6",
    "--length",
    "150",
    "--write",
    getTemporaryPath("random"),
  ]);
  for (const [index, name] of readdirSync(getTemporaryPath("random")).entries()) {
    const a = join(getTemporaryPath("random"), name);
    const scenario = readJson(a);
    const overrides = index % 2 ? { seed: 12 } : { inputs: scenario.inputs.slice(2) };
    const args = [
      a,
      writeTemporaryJson("other.json", { ...scenario, ...overrides }),
      "--pair",
      ["id", "order", "position"][index % 3],
    ];
    const page = await openViewer(context, args);
    assert.deepEqual(
      { step: await getStep(page), objects: await getMarkedObjects(page) },
      runDiff(args),
      name,
    );
  }
});

test("keeps the player paired when only the seed differs", async (context) => {
  const page = await openViewer(context, [
    treeScenarioPath,
    writeTemporaryJson("seeded.json", loadScenario("tree/felled-living", { seed: 12 })),
  ]);
  assert.doesNotMatch(await getText(page, "#instances"), /oPlayer1 #\d+ only/);
});

test("marks a bomb that exists only in A, and shows B's buttons in layer B", async (context) => {
  const { inputs } = loadScenario("tree/felled-living");
  const ropeInputs = inputs.map((input) => (input.button === "bomb" ? { ...input, button: "rope" } : input));
  const page = await openViewer(context, [
    treeScenarioPath,
    writeTemporaryJson("roped.json", loadScenario("tree/felled-living", { inputs: ropeInputs })),
  ]);
  assert.match(await getText(page, "#instances"), /oBomb #\d+ only A/);
  assert.ok((await countPixels(page, "#viewport", sideAColour)) > 0);
  assert.equal(await getText(page, "#held-buttons .only-a"), "bomb");
  assert.equal(await getText(page, "#held-buttons .only-b"), "rope");
  await page.getByRole("button", { name: "B", exact: true }).click();
  assert.match(await getText(page, "#held-buttons .pressed"), /rope/);
});

test("shows no buttons in layer B if B has none, or if they are unknown", async (context) => {
  const idlePath = writeTemporaryJson("idle.json", loadScenario("water/swim", { inputs: [], expect: [] }));
  const commonLaneColour = [143, 159, 214];
  for (const [path, isUnknown] of [
    [idlePath, false],
    [writeEditedSwimTrace("copy.json", () => {}), true],
  ]) {
    const page = await openViewer(context, [swimGoldenPath, path], "#step=101&layer=a");
    assert.equal(await getText(page, "#held-buttons .pressed"), "right jump");
    const lanePixelCount = await countPixels(page, "#chart", commonLaneColour);
    await page.keyboard.press("o");
    assert.equal(await getText(page, "#held-buttons .pressed"), "");
    assert.equal((await getText(page, "#trace-names")).endsWith("(buttons unknown)"), isUnknown);
    assert.ok((await countPixels(page, "#chart", commonLaneColour)) < lanePixelCount - 2000);
  }
});

test("colours the timeline's buttons by side where they differ", async (context) => {
  const writeScenario = (name, inputs) =>
    writeTemporaryJson(name, loadScenario("water/swim", { inputs, expect: [] }));
  const inputs = [{ step: 20, button: "up", hold: 200 }];
  const [pressing, idle] = [writeScenario("up.json", inputs), writeScenario("idle.json", [])];
  const countSideBPixels = async (args) =>
    countPixels(await openViewer(context, args, "#select=world&field=life"), "#chart", sideBColour);
  assert.ok(
    (await countSideBPixels([idle, pressing])) > (await countSideBPixels([pressing, pressing])) + 4000,
  );
});

test("plots a first difference in a field that only B has", async (context) => {
  const page = await openViewer(context, [
    writeTrace("without.json", [{ object: "oBat" }], [{}, {}]),
    writeTrace("with.json", [{ object: "oBat" }], [{}, { change: [{ id: 0, hp: 7 }] }]),
  ]);
  assert.equal(await getText(page, "#fields [aria-pressed=true]"), "hp – 7");
  assert.match((await getCanvasTexts(page, "chart")).join(), /hp,oBat,7/);
});

test("does not mark a field excluded by --ignore-field", async (context) => {
  const page = await openViewer(
    context,
    [
      swimGoldenPath,
      writeEditedSwimTrace("late.json", (_, player) => (player.x = 120)),
      "--ignore-field",
      "x",
    ],
    "#step=57",
  );
  assert.equal(await getText(page, ".differs"), "");
});

test("disables the first-difference button if its step precedes --from", async (context) => {
  const editedTracePath = writeEditedSwimTrace("early.json", (trace) => (trace.steps[57].destroy = [173]));
  const page = await openViewer(context, [swimGoldenPath, editedTracePath, "--from", "100"]);
  assert.match(await getText(page, "#comparison-result:disabled"), /^Step 57.*not among the steps/);
  assert.match(await getText(page, "#instances"), /oEntrance #173 only A/);
});

test("scrolls the differing field into view in a small window", async (context) => {
  const page = await openViewer(context, [
    swimGoldenPath,
    writeEditedSwimTrace("last.json", (_, player) => (player.active = 0)),
  ]);
  await page.setViewportSize({ width: 1366, height: 600 });
  await getText(page, "#fields");
  const [row, list] = [
    await page.locator("#fields .differs").boundingBox(),
    await page.locator("#fields").boundingBox(),
  ];
  assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height + 1);
});

test("handles non-finite numbers and missing fields in the page and in --json", async (context) => {
  const [a, b] = [1, "NaN"].map((y, side) => {
    const player = { id: 1, object: "oPlayer1", x: side ? { real: "inf" } : 1, y, sprite: "sStandLeft" };
    const frames = [
      { frame: 240, instances: [{ ...player, x: 1, y: 1 }], globals: { plife: 4 } },
      { frame: 241, instances: [player] },
    ];
    writeFileSync(getTemporaryPath(`${side}.jsonl`), frames.map((frame) => JSON.stringify(frame)).join("\n"));
    return getTemporaryPath(`${side}.jsonl`);
  });
  const { differences } = JSON.parse(runPlumbline(["diff", a, b, "--json"]).stdout).first_difference;
  assert.deepEqual(
    differences.map(({ actual }) => actual),
    ["inf", "nan"],
  );
  const page = await openViewer(context, [a, b]);
  assert.equal(await getStep(page), "0");
  assert.match(await getText(page, makeFieldRowSelector("y")), /nan/);
  assert.equal(await getStep(await openViewer(context, [b], "#step=0")), "0");
});
