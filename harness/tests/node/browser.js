import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** Launches the executable in the CHROMIUM environment variable, or `chromium` from PATH. */
export function launchBrowser() {
  const findExecutable = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // Without a GPU, Chromium would emulate one, which is slower than its software compositor.
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findExecutable(),
    args: ["--disable-gpu"],
  });
}

/** Runs in the page. Stores the texts that were painted on each canvas since its last reset, keyed by its id. */
function recordCanvasTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, reset } = prototype;
  const texts = (globalThis.canvasTexts = {});
  prototype.reset = function () {
    texts[this.canvas.id] = [];
    reset.call(this);
  };
  prototype.fillText = function (text, ...args) {
    texts[this.canvas.id]?.push(text);
    fillText.call(this, text, ...args);
  };
}

/** Opens the file `path` until the test ends. The test fails if the page throws or requests another resource. */
export async function openPage(browser, context, path, fragment = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on(
    "request",
    (request) => request.isNavigationRequest() || errors.push(`unexpected request: ${request.url()}`),
  );
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.addInitScript(recordCanvasTexts);
  await page.goto(pathToFileURL(path) + fragment);
  return page;
}

/** Waits until the next animation frame has been painted. */
export const waitForPaint = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

export async function getText(page, selector) {
  await waitForPaint(page);
  return (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
}

/** Returns the texts on the canvas `id`. The canvas of a saved picture has the id "". */
export async function getCanvasTexts(page, id) {
  await waitForPaint(page);
  return page.evaluate((canvasId) => globalThis.canvasTexts[canvasId], id);
}

/** Counts the opaque canvas pixels whose RGB channels each differ from `colour` by less than 40. */
export async function countPixels(page, selector, colour) {
  await waitForPaint(page);
  return page.locator(selector).evaluate((canvas, expectedColour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let pixelCount = 0;
    for (let offset = 0; offset < data.length; offset += 4) {
      if (
        data[offset + 3] > 128 &&
        expectedColour.every((expected, channel) => Math.abs(data[offset + channel] - expected) < 40)
      )
        pixelCount++;
    }
    return pixelCount;
  }, colour);
}
