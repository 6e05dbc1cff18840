// Tests pages that have art. All but one of the tests use fake art, so that they need no game.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { countPixels, getCanvasTexts, getText, openPage, waitForPaint } from "./browser.js";
import { getTemporaryPath, projectRoot, runPlumbline } from "./support.js";
import {
  browser,
  downloadFile,
  openViewer,
  sideBColour,
  swimGoldenPath,
  writePage,
  writeTrace,
} from "./viewer_support.js";

const [red, green, magenta] = [
  [255, 0, 0],
  [0, 255, 0],
  [255, 0, 255],
];

/** Returns the data URL of an image that consists of rectangles: a colour, x, y, width and height. */
function makeImageUrl(width, height, rectangles) {
  const elements = rectangles.map(
    ([colour, x, y, w, h]) => `<path fill="rgb(${colour})" d="M${x} ${y}h${w}v${h}h${-w}z"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements.join("")}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

/** The left half of `sFake` is red in frame 0 and green in frame 1. The backdrop is magenta. */
const fakeArt = {
  images: [
    makeImageUrl(16, 32, [
      [red, 0, 0, 8, 16],
      [green, 0, 16, 8, 16],
    ]),
    makeImageUrl(32, 32, [[magenta, 0, 0, 32, 32]]),
  ],
  sprites: { sFake: { image: 0, frameCount: 2, width: 16, height: 16, originX: 0, originY: 0 } },
  depths: { oSnake: 40, oBat: 60 },
  backdrops: [[{ step: -1, image: 1 }], []],
};

function openWithFakeArt(context, args, fragment) {
  const html = readFileSync(writePage(args), "utf8").replace(
    '"notice":"","art":null',
    `"notice":"Fake art notice","art":${JSON.stringify(fakeArt)}`,
  );
  writeFileSync(getTemporaryPath("art.html"), html);
  return openPage(browser, context, getTemporaryPath("art.html"), fragment);
}

const snake = { object: "oSnake", x: 64, y: 64, sprite: "sFake", frame: 0, facing: 0 };

test("paints each instance's frame, mirrored by its facing and ordered by depth", async (context) => {
  const steps = [{ frame: 1.5 }, { frame: 0, facing: 1 }].map((fields) => ({
    change: [{ id: 0, ...fields }],
  }));
  const tracePath = writeTrace("snake.json", [snake, { ...snake, object: "oBat" }], steps);
  const page = await openWithFakeArt(context, [tracePath], "#zoom=4&centre=72_72");
  /** Returns the colours of the left and the right half of the sprite. */
  const getHalves = async () => {
    await waitForPaint(page);
    return page.locator("#viewport").evaluate((canvas) =>
      [-16, 16].map((dx) => [
        ...canvas
          .getContext("2d")
          .getImageData(canvas.width / 2 + dx, canvas.height / 2, 1, 1)
          .data.slice(0, 3),
      ]),
    );
  };
  for (const expected of [
    [red, [0, 0, 0]],
    [green, [0, 0, 0]],
    [red, red],
  ]) {
    assert.deepEqual(await getHalves(), expected);
    await page.keyboard.press("ArrowRight");
  }
});

test("marks differences over the art, and switches between the art and the shapes", async (context) => {
  const paths = [64, 96].map((x) => writeTrace(`${x}.json`, [{ ...snake, x }]));
  const page = await openWithFakeArt(context, paths, "#zoom=6");
  const hasColour = async (colour) => (await countPixels(page, "#viewport", colour)) > 50;
  const listColours = async () => [
    await hasColour(red),
    await hasColour(magenta),
    await hasColour(sideBColour),
  ];
  assert.deepEqual(await listColours(), [true, true, true]);
  await page.getByRole("button", { name: "Art", exact: true }).click();
  assert.deepEqual(await listColours(), [false, false, true]);
  await page.waitForURL(/art=off$/);
  await page.keyboard.press("a");
  assert.deepEqual(await listColours(), [true, true, true]);
});

test("the page and a saved picture carry the art's notice", async (context) => {
  const page = await openWithFakeArt(context, [writeTrace("snake.json", [snake])]);
  assert.equal(await getText(page, "#art-notice"), "Fake art notice");
  await page.getByRole("button", { name: "Share" }).click();
  await downloadFile(page, "PNG");
  assert.ok((await getCanvasTexts(page, "")).includes("Fake art notice"));
});

test("a page has no art by default, and --art needs the game", async (context) => {
  const page = await openViewer(context, [swimGoldenPath]);
  assert.ok(await page.locator("#show-art").isHidden());
  assert.doesNotMatch(await page.locator("#data").textContent(), /data:image|Mossmouth/);
  const args = ["view", swimGoldenPath, "--art", "-o", getTemporaryPath("page.html")];
  const { status, stderr } = runPlumbline(args, projectRoot, { SPELUNKY_EXE: undefined });
  assert.deepEqual([status, stderr.includes("--art needs the game")], [2, true]);
});

test("--art draws with the user's game", { skip: !process.env.SPELUNKY_EXE }, async (context) => {
  const page = await openViewer(context, [swimGoldenPath, "--art"]);
  assert.match(await getText(page, "#art-notice"), /Derek Yu and Mossmouth/);
  const { sprites, backdrops } = JSON.parse(await page.locator("#data").textContent()).art;
  assert.deepEqual([sprites.sBrick.width, backdrops[0].length], [16, 1]);
  const getImage = async () => (await waitForPaint(page), page.locator("#viewport").screenshot());
  const artImage = await getImage();
  await page.keyboard.press("a");
  assert.ok(!artImage.equals(await getImage()));
});
