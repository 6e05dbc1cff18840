// Synchronises the URL fragment and the view state in both directions.

import { clampZoom } from "./camera.js";
import { clamp } from "./canvas.js";
/** @import { Camera } from "./camera.js" */
/** @import { ViewState } from "./view_state.js" */

/** Browsers rate-limit `history.replaceState`. */
const minWriteIntervalMs = 400;

/**
 * Formats the state as a URL fragment. The camera, the timeline's range and the art are omitted if they
 * have their default values.
 * @param {ViewState} viewState
 */
export function formatFragment(viewState) {
  const { step, selectedTrack, field, layers, camera, timelineRange, data } = viewState;
  const select = selectedTrack.id === null ? "world" : `${"ab"[selectedTrack.side]}${selectedTrack.id}`;
  const parameters = new URLSearchParams({
    step: step < 0 ? "start" : String(step),
    select,
    field,
    layer: layers,
  });
  const setNumbers = (/** @type {string} */ name, /** @type {number[]} */ ...values) =>
    parameters.set(name, values.map((value) => Number(value.toFixed(4))).join("_"));
  if (camera.mode === "fit") parameters.set("view", "whole");
  if (camera.zoom) setNumbers("zoom", camera.zoom);
  if (camera.centre) setNumbers("centre", camera.centre.x, camera.centre.y);
  if (timelineRange.stepSpan < viewState.maxStepSpan) {
    const firstStep = Math.round(timelineRange.firstStep);
    setNumbers("timeline", firstStep, firstStep + Math.round(timelineRange.stepSpan));
  }
  if (viewState.art && !viewState.showsArt) parameters.set("art", "off");
  if (step === data.frames?.step) parameters.set("frames", viewState.showsFrames ? "on" : "off");
  return `#${parameters}`;
}

/**
 * Returns the `count` numbers that underscores separate in `text`, or an empty array.
 * @param {string | undefined} text
 * @param {number} count
 */
function parseNumbers(text, count) {
  const numbers = text?.split("_").map(parseFloat) ?? [];
  return numbers.length === count && numbers.every(Number.isFinite) ? numbers : [];
}

/**
 * @param {Record<string, string | undefined>} parameters
 * @returns {Camera}
 */
function parseCamera({ view, zoom: zoomText, centre: centreText }) {
  if (view === "whole") return { mode: "fit", zoom: 0 };
  const [zoom = 0] = parseNumbers(zoomText, 1).map(clampZoom);
  const [x, y] = parseNumbers(centreText, 2);
  return x === undefined ? { mode: "follow", zoom } : { mode: "free", zoom, centre: { x, y } };
}

/**
 * Applies the URL fragment to `viewState`. A missing or invalid step, selection, field or layer is left
 * unchanged, and every other parameter takes its default.
 * @param {ViewState} viewState
 */
function applyFragment(viewState) {
  const parameters = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { step = "", select = "", field, layer } = parameters;
  const [firstStep = viewState.startStep, lastStep = viewState.lastStep] = parseNumbers(
    parameters.timeline,
    2,
  );
  viewState.update({
    camera: parseCamera(parameters),
    timelineRange: { firstStep, stepSpan: clamp(lastStep - firstStep, 1, viewState.maxStepSpan) },
    showsArt: viewState.art !== null && parameters.art !== "off",
    showsFrames: parameters.frames ? parameters.frames === "on" : viewState.isDrawCallDifference,
  });
  const layers = /** @type {const} */ (["a", "both", "b"]).find((name) => name === layer);
  if (layers && viewState.traces.length > 1) viewState.update({ layers });
  if (/^(start|\d+)$/.test(step)) viewState.seekToStep(step === "start" ? -1 : Number(step));
  const [, side, id] = /^([ab]?)(\d+)$/.exec(select) ?? [];
  const track =
    select === "world"
      ? viewState.traces[0].world
      : viewState.traces[Number(side === "b")]?.tracks.get(Number(id));
  viewState.selectTrack(track ?? viewState.selectedTrack, field);
}

/** @param {ViewState} viewState */
export function bindUrlFragment(viewState) {
  let timer = 0;
  let lastWriteTime = -Infinity;
  const writeFragment = () => {
    lastWriteTime = performance.now();
    if (location.hash !== formatFragment(viewState))
      history.replaceState(null, "", formatFragment(viewState));
  };
  viewState.addChangeListener(() => {
    clearTimeout(timer);
    const delayMs = lastWriteTime + minWriteIntervalMs - performance.now();
    if (delayMs <= 0) writeFragment();
    else timer = window.setTimeout(writeFragment, delayMs);
  });
  addEventListener("hashchange", () => applyFragment(viewState));
  applyFragment(viewState);
}
