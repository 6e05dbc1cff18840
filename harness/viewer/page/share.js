// The Share panel: copies a link, or saves a PNG of the current step or a GIF of a step range.

import { clamp } from "./canvas.js";
import { createElement, getElement, getTypedElement } from "./dom.js";
import { GifEncoder } from "./gif.js";
import { PicturePainter } from "./picture.js";
import { formatFragment } from "./url_fragment.js";
/** @import { ViewState } from "./view_state.js" */
/** @import { Viewport } from "./viewport.js" */

/** The width of a GIF, and the least width of a PNG. The counters and the art's notice need it. */
const pictureWidth = 480;
const maxAnimationStepCount = 900;

/** @param {string} text */
const showStatus = (text) => (getElement("share-status").textContent = text);

/**
 * @param {Blob} blob
 * @param {string} fileName
 */
function downloadBlob(blob, fileName) {
  const link = Object.assign(createElement("a"), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  showStatus(`Saved ${fileName}`);
}

/** @param {ViewState} viewState */
async function copyLink(viewState) {
  const link = new URL(formatFragment(viewState), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    showStatus("Copied");
  } catch {
    showStatus(`The browser refused. Copy this: ${link}`);
  }
}

/** @type {(viewState: ViewState, viewport: Viewport) => void} */
function saveScreenshot(viewState, { size }) {
  const fileName = viewState.step < 0 ? "start.png" : `step-${viewState.step}.png`;
  new PicturePainter(viewState, size, Math.max(pictureWidth, size.width), size.pixelRatio)
    .paintStep(viewState.step)
    .canvas.toBlob((blob) =>
      blob ? downloadBlob(blob, fileName) : showStatus("Not saved: the browser could not encode the picture"),
    );
}

/**
 * Returns why the range cannot be saved, or an empty string.
 * @type {(viewState: ViewState, firstStep: number, lastStep: number) => string}
 */
function findRangeError(viewState, firstStep, lastStep) {
  const [minStep, maxStep] = [Math.max(0, viewState.startStep), viewState.lastStep];
  if (![firstStep, lastStep].every(Number.isInteger)) return "give the first and the last step as integers";
  const absentStep = [firstStep, lastStep].find((step) => step < minStep || step > maxStep);
  if (absentStep !== undefined)
    return `there is no step ${absentStep}; this page has steps ${minStep} to ${maxStep}`;
  if (firstStep > lastStep) return "the first step is after the last step";
  return lastStep - firstStep < maxAnimationStepCount ? "" : `the limit is ${maxAnimationStepCount} steps`;
}

/** @type {(painter: PicturePainter, firstStep: number, lastStep: number) => Promise<void>} */
async function saveAnimation(painter, firstStep, lastStep) {
  const progress = getTypedElement("export-progress", HTMLProgressElement);
  const cancellation = new AbortController();
  getElement("cancel-export").onclick = () => cancellation.abort();
  progress.max = lastStep - firstStep + 1;
  /** @type {GifEncoder | undefined} */
  let gif;
  for (let step = firstStep; step <= lastStep; step++) {
    const context = painter.paintStep(step);
    const frame = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    (gif ??= new GifEncoder(frame.width, frame.height)).addFrame(frame, step % 3 ? 3 : 4);
    progress.value = step - firstStep + 1;
    showStatus(`Encoded ${progress.value} of ${progress.max} steps`);
    await new Promise((resolve) => setTimeout(resolve));
    if (cancellation.signal.aborted) return void showStatus("Cancelled");
  }
  if (gif) downloadBlob(gif.toBlob(), `steps-${firstStep}-${lastStep}.gif`);
}

/**
 * @param {ViewState} viewState
 * @param {Viewport} viewport
 */
export function mountSharePanel(viewState, viewport) {
  const rangeInputs = ["first-step", "last-step"].map((id) => getTypedElement(id, HTMLInputElement));
  const saveButton = getTypedElement("save-animation", HTMLButtonElement);
  const setExporting = (/** @type {boolean} */ isExporting) => {
    saveButton.disabled = isExporting;
    getElement("export").hidden = !isExporting;
  };
  getElement("open-share").onclick = () => {
    if (saveButton.disabled) return;
    showStatus("");
    rangeInputs.forEach((input, index) => {
      input.valueAsNumber = clamp(viewState.step + 90 * index, 0, viewState.lastStep);
    });
  };
  getElement("copy-link").onclick = () => copyLink(viewState);
  getElement("save-screenshot").onclick = () => saveScreenshot(viewState, viewport);
  saveButton.onclick = async () => {
    const [firstStep, lastStep] = rangeInputs.map((input) => input.valueAsNumber);
    const rangeError = findRangeError(viewState, firstStep, lastStep);
    if (rangeError) return void showStatus(`Not saved: ${rangeError}`);
    setExporting(true);
    try {
      await saveAnimation(new PicturePainter(viewState, viewport.size, pictureWidth, 1), firstStep, lastStep);
    } catch (error) {
      showStatus(`Not saved: ${error}`);
    }
    setExporting(false);
  };
}
