// Tests navigation, links and labels in the viewer.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { creatureShapes } from "../../viewer/page/creature_shapes.js";
import { environmentShapes } from "../../viewer/page/environment_shapes.js";
import { itemShapes } from "../../viewer/page/item_shapes.js";
import { isTrap } from "../../viewer/page/object_names.js";
import { countPixels, getCanvasTexts, getText, waitForPaint } from "./browser.js";
import { getTemporaryPath, projectRoot, readJson, runPlumbline } from "./support.js";
import {
  dragLevel,
  fullRunScenarioPath,
  getStep,
  loadScenario,
  makeFieldRowSelector,
  openViewer,
  swimGoldenPath,
  writeTemporaryJson,
  writeLongTrace,
  writeTrace,
  writeTwoLevelScenario,
} from "./viewer_support.js";

test("every enemy, item and trap has a shape, and no two shapes are equal", async (context) => {
  const shapes = { ...creatureShapes, ...itemShapes, ...environmentShapes };
  assert.equal(
    new Set(Object.values(shapes).map((shape) => JSON.stringify(shape))).size,
    Object.keys(shapes).length,
  );

  const objects = [
    ...readFileSync(`${projectRoot}/engine/rules/object_types.def`, "utf8").matchAll(/"(.+)"/g),
  ].flatMap(([, file]) =>
    readFileSync(`${projectRoot}/engine/${file}`, "utf8").match(/(?<=OBJECT_TYPE\()o[A-Z]\w+/g),
  );
  const spawn = objects.map((object, id) => ({ id, object, x: 0, y: 0 }));
  const page = await openViewer(context, [
    writeTemporaryJson("all.json", { format: "plumbline-trace/1", start: { spawn }, steps: [] }),
  ]);
  const { roles } = JSON.parse(await page.locator("#data").textContent());
  const objectsWithShapes = Object.keys(shapes).flatMap((names) => names.split(" "));
  const requiredObjects = objects.filter(
    (object) => isTrap(object) || ["enemy", "item", "treasure"].includes(roles[object]),
  );
  assert.ok(requiredObjects.length > 100);
  assert.deepEqual(
    requiredObjects.filter((object) => !objectsWithShapes.includes(object)),
    [],
  );
});

test("shows traps in the instance list and the legend, and object names in the tooltip", async (context) => {
  const level = { level: ["0@0<0", "11111"], inputs: [], expect: [], steps: 1 };
  const page = await openViewer(
    context,
    [writeTemporaryJson("trap.json", loadScenario("water/swim", level))],
    "#centre=24_40",
  );
  assert.match(await getText(page, "#instances"), /oArrowTrapLeft/);
  const viewport = await page.locator("#viewport").boundingBox();
  await page.mouse.move(viewport.x + viewport.width / 2, viewport.y + viewport.height / 2);
  assert.match(await getText(page, "#tooltip"), /^mine rock · oBrick #\d+$/);
  await page.getByRole("button", { name: "Legend" }).click();
  assert.match(await getText(page, "#legend"), /The selection.*arrow trap left/);
});

test("follows the player across rooms, and marks events on the timeline", async (context) => {
  const page = await openViewer(context, [fullRunScenarioPath]);
  const initialSelection = await getText(page, "#selection-title");
  await page.keyboard.press("g");
  await page.keyboard.type(`${readJson(`${projectRoot}/${fullRunScenarioPath}`).steps - 100}\n`);
  assert.match(await getText(page, "#selection-title"), /^oPlayer1/);
  assert.notEqual(await getText(page, "#selection-title"), initialSelection);
  assert.match(await getText(page, "#counters"), /^level 16/);
  assert.ok((await countPixels(page, "#chart", [98, 219, 160])) > 50);
  await page.keyboard.press("End");
  assert.equal(await getText(page, "#room-status"), "The game is won");
});

test("synchronises the URL fragment and the view state in both directions", async (context) => {
  const page = await openViewer(context, [swimGoldenPath, swimGoldenPath], "#step=58&field=yVel&layer=b");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#step=59&select=a297&field=yVel&layer=b$/);
  await page.evaluate(() => (location.hash = "#step=7&select=world&field=life&layer=a"));
  await page.locator("#selection-title").getByText("World").waitFor();
  assert.deepEqual([await getStep(page), await getText(page, "[aria-pressed=true][value]")], ["7", "A"]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy a link" }).click();
  await page.getByText("Copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /page.html#step=7&select=world/);
});

test("the timeline zooms around the pointer, pans, and ends at the last step", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  assert.match(await getText(page, "#clock"), /^of 239 /);
  const getVisibleRange = async () => {
    await waitForPaint(page);
    return page.locator("#timeline").evaluate(({ dataset }) => [Number(dataset.from), Number(dataset.to)]);
  };
  const { x, y, width } = await page.locator("#timeline").boundingBox();
  await page.mouse.move(x + width - 26, y + 50);
  await page.mouse.wheel(0, -400);
  const [from, to] = await getVisibleRange();
  assert.ok(from > 150 && to >= 238);
  await page.mouse.wheel(-300, 0);
  assert.ok((await getVisibleRange())[1] < 230);
});

test("a link restores the zoom, the pan, Whole level and the timeline's range", async (context) => {
  const page = await openViewer(context, [swimGoldenPath], "#step=57");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const capturePage = async (target) => {
    await waitForPaint(target);
    return target.evaluate(() =>
      [...document.querySelectorAll("#viewport, #chart")].map((canvas) => canvas.toDataURL()).join(),
    );
  };
  const captures = new Set([await capturePage(page)]);
  for (const changeView of [
    () => page.keyboard.press("+"),
    () => dragLevel(page, 93, -41),
    () => page.keyboard.press("w"),
    () => page.keyboard.press("]"),
  ]) {
    await changeView();
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Copy a link" }).click();
    await page.getByText("Copied").waitFor();
    await page.keyboard.press("Escape");
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const capture = await capturePage(page);
    assert.ok(!captures.has(capture), hash);
    captures.add(capture);
    assert.ok((await capturePage(await openViewer(context, [swimGoldenPath], hash))) === capture, hash);
  }
});

test("Space plays after a click on a button, a result or the speed list", async (context) => {
  const page = await openViewer(context, [writeLongTrace()]);
  for (const selector of [
    "#fit",
    "#next-step",
    "#instances button >> nth=1",
    "#fields button >> nth=1",
    "#speed",
  ]) {
    await page.click(selector);
    if (selector === "#speed") await page.keyboard.press("Enter");
    for (const expectedLabel of ["Pause", "Play"]) {
      await page.keyboard.press(" ");
      await waitForPaint(page);
      assert.equal(await page.getAttribute("#play", "aria-label"), expectedLabel, selector);
    }
  }
});

test("labels the first level, with and without the scenario", async (context) => {
  const tracePath = getTemporaryPath("two-levels-trace.json");
  const scenarioPath = writeTwoLevelScenario();
  assert.equal(runPlumbline(["run", scenarioPath, "-o", tracePath]).status, 0);
  for (const path of [scenarioPath, tracePath]) {
    const page = await openViewer(context, [path], "#step=620");
    assert.ok((await getCanvasTexts(page, "chart")).includes("level 1"), path);
    assert.equal(await getText(page, "#room-status"), "Between levels");
  }
});

test("names every room of a run from boot, and has no caption over a screen", async (context) => {
  const rooms = readFileSync(`${projectRoot}/engine/catalogue/rooms.def`, "utf8").match(/(?<=^ROOM\()\w+/gm);
  const steps = rooms.map((room) => ({ room, level: 1 }));
  const roomsPage = await openViewer(context, [writeTrace("rooms.json", [], steps)]);
  for (const room of rooms) {
    await roomsPage.keyboard.press("ArrowRight");
    assert.match(await getText(roomsPage, "#counters"), /^(?!life|r[A-Z])\w/, room);
  }

  const page = await openViewer(context, ["scenarios/boot/opening.json"], "#step=1399");
  assert.match(await getText(page, "#counters"), /^title screen life/);
  assert.equal(await getText(page, "#room-status"), "");
  assert.match((await getCanvasTexts(page, "chart")).join(), /intro,title screen/);
});

test("selects a player that first appears after the start", async (context) => {
  const path = writeTrace("late-player.json", [], [{ spawn: [{ id: 0, object: "oPlayer1", x: 9, y: 9 }] }]);
  assert.deepEqual(await getCanvasTexts(await openViewer(context, [path], "#step=0"), "viewport"), [
    "oPlayer1 #0",
  ]);
});

test("opens a clip spec at its first frame", async (context) => {
  for (const firstStep of [0, 12]) {
    const path = getTemporaryPath("clip.toml");
    writeFileSync(path, `from = ${firstStep}\nto = 30\n[scene]\nlevel = ['@', '1']`);
    for (const args of [[path], [path, path]])
      assert.equal(await getStep(await openViewer(context, args)), String(firstStep));
  }
});

test("labels the axis of a constant field and of a text field", async (context) => {
  const page = await openViewer(
    context,
    [
      writeTrace(
        "axis.json",
        [{ object: "oBat", hp: 0.375, sprite: "sBatHang" }],
        [{}, { change: [{ id: 0, sprite: "sBatLeft" }] }],
      ),
    ],
    "#select=a0&field=hp",
  );
  assert.ok((await getCanvasTexts(page, "chart")).includes("0.375"));
  await page.click(makeFieldRowSelector("sprite"));
  assert.match((await getCanvasTexts(page, "chart")).join(), /sBatHang,sBatLeft/);
});

test("the legend lists only what the page paints", async (context) => {
  const instances = [
    { object: "oBat" },
    { object: "oEnemySight" },
    { object: "oBlack" },
    { object: "oIntro", sprite: "" },
  ];
  const page = await openViewer(context, [writeTrace("legend.json", instances)]);
  await page.getByRole("button", { name: "Legend" }).click();
  assert.equal(await getText(page, "#legend"), "The selection, with its path behind and dots ahead bat");
});
