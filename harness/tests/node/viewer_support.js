import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import { launchBrowser, openPage, waitForPaint } from "./browser.js";
import { getTemporaryPath, projectRoot, readJson, runPlumbline } from "./support.js";

export const swimGoldenPath = "golden/water/swim.json";
export const fullRunScenarioPath = "scenarios/runs/won.json";
export const [sideAColour, sideBColour] = [
  [255, 196, 94],
  [95, 212, 255],
];
export const markup = `<!--<img src=x onerror="document.title='run'">&amp;`;

export const browser = await launchBrowser();
after(() => browser.close());

export function writeTemporaryJson(name, content) {
  writeFileSync(getTemporaryPath(name), JSON.stringify(content));
  return getTemporaryPath(name);
}

/** Writes a copy of the swim golden after calling `edit(trace, playerChange)` with the player's change at step 57. */
export function writeEditedSwimTrace(name, edit) {
  const trace = readJson(join(projectRoot, swimGoldenPath));
  edit(
    trace,
    trace.steps[57].change.find(({ id }) => id === 297),
  );
  return writeTemporaryJson(name, trace);
}

/** Runs `view` with `args`, and returns the path of its page. */
export function writePage(args) {
  const result = runPlumbline(["view", ...args, "-o", getTemporaryPath("page.html")]);
  assert.equal(result.status, 0, result.stderr);
  return getTemporaryPath("page.html");
}

export const openViewer = (context, args, fragment) => openPage(browser, context, writePage(args), fragment);

/** Writes a trace whose start has `instances`, which are numbered from 0. */
export const writeTrace = (name, instances, steps = []) =>
  writeTemporaryJson(name, {
    format: "plumbline-trace/1",
    start: { spawn: instances.map((instance, id) => ({ id, x: 0, y: 0, ...instance })) },
    steps: steps.map((delta, step) => ({ step, ...delta })),
  });

/** Writes a trace that takes ten minutes to play. */
export const writeLongTrace = () => writeTrace("long.json", [{ object: "oPlayer1" }], Array(18_000).fill({}));

/** Writes the first 700 steps of the full run, in which steps 605 to 640 are between levels. */
export const writeTwoLevelScenario = () =>
  writeTemporaryJson("two-levels.json", loadScenario("runs/won", { steps: 700, expect: [] }));

export async function dragLevel(page, dx, dy) {
  const { x, y, width, height } = await page.locator("#viewport").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy);
  await page.mouse.up();
}

/** Clicks the button of the Share panel whose name contains `name`, and returns the file that it saves. */
export async function downloadFile(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await download.path());
}

export const makeFieldRowSelector = (name) => `#fields button:has(span:first-child:text-is("${name}"))`;

export const loadScenario = (name, overrides) => ({
  ...readJson(join(projectRoot, `scenarios/${name}.json`)),
  ...overrides,
});

export async function getStep(page) {
  await waitForPaint(page);
  return page.inputValue("#step");
}
