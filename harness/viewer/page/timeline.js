// The timeline control: scrubbing, zooming, panning and the playhead.

import { clamp, resetCanvas } from "./canvas.js";
import { getChartHeight, paintChart } from "./chart.js";
import { getElement, getTypedElement } from "./dom.js";
/** @import { ViewState } from "./view_state.js" */

const margins = { left: 124, right: 26 };
const minStepSpan = 20;

export class Timeline {
  #slider = getElement("timeline");
  #chart = getTypedElement("chart", HTMLCanvasElement);
  /**
   * The inputs of the last chart repaint. Playback moves only the playhead and does not repaint the chart.
   * @type {unknown[]}
   */
  #chartCacheKey = [];
  /**
   * Undefined before the first repaint, which keeps the range of a link.
   * @type {number | undefined}
   */
  #renderedStep;

  /** @param {ViewState} viewState */
  constructor(viewState) {
    this.viewState = viewState;
    const slider = this.#slider;
    slider.style.height = `${getChartHeight(viewState)}px`;
    Object.assign(slider, { ariaValueMin: viewState.startStep, ariaValueMax: viewState.lastStep });
    slider.onpointerdown = (event) => {
      slider.setPointerCapture(event.pointerId);
      if (!this.#isPanGesture(event)) this.#seekToPointer(event);
    };
    slider.onpointermove = (event) => {
      if (!slider.hasPointerCapture(event.pointerId)) return;
      if (this.#isPanGesture(event)) this.#panByPixels(-event.movementX);
      else this.#seekToPointer(event);
    };
    slider.onwheel = (event) => {
      event.preventDefault();
      if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))
        this.#panByPixels(event.deltaX || event.deltaY);
      else this.multiplyZoom(Math.exp(-event.deltaY / 300), this.#getStepAtPointer(event));
    };
    viewState.addChangeListener(() => this.#renderTimeline());
    new ResizeObserver(() => viewState.update()).observe(slider);
  }

  /**
   * @param {number} factor
   * @param {number} anchorStep The step whose screen position is preserved.
   */
  multiplyZoom(factor, anchorStep = this.viewState.step) {
    const previous = this.viewState.timelineRange;
    const stepSpan = Math.min(this.viewState.maxStepSpan, Math.max(minStepSpan, previous.stepSpan / factor));
    const firstStep = anchorStep - ((anchorStep - previous.firstStep) * stepSpan) / previous.stepSpan;
    this.viewState.update({ timelineRange: { firstStep, stepSpan } });
  }

  /** @returns {import("./chart.js").Axis} */
  #getAxis() {
    const range = this.viewState.timelineRange;
    const [from, stepSpan] = [Math.round(range.firstStep), Math.round(range.stepSpan)];
    const [left, right] = [
      margins.left,
      Math.max(margins.left + 1, this.#slider.clientWidth - margins.right),
    ];
    return {
      from,
      to: from + stepSpan,
      left,
      right,
      toX: (step) => left + ((step - from) / stepSpan) * (right - left),
    };
  }

  /** @param {MouseEvent} event */
  #getStepAtPointer({ clientX }) {
    const { left, right } = this.#getAxis();
    const fraction = (clientX - this.#slider.getBoundingClientRect().left - left) / (right - left);
    const { firstStep, stepSpan } = this.viewState.timelineRange;
    return firstStep + clamp(fraction, 0, 1) * stepSpan;
  }

  /** @param {PointerEvent} event */
  #seekToPointer(event) {
    this.viewState.seekToStep(Math.round(this.#getStepAtPointer(event)));
  }

  /** @param {PointerEvent} event */
  #isPanGesture({ shiftKey, buttons }) {
    const middleButton = 4;
    return shiftKey || buttons === middleButton;
  }

  /** @param {number} pixels */
  #panByPixels(pixels) {
    const { left, right } = this.#getAxis();
    const { firstStep, stepSpan } = this.viewState.timelineRange;
    this.viewState.update({
      timelineRange: { firstStep: firstStep + (pixels * stepSpan) / (right - left), stepSpan },
    });
  }

  #renderTimeline() {
    const { viewState } = this;
    const isPlayheadVisible = () =>
      viewState.step >= this.#getAxis().from && viewState.step <= this.#getAxis().to;
    const { stepSpan } = viewState.timelineRange;
    const shouldRecentre = viewState.step !== (this.#renderedStep ?? viewState.step) && !isPlayheadVisible();
    const firstStep = shouldRecentre ? viewState.step - stepSpan / 2 : viewState.timelineRange.firstStep;
    viewState.timelineRange = {
      firstStep: clamp(firstStep, viewState.startStep, viewState.lastStep - stepSpan),
      stepSpan,
    };
    this.#renderedStep = viewState.step;

    const axis = this.#getAxis();
    const cacheKey = [
      axis.from,
      axis.to,
      axis.right,
      viewState.selectedPair,
      viewState.field,
      viewState.layers,
      devicePixelRatio,
    ];
    if (cacheKey.some((value, index) => value !== this.#chartCacheKey[index])) {
      paintChart(resetCanvas(this.#chart), viewState, axis);
      this.#chartCacheKey = cacheKey;
    }
    getElement("playhead").hidden = !isPlayheadVisible();
    Object.assign(this.#slider.dataset, { from: axis.from, to: axis.to });
    getElement("playhead").style.translate = `${axis.toX(viewState.step)}px`;
    this.#slider.ariaValueNow = String(viewState.step);
  }
}
