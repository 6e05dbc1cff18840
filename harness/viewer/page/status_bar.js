// The bar above the level: the counters, and the buttons that select what the level shows.

import { createElement, getElement } from "./dom.js";
import { listCounters } from "./rooms.js";
/** @import { ViewState } from "./view_state.js" */

/**
 * Connects a toggle button to a part of `viewState`.
 * @param {ViewState} viewState
 * @param {HTMLElement} button
 * @param {() => boolean} isPressed
 * @param {() => void} onClick
 */
function bindToggleButton(viewState, button, isPressed, onClick) {
  button.onclick = onClick;
  viewState.addChangeListener(() => (button.ariaPressed = String(isPressed())));
}

/** @param {ViewState} viewState */
export function mountStatusBar(viewState) {
  getElement("layers").hidden = viewState.traces.length < 2;
  for (const button of getElement("layers").querySelectorAll("button")) {
    const layers = /** @type {ViewState["layers"]} */ (button.value);
    bindToggleButton(
      viewState,
      button,
      () => viewState.layers === layers,
      () => viewState.update({ layers }),
    );
  }
  for (const mode of /** @type {const} */ (["follow", "fit"])) {
    bindToggleButton(
      viewState,
      getElement(mode),
      () => viewState.camera.mode === mode,
      () => viewState.setCameraMode(mode),
    );
  }
  getElement("show-art").hidden = !viewState.art;
  getElement("show-frames").hidden = !viewState.data.frames;
  bindToggleButton(
    viewState,
    getElement("show-art"),
    () => viewState.showsArt,
    () => viewState.toggleArt(),
  );
  bindToggleButton(
    viewState,
    getElement("show-frames"),
    () => viewState.visibleFrames !== null,
    () => viewState.toggleFrames(),
  );
  viewState.addChangeListener(() => {
    const counters = listCounters(viewState).map(([label, value]) =>
      createElement("div", createElement("dt", label), createElement("dd", value)),
    );
    getElement("counters").replaceChildren(...counters);
  });
}
