// The playback controls: play, pause, speed, the current step and the held buttons.

import { createElement, formatInteger, getElement, getTypedElement } from "./dom.js";
/** @import { ViewState } from "./view_state.js" */

const stepsPerSecond = 30;

/** @param {number} step */
export const formatStepLabel = (step) => (step < 0 ? "Start" : `Step ${formatInteger(step)}`);

export class PlaybackControls {
  #speedSelect = getTypedElement("speed", HTMLSelectElement);
  #stepInput = getTypedElement("step", HTMLInputElement);
  #frameRequestId = 0;

  /** @param {ViewState} viewState */
  constructor(viewState) {
    this.viewState = viewState;
    getElement("previous-step").onclick = () => viewState.seekToStep(viewState.step - 1);
    getElement("next-step").onclick = () => viewState.seekToStep(viewState.step + 1);
    getElement("play").onclick = () => this.togglePlayback();
    this.#stepInput.onchange = () => {
      const text = this.#stepInput.value.replace(/[,\s]/g, "").toLowerCase();
      this.#stepInput.blur();
      viewState.seekToStep(text === "start" ? -1 : /^\d+$/.test(text) ? Number(text) : viewState.step);
    };
    if (viewState.buttons.usedIndices.length > 0)
      getElement("held-buttons").append(...viewState.data.buttons.map((name) => createElement("li", name)));
    viewState.addChangeListener(() => this.#renderControls());
  }

  togglePlayback() {
    const { viewState } = this;
    cancelAnimationFrame(this.#frameRequestId);
    if (viewState.isPlaying) return viewState.update({ isPlaying: false });
    viewState.update({
      isPlaying: true,
      step: viewState.step === viewState.lastStep ? viewState.startStep : viewState.step,
    });
    this.#scheduleFrame(performance.now(), 0);
  }

  /** @param {number} optionOffset */
  changeSpeed(optionOffset) {
    const option = this.#speedSelect.options[this.#speedSelect.selectedIndex + optionOffset];
    if (option) option.selected = true;
  }

  /**
   * @param {number} previousTime Timestamp of the previous frame, in milliseconds.
   * @param {number} stepRemainder The fractional step accumulated by `previousTime`.
   */
  #scheduleFrame(previousTime, stepRemainder) {
    const { viewState } = this;
    this.#frameRequestId = requestAnimationFrame((now) => {
      if (!viewState.isPlaying) return;
      const pendingSteps =
        stepRemainder +
        (Math.max(0, now - previousTime) / 1000) * stepsPerSecond * Number(this.#speedSelect.value);
      const step = viewState.step + Math.floor(pendingSteps);
      if (pendingSteps >= 1) viewState.update({ step, isPlaying: step < viewState.lastStep });
      this.#scheduleFrame(now, pendingSteps % 1);
    });
  }

  #renderControls() {
    const { step, lastStep, isPlaying } = this.viewState;
    getElement("play").ariaLabel = isPlaying ? "Pause" : "Play";
    if (document.activeElement !== this.#stepInput) this.#stepInput.value = step < 0 ? "start" : String(step);
    getElement("clock").textContent =
      `of ${formatInteger(lastStep)} · ${((step + 1) / stepsPerSecond).toFixed(2)} s`;
    this.#renderHeldButtons();
  }

  #renderHeldButtons() {
    const { step, layers, buttons } = this.viewState;
    const sides = buttons.getKnownSides(layers);
    const sideLabels = { "": "", pressed: "", "only-a": "A", "only-b": "B" };
    getElement("held-buttons").style.visibility = sides.length > 0 ? "" : "hidden";
    getElement("held-buttons")
      .querySelectorAll("li")
      .forEach((indicator, buttonIndex) => {
        const state = buttons.getState(sides, buttonIndex, step);
        indicator.className = state;
        indicator.dataset.side = sideLabels[state];
      });
  }
}
