// Tests the frames that the viewer shows where draw calls differ.
import assert from "node:assert/strict";
import { test } from "node:test";

import { getText } from "./browser.js";
import { getTemporaryPath, readJson, runPlumbline } from "./support.js";
import { getStep, openViewer, writeTemporaryJson, writeTrace } from "./viewer_support.js";

/** Returns a step that clears the scene and makes `call`. Its bat is at `x`. */
const makeStep = (call, x = 0) => ({
  change: [{ id: 0, x }],
  draw_calls: [["target", "scene"], ["clear"], call],
});

/** Writes a trace with draw calls whose step 1 is `step`. */
function writeDrawingTrace(name, step) {
  const trace = readJson(writeTrace(name, [{ object: "oBat" }], [{}, step]));
  return writeTemporaryJson(name, { ...trace, start: { ...trace.start, draw_calls: [["clear"]] } });
}

const makeRedSquare = (left) => ["rectangle", left, 0, left + 9, 9, 255];

test("opens at both frames and their difference", async (context) => {
  const page = await openViewer(
    context,
    [0, 5].map((left) => writeDrawingTrace(`${left}.json`, makeStep(makeRedSquare(left)))),
  );
  assert.equal(await getStep(page), "1");
  assert.match(
    await getText(page, "#frames"),
    /^A B Difference: 100 pixels Draw call 2 differs.* scene surface/,
  );
  const colours = await page
    .locator("#frames img")
    .first()
    .evaluate((image) => {
      const canvasContext = new OffscreenCanvas(960, 1).getContext("2d");
      canvasContext.drawImage(image, 0, 0);
      return [0, 320, 640].map((x) => String(canvasContext.getImageData(x, 0, 1, 1).data.slice(0, 3)));
    });
  assert.deepEqual(colours, ["255,0,0", "0,0,0", "255,0,255"]);
  assert.equal(await getText(page, "#art-notice"), "");

  await page.keyboard.press("ArrowLeft");
  await page.locator("#frames").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Frames" }).click();
  assert.equal(await getStep(page), "1");
  assert.ok(await page.locator("#frames").isVisible());
});

test("shows the level first if an instance differs too", async (context) => {
  const page = await openViewer(
    context,
    [0, 5].map((x) => writeDrawingTrace(`${x}.json`, makeStep(makeRedSquare(x), x))),
  );
  assert.equal(await getStep(page), "1");
  assert.ok(await page.locator("#frames").isHidden());
  await page.getByRole("button", { name: "Frames" }).click();
  await page.getByText("Difference: 100 pixels").waitFor();
});

test("compares a scenario's draw calls with a trace's, and names a call that it cannot execute", async (context) => {
  const path = getTemporaryPath("swim.json");
  assert.equal(runPlumbline(["run", "water/swim", "--draw-calls", "-o", path]).status, 0);
  const trace = readJson(path);
  trace.steps.length = 10;
  trace.steps[9].draw_calls = [["sprite", "sMisspelt", 0, 0, 0]];
  const page = await openViewer(context, ["water/swim", writeTemporaryJson("misspelt.json", trace)]);
  assert.match(await getText(page, "#comparison-result"), /^Step 9draw_calls .*sMisspelt/);
  assert.match(await getText(page, "#notes"), /No frames are shown: .*sMisspelt/);
});
