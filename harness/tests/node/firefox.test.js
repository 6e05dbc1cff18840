// Smoke tests in Firefox. They use Puppeteer because Playwright supports only its own Firefox build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { getTemporaryPath, runPlumbline } from "./support.js";

const findExecutable = () =>
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();
const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? findExecutable(),
  timeout: 120_000,
});
after(() => firefox.close());

async function openViewer(fragment) {
  const result = runPlumbline(["view", "water/swim", "water/drain", "-o", getTemporaryPath("page.html")]);
  assert.equal(result.status, 0, result.stderr);
  const page = await firefox.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(getTemporaryPath("page.html")) + fragment);
  return page;
}

async function expectText(page, selector, pattern) {
  const matchesPattern = (targetSelector, source) =>
    new RegExp(source).test(document.querySelector(targetSelector).textContent);
  assert.ok(await page.waitForFunction(matchesPattern, { polling: 50 }, selector, pattern.source));
}

test("applies the URL fragment and keyboard shortcuts, and marks differences", async () => {
  const page = await openViewer("#step=56&select=a297&field=x");
  await page.keyboard.press("ArrowRight");
  await expectText(page, "#fields [aria-pressed=true]", /^x163/);
  await expectText(page, "#instances .differs", /\w/);
});

test("Space plays after a click on a button, and does not click it again", async () => {
  const page = await openViewer("#step=10");
  await page.click("#next-step");
  await page.keyboard.press(" ");
  await page.waitForFunction(() => Number(document.getElementById("step").value) > 20, { polling: 50 });
});

test("shows every counter and the Inspector button at a width of 360 pixels", async () => {
  const page = await openViewer("");
  await page.setViewport({ width: 360, height: 700 });
  await expectText(page, "#counters", /money/);
  const areInWindow = (elements) =>
    elements
      .map((element) => element.getBoundingClientRect())
      .every(({ width, right, bottom }) => width > 0 && right <= 360 && bottom <= 700);
  assert.ok(await page.$$eval("#counters dd, #show-inspector", areInWindow));
});

test("selects a search result, and encodes a GIF", async () => {
  const page = await openViewer("");
  await page.type("#search", "splash\n");
  await expectText(page, "#selection-title", /^oSplash/);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById("open-share").click();
    for (const id of ["first-step", "last-step"]) document.getElementById(id).value = "57";
    document.getElementById("save-animation").click();
  });
  await expectText(page, "#share-status", /^Saved steps-57-57.gif/);
});
