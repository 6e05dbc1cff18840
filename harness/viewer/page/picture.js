// Paints the pictures that the Share panel saves: the level, with its counters, caption and credits.

import { computeProjection } from "./camera.js";
import { fillRect, paintText, resetCanvas, theme } from "./canvas.js";
import { createElement } from "./dom.js";
import { formatStepLabel } from "./playback.js";
import { formatCaption, listCounters } from "./rooms.js";
import { paintScene } from "./scene.js";
/** @import { CanvasSize } from "./camera.js" */
/** @import { ViewState } from "./view_state.js" */

const pictureLayout = { lineHeight: 18, padding: 8, headerLineCount: 2 };

/** @param {number} lineCount */
const getBandHeight = (lineCount) =>
  lineCount && lineCount * pictureLayout.lineHeight + pictureLayout.padding;

/** Paints a copy of a view state, so later changes to the page or its window have no effect on a picture. */
export class PicturePainter {
  #viewState;
  #levelSize;
  #canvas = createElement("canvas");

  /**
   * @param {ViewState} viewState
   * @param {CanvasSize} viewportSize The picture shows the same part of the level as a viewport of this size.
   * @param {number} width The picture's width, in CSS pixels.
   * @param {number} pixelRatio
   */
  constructor(viewState, viewportSize, width, pixelRatio) {
    const magnification = width / viewportSize.width;
    this.#viewState = viewState.clone();
    this.#viewState.camera = { ...viewState.camera, zoom: viewState.camera.zoom * magnification };
    this.#levelSize = { width, height: Math.round(viewportSize.height * magnification), pixelRatio };
  }

  /**
   * Returns the context of the picture of `step`. Every picture has the same size.
   * @param {number} step
   */
  paintStep(step) {
    const viewState = this.#viewState;
    viewState.seekToStep(step);
    const { width, height, pixelRatio } = this.#levelSize;
    const footerLines = this.#listFooterLines();
    const levelTop = getBandHeight(pictureLayout.headerLineCount);
    const footerTop = levelTop + height;
    const context = resetCanvas(
      this.#canvas,
      width,
      footerTop + getBandHeight(footerLines.length),
      pixelRatio,
    );
    fillRect(context, theme.pageBackground, 0, 0, width + 1, context.canvas.height / pixelRatio + 1);

    context.save();
    context.translate(0, Math.round(levelTop * pixelRatio) / pixelRatio);
    this.#paintLevel(context);
    context.restore();

    const { lineHeight, padding } = pictureLayout;
    /** @type {(top: number, lines: string[][]) => void} */
    const paintLines = (top, lines) =>
      lines.forEach(([colour, text], index) => {
        context.fillStyle = colour;
        context.fillText(text, padding, top + padding / 2 + (index + 0.5) * lineHeight, width - 2 * padding);
      });
    const counters = listCounters(viewState).map((counter) => counter.join(" ").trim());
    const title = `${formatStepLabel(step)} · ${viewState.data.title}`;
    paintLines(0, [
      [theme.mutedText, this.#truncateLine(context, title)],
      [theme.text, counters.join(" · ")],
    ]);
    paintLines(footerTop, footerLines);
    return context;
  }

  /** @param {CanvasRenderingContext2D} context */
  #paintLevel(context) {
    const { width, height } = this.#levelSize;
    context.beginPath();
    context.rect(0, 0, width + 1, height);
    context.clip();
    fillRect(context, theme.viewportBackground, 0, 0, width + 1, height);
    paintScene(context, this.#viewState, computeProjection(this.#viewState, this.#levelSize));
    context.font = theme.captionFont;
    paintText(context, theme.mutedText, formatCaption(this.#viewState), width / 2, height / 2, "center");
  }

  /**
   * @param {CanvasRenderingContext2D} context Its font must be monospaced.
   * @param {string} text
   */
  #truncateLine(context, text) {
    const length = Math.floor(
      (this.#levelSize.width - 2 * pictureLayout.padding) / context.measureText("0").width,
    );
    return text.length > length ? `${text.slice(0, length - 1)}…` : text;
  }

  /** Returns the colour and the text of each line below the level. */
  #listFooterLines() {
    const { data, layers, visibleArt } = this.#viewState;
    const traceLines = data.sides
      .map(({ name }, side) => [theme.sides[side], `${"AB"[side]}: ${name}`])
      .filter((_, side) => data.sides.length > 1 && layers !== "ba"[side]);
    const noticeLines = visibleArt?.notice.match(/\S.{0,63}(?=\s|$)/g) ?? [];
    return [...traceLines, ...noticeLines.map((line) => [theme.mutedText, line])];
  }
}
