// Tests the PNG and GIF files that the viewer saves.
import assert from "node:assert/strict";
import { test } from "node:test";

import { getCanvasTexts, getText } from "./browser.js";
import {
  downloadFile,
  openViewer,
  swimGoldenPath,
  writeLongTrace,
  writeTrace,
  writeTwoLevelScenario,
} from "./viewer_support.js";

/** Decodes `bytes`, and returns the size of each frame, and the least red level in the last frame's lower half. */
function decodeImage(page, bytes, type) {
  return page.evaluate(
    async ([base64, mimeType]) => {
      const decoder = new globalThis.ImageDecoder({ data: Uint8Array.fromBase64(base64), type: mimeType });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const canvasContext = new OffscreenCanvas(width, height).getContext("2d");
      canvasContext.drawImage(image, 0, 0);
      const { data } = canvasContext.getImageData(0, height >> 1, width, height >> 1);
      const minRed = data.reduce((min, level, offset) => (offset % 4 ? min : Math.min(min, level)), 255);
      return { frameCount, width, minRed, isOpaque: data.at(-1) === 255 };
    },
    [bytes.toString("base64"), type],
  );
}

async function openSharePanel(page, firstStep, lastStep) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.fill("#first-step", String(firstStep));
  await page.fill("#last-step", String(lastStep));
}

test("a PNG and a GIF have the counters and the caption", async (context) => {
  const page = await openViewer(context, [writeTwoLevelScenario()], "#step=620");
  await openSharePanel(page, 615, 620);
  for (const [name, expectedFrameCount] of [
    ["PNG", 1],
    ["GIF", 6],
  ]) {
    const { frameCount, isOpaque } = await decodeImage(
      page,
      await downloadFile(page, name),
      `image/${name.toLowerCase()}`,
    );
    assert.deepEqual([frameCount, isOpaque], [expectedFrameCount, true]);
    const texts = (await getCanvasTexts(page, "")).join("\n");
    assert.match(
      texts,
      /^Between levels\nStep 620 · .*\nbetween levels · life \d · bombs \d · ropes \d · money \d+$/,
    );
  }
});

test("a GIF has no seams between tiles", async (context) => {
  const tiles = Array.from({ length: 900 }, (_, index) => ({
    object: "oIce",
    x: 16 * (index % 30),
    y: 16 * Math.floor(index / 30),
  }));
  const page = await openViewer(
    context,
    [writeTrace("ice.json", tiles, [{}])],
    "#zoom=3.3&centre=240.3_240.7",
  );
  await openSharePanel(page, 0, 0);
  // The darkest part of the ice has a red level of 129, and the background has 20.
  const { minRed } = await decodeImage(page, await downloadFile(page, "GIF"), "image/gif");
  assert.ok(minRed >= 123, String(minRed));
});

test("resizing the window or seeking during an export does not change the file", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  await openSharePanel(page, 50, 59);
  const expected = await downloadFile(page, "GIF");
  // Holds the export after its first frame.
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (callback, delayMs) => {
      if (delayMs !== undefined) return setTimeout(callback, delayMs);
      globalThis.setTimeout = setTimeout;
      globalThis.resumeExport = callback;
    };
  });
  const download = downloadFile(page, "GIF");
  await page.getByText("Encoded 1 of 10 steps").waitFor();
  await page.setViewportSize({ width: 500, height: 900 });
  for (const key of ["End", "w"]) await page.keyboard.press(key);
  await page.evaluate(() => globalThis.resumeExport());
  assert.ok((await download).equals(expected));
});

test("an export shows its progress, and can be cancelled", async (context) => {
  const page = await openViewer(context, [writeLongTrace()]);
  page.on("download", () => assert.fail("a cancelled export saved a file"));
  await openSharePanel(page, 0, 899);
  await page.getByRole("button", { name: "GIF" }).click();
  await page.waitForFunction(() => document.getElementById("export-progress").position > 0);
  assert.match(await getText(page, "#share-status"), /^Encoded \d+ of 900 steps$/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByText("Cancelled").waitFor();
  assert.ok(await page.locator("#export-progress").isHidden());
  assert.ok(await page.getByRole("button", { name: "GIF" }).isEnabled());
});

test("refuses a range that the page does not contain", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  for (const [firstStep, lastStep, reason] of [
    [230, 240, "there is no step 240; this page has steps 0 to 239"],
    [-1, 5, "there is no step -1; this page has steps 0 to 239"],
    [9, 8, "the first step is after the last step"],
    ["", 8, "give the first and the last step as integers"],
  ]) {
    await openSharePanel(page, firstStep, lastStep);
    await page.getByRole("button", { name: "GIF" }).click();
    assert.equal(await getText(page, "#share-status"), `Not saved: ${reason}`);
    await page.keyboard.press("Escape");
  }
});
