// The panel that shows both sides' frames, and their difference, on the step whose draw calls differ first.

import { createElement, formatInteger, getElement } from "./dom.js";
/** @import { ViewState } from "./view_state.js" */

/** @param {ViewState} viewState */
export function mountFrames(viewState) {
  const { frames } = viewState.data;
  if (!frames) return;
  const labels = ["A", "B", `Difference: ${formatInteger(frames.differingPixelCount)} pixels`];
  const figures = labels.map((label, index) => {
    const image = Object.assign(createElement("img"), { src: frames.image, alt: label });
    image.style.objectPosition = `${50 * index}% 0`;
    return createElement("figure", image, createElement("figcaption", label));
  });
  getElement("frames").append(...figures, createElement("p", frames.description));
  viewState.addChangeListener(() => (getElement("frames").hidden = !viewState.visibleFrames));
}
