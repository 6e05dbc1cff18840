import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { countPixels, getText, waitForPaint } from "./browser.js";
import { getTemporaryPath, projectRoot, readJson } from "./support.js";
import {
  getStep,
  makeFieldRowSelector,
  markup,
  openViewer,
  sideAColour,
  sideBColour,
  swimGoldenPath,
  writeEditedSwimTrace,
  writeTemporaryJson,
} from "./viewer_support.js";

test("keyboard shortcuts seek, and the inspector updates", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  assert.equal(await getStep(page), "start");
  const expectedSteps = [
    ["PageDown", 99],
    ["Shift+ArrowLeft", 89],
    ["ArrowRight", 90],
    ["End", 239],
    ["ArrowRight", 239],
  ];
  for (const [key, step] of expectedSteps) {
    await page.keyboard.press(key);
    assert.equal(await getStep(page), String(step));
  }
  await page.keyboard.press("Home");
  assert.equal(await getText(page, makeFieldRowSelector("x")), "x 56");
});

test("Space plays to the last step, and toggles pause", async (context) => {
  const page = await openViewer(context, [swimGoldenPath], "#step=235");
  await page.keyboard.press(" ");
  await page.waitForFunction(() => document.getElementById("step").value === "239");
  await page.keyboard.press(" ");
  await page.getByLabel("Pause").waitFor();
  await page.keyboard.press(" ");
  const pausedStep = await getStep(page);
  await page.waitForTimeout(150);
  assert.equal(await getStep(page), pausedStep);
});

test("shows the inputs of a golden's scenario", async (context) => {
  const page = await openViewer(context, [swimGoldenPath], "#step=101");
  assert.equal(await getText(page, "#held-buttons .pressed"), "right jump");
  assert.ok((await countPixels(page, "#chart", [143, 159, 214])) > 2000);
});

test("opens two traces at their first difference, and paints and plots both", async (context) => {
  const page = await openViewer(context, [
    swimGoldenPath,
    writeEditedSwimTrace("late.json", (_, player) => (player.x = 120)),
  ]);
  assert.equal(await getText(page, "#comparison-result"), "Step 57oPlayer1.x is 163 in A, 120 in B");
  assert.equal(await getText(page, "#fields .differs"), "x 163 120");
  for (const canvas of ["#viewport", "#chart"]) {
    for (const colour of [sideAColour, sideBColour])
      assert.ok((await countPixels(page, canvas, colour)) > 200);
  }
  const overlayPixelCount = await countPixels(page, "#viewport", sideBColour);
  await page.keyboard.press("o");
  assert.ok((await countPixels(page, "#viewport", sideBColour)) < overlayPixelCount / 2);

  await page.keyboard.press("End");
  await page.keyboard.press("d");
  assert.equal(await getStep(page), "57");
});

test("reports equal traces as equal, and a shorter trace as a difference", async (context) => {
  assert.equal(
    await getText(await openViewer(context, [swimGoldenPath, swimGoldenPath]), "#comparison-result"),
    "No differencein 240 steps",
  );
  const page = await openViewer(context, [
    swimGoldenPath,
    writeEditedSwimTrace("short.json", (trace) => (trace.steps.length = 50)),
  ]);
  assert.match(await getText(page, "#comparison-result"), /^Step 50B ends here/);
});

test("lists the steps excluded from the comparison", async (context) => {
  const editedTracePath = writeEditedSwimTrace("late.json", (_, player) => (player.x = 120));
  const page = await openViewer(context, [swimGoldenPath, editedTracePath, "--steps", "50"]);
  assert.equal(await getText(page, "#comparison-result"), "No differencein 50 steps");
  assert.match(await getText(page, "#notes"), /^Left out: steps from 50 on/);
});

test("shows instances paired by order in one row despite different ids", async (context) => {
  const exampleDirectory = join(projectRoot, "examples/falling-player");
  execFileSync("node", ["engine.js", "scenarios/fall.json", getTemporaryPath("fall.json")], {
    cwd: exampleDirectory,
  });
  const filters = ["--object", "oPlayer1", "--field", "x,y"];
  const page = await openViewer(context, [
    join(exampleDirectory, "golden/fall.json"),
    getTemporaryPath("fall.json"),
    ...filters,
  ]);
  assert.equal(await getText(page, "#selection-title"), "oPlayer1#172 and #0");
  assert.equal(await getText(page, "#fields .differs"), "x 58 56");
});

test("marks a selected instance as absent on the side that lacks it", async (context) => {
  const editedTracePath = writeEditedSwimTrace("early.json", (trace) => (trace.steps[239].destroy = [173]));
  const page = await openViewer(context, [swimGoldenPath, editedTracePath]);
  assert.equal(await getText(page, "#selection-title"), "oEntrance#173");
  assert.equal(await getText(page, "#fields .heading"), "A B: absent");
});

test("selects instances by search or click, and plots the selected field", async (context) => {
  const page = await openViewer(context, [swimGoldenPath], "#step=58");
  await page.keyboard.press("/");
  await page.keyboard.type("splash");
  await page.getByRole("button", { name: "oSplash" }).first().click();
  await page.locator("#search").fill("");
  assert.equal(await getText(page, makeFieldRowSelector("frame")), "frame 1.2000000000000002");

  await waitForPaint(page);
  const viewport = await page.locator("#viewport").boundingBox();
  await page.mouse.click(viewport.x + viewport.width / 2 - 60, viewport.y + viewport.height - 60);
  assert.match(await getText(page, "#selection-title"), /^oBrick#\d+$/);

  await page.getByRole("button", { name: "World" }).click();
  const initialPixelCount = await countPixels(page, "#chart", sideAColour);
  await page.locator(makeFieldRowSelector("view_x")).click();
  assert.notEqual(await countPixels(page, "#chart", sideAColour), initialPixelCount);
});

test("shows an excerpt of a long run around its first difference, and seeks within it", async (context) => {
  const makeTrace = (divergenceStep) => ({
    format: "plumbline-trace/1",
    start: { spawn: [{ id: 0, object: "oPlayer1", x: 0, y: 0 }] },
    steps: Array.from({ length: 60_000 }, (_, step) => ({
      step,
      change: [{ id: 0, x: step + Number(step >= divergenceStep) }],
    })),
  });
  const page = await openViewer(context, [
    writeTemporaryJson("long-a.json", makeTrace(Infinity)),
    writeTemporaryJson("long-b.json", makeTrace(50_000)),
  ]);
  assert.equal(await getText(page, makeFieldRowSelector("x")), "x 50000 50001");
  assert.match(await getText(page, "#notes"), /Only steps 32000 to 59999 are shown/);
  await page.locator("#timeline").click({ position: { x: 5, y: 50 } });
  assert.equal(await getText(page, makeFieldRowSelector("x")), "x 31999 31999");
});

test("escapes markup in titles, file names and traces", async (context) => {
  const scenario = {
    ...readJson(join(projectRoot, "scenarios/water/swim.json")),
    title: `</script>${markup}`,
  };
  const spawn = [{ id: 0, object: `</script>${markup}`, x: 0, y: 0, sprite: "constructor" }];
  const trace = writeTemporaryJson(`${markup}.json`, {
    format: "plumbline-trace/1",
    start: { spawn },
    steps: [],
  });
  const page = await openViewer(context, [trace, "--scenario", writeTemporaryJson("titled.json", scenario)]);
  assert.equal(await page.title(), `</script>${markup} · Plumbline`);
  assert.ok((await getText(page, "#trace-names")).includes(markup));
  assert.ok((await getText(page, "#instances")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});
