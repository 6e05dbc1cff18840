// Tests that the viewer's layout hides nothing, at each window size.
import assert from "node:assert/strict";
import { test } from "node:test";

import { countPixels, getCanvasTexts, getText, waitForPaint } from "./browser.js";
import {
  fullRunScenarioPath,
  loadScenario,
  openViewer,
  sideAColour,
  swimGoldenPath,
  writeTemporaryJson,
} from "./viewer_support.js";

const windowSizes = [
  [360, 640],
  [390, 844],
  [683, 768],
  [900, 768],
  [1000, 768],
  [1366, 768],
];

/** Whether `selector` matches an element, and every match is wholly visible: not clipped and not covered. */
async function isUncovered(page, selector) {
  await waitForPaint(page);
  return page.locator(selector).evaluateAll((elements) => {
    const fractions = [0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97];
    const isElementUncovered = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return fractions.every((u) =>
        fractions.every((v) => element.contains(document.elementFromPoint(x + u * width, y + v * height))),
      );
    };
    return elements.length > 0 && elements.every(isElementUncovered);
  });
}

async function expectVisiblePlayerAndCounters(page) {
  for (const [width, height] of windowSizes) {
    await page.setViewportSize({ width, height });
    for (const selector of ["#viewport", "#counters dd"])
      assert.ok(await isUncovered(page, selector), `${selector} at ${width}`);
    assert.match((await getCanvasTexts(page, "viewport")).join(), /^oPlayer1 #/, `at ${width}`);
    assert.ok((await countPixels(page, "#viewport", sideAColour)) > 20, `at ${width}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    if (width >= 683) assert.ok(await isUncovered(page, "#timeline"), `timeline at ${width}`);
  }
}

test("shows the player at a first difference near the top of the level", async (context) => {
  const idlePath = writeTemporaryJson(
    "idle.json",
    loadScenario("basics/09-walk-off", { inputs: [], expect: [] }),
  );
  await expectVisiblePlayerAndCounters(
    await openViewer(context, ["scenarios/basics/09-walk-off.json", idlePath, "--object", "oPlayer1"]),
  );
});

test("shows the followed player and five digits of money", async (context) => {
  const page = await openViewer(context, [fullRunScenarioPath], "#step=7100");
  assert.match(await getText(page, "#counters"), /money \d{5}$/);
  await expectVisiblePlayerAndCounters(page);
});

test("a narrow window has a button that shows the inspector beside the level", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  assert.ok(await page.locator("#show-inspector").isHidden());
  for (const [width, height] of [
    [390, 844],
    [683, 768],
    [899, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const button = await page.locator("#show-inspector").boundingBox();
    assert.ok(button.x + button.width <= width && button.y + button.height <= height);
    await page.getByRole("button", { name: "Inspector" }).click();
    for (const selector of ["#viewport", "#fields", "#instances"])
      assert.ok(await isUncovered(page, selector), `${selector} at ${width}`);
    await page.getByRole("button", { name: "Inspector" }).click();
  }
  await page.keyboard.press("/");
  await page.keyboard.type("splash\n");
  assert.match(await getText(page, "#selection-title"), /^oSplash/);
});
