// Fills the legend with the objects and the markers that this page paints. viewer.html lists all markers.

import { theme } from "./canvas.js";
import { createElement, getElement } from "./dom.js";
import { getDisplayName } from "./object_names.js";
import { getDrawable, isPainted, paintLayer } from "./scene.js";
/** @import { ViewState } from "./view_state.js" */

const swatchSize = 32;

/** @param {ViewState} viewState */
function hideUnusedMarkers({ data, traces, buttons }) {
  const hasMilestone = (/** @type {keyof Milestones} */ type) =>
    data.sides.some(({ milestones }) => milestones[type].length > 0);
  const usageByClass = {
    "in-b": data.difference !== null,
    "only-a": data.difference !== null,
    differing: data.difference !== null,
    buttons: buttons.getKnownSides("both").length > 1 && buttons.usedIndices.length > 0,
    camera: traces.some(({ world }) => "view_x" in world.finalState),
    created: hasMilestone("made"),
    destroyed: hasMilestone("destroyed"),
    hurt: hasMilestone("hurt"),
  };
  for (const [className, isUsed] of Object.entries(usageByClass))
    getElement("legend-markers").querySelector(`li:has(.${className})`)?.toggleAttribute("hidden", !isUsed);
}

/** @param {ViewState} viewState */
function populateLegend(viewState) {
  const tracks = viewState.traces
    .flatMap((trace) => [...trace.tracks.values()])
    .filter((track) => isPainted(viewState, track));
  const tracksByName = new Map(tracks.map((track) => [getDisplayName(track.object), track]));
  const entries = [...tracksByName.keys()].sort().flatMap((name) => {
    const track = tracksByName.get(name);
    const drawable = getDrawable(viewState, track, track?.spawnStep);
    if (!drawable) return [];
    const { x, y, w, h } = drawable.box;
    const canvas = Object.assign(createElement("canvas"), { width: 2 * swatchSize, height: 2 * swatchSize });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const scale = (2 * swatchSize) / Math.max(18, w, h);
    context.setTransform(
      scale,
      0,
      0,
      scale,
      swatchSize - scale * (x + w / 2),
      swatchSize - scale * (y + h / 2),
    );
    paintLayer(context, [drawable], theme.sides[0], viewState.visibleArt);
    return createElement("li", canvas, name);
  });
  getElement("legend-objects").replaceChildren(...entries);
}

/** @param {ViewState} viewState */
export function mountLegend(viewState) {
  getElement("open-legend").onclick = () => {
    hideUnusedMarkers(viewState);
    populateLegend(viewState);
  };
}
