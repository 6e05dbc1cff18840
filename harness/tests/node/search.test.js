// Tests the viewer's search.
import assert from "node:assert/strict";
import { test } from "node:test";

import { getCanvasTexts, getText, waitForPaint } from "./browser.js";
import { dragLevel, getStep, openViewer, swimGoldenPath, writeTrace } from "./viewer_support.js";

test("searches the whole run by display name, with keyboard navigation", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  await page.keyboard.press("/");
  await page.keyboard.type("bubbles");
  const [, spawnStep] = /^oBubble #\d+ (\d+) to \d+/.exec(await getText(page, "#instances"));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press(" ");
  assert.deepEqual(
    [await getStep(page), (await getText(page, "#selection-title")).slice(0, 7)],
    [spawnStep, "oBubble"],
  );

  await page.locator("#search").fill("spear trap");
  assert.equal(await getText(page, "[role=status]#search-status"), "Nothing in the whole run matches");
  await page.locator("#search").fill("solid");
  await page.getByRole("button", { name: /\d more$/ }).click();
  assert.ok((await page.locator("#instances button").count()) > 200);
});

test("ranks visible objects first, and matches plurals and common names", async (context) => {
  // In this order, a list that is sorted by id would begin with a helper or a wall.
  const objects =
    "oEnemySight oFinalBoss oBrick oCaveman oAlienBoss oRock oJar oRubyBig oBombBox oLeaf".split(" ");
  const trees = ["sTreeTop", "sTreeTopDead"].map((sprite) => ({ object: "oTree", sprite }));
  const page = await openViewer(context, [
    writeTrace("objects.json", [...objects.map((object) => ({ object })), ...trees]),
  ]);
  for (const [query, expected] of Object.entries({
    enemy: "oCaveman #3",
    enemies: "oCaveman #3",
    boss: "oAlienBoss #4",
    rock: "oRock #5",
    cavemen: "oCaveman #3",
    pots: "oJar #6",
    rubies: "oRubyBig #7",
    boxes: "oBombBox #8",
    leaves: "oLeaf #9",
    "dead tree": "oTree #11",
  })) {
    await page.fill("#search", query);
    assert.match(await getText(page, "#instances"), new RegExp(`^${expected} `), query);
  }
});

test("brings a result into view after a drag", async (context) => {
  const page = await openViewer(context, [swimGoldenPath], "#zoom=8");
  await dragLevel(page, -350, 200);
  await dragLevel(page, -350, 200);
  assert.deepEqual(await getCanvasTexts(page, "viewport"), []);
  await page.fill("#search", "entrance");
  await page.click("#instances button");
  assert.deepEqual(await getCanvasTexts(page, "viewport"), ["oEntrance #173"]);
  await page.waitForURL(/zoom=8$/);
});

test("a row stays under the pointer, and a double click selects it", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  await page.fill("#search", "water");
  await waitForPaint(page);
  const row = page.locator("#instances button").nth(2);
  const [initialBox, id] = [await row.boundingBox(), await row.locator("span").nth(1).innerText()];
  await row.dblclick({ delay: 60 });
  assert.equal(await getText(page, "#selection-title small"), id);
  assert.deepEqual(await row.boundingBox(), initialBox);
});
