// Paints the timeline chart: ruler, rooms, the selected field of each trace, events, and one lane per used button.

import { fillPolygon, fillRect, paintText, strokePolyline, theme } from "./canvas.js";
import { formatInteger } from "./dom.js";
import { paintPlot, plotLayout } from "./plot.js";
import { describeRoom } from "./rooms.js";
/** @import { ViewState } from "./view_state.js" */

/**
 * @typedef {import("./canvas.js").Context2D} Context2D
 * @typedef {object} Axis The visible step range and its mapping to x coordinates.
 * @property {number} from
 * @property {number} to
 * @property {number} left
 * @property {number} right
 * @property {(step: number) => number} toX
 */

const eventLayout = { top: plotLayout.top + plotLayout.height + 9, rowHeight: 5 };
const laneLayout = { top: eventLayout.top + 3 * eventLayout.rowHeight + 4, rowHeight: 10 };

/** @param {ViewState} viewState */
export const getChartHeight = ({ buttons }) =>
  laneLayout.top + laneLayout.rowHeight * buttons.usedIndices.length + 4;

/** @type {(context: Context2D, axis: Axis, height: number) => void} */
function paintRuler(context, axis, height) {
  const minInterval = Math.max(1, ((axis.to - axis.from) * 80) / (axis.right - axis.left));
  const powerOfTen = 10 ** Math.floor(Math.log10(minInterval));
  const interval = powerOfTen * ([1, 2, 5].find((factor) => factor * powerOfTen >= minInterval) ?? 10);
  for (
    let step = Math.max(0, Math.ceil(axis.from / interval)) * interval;
    step <= axis.to;
    step += interval
  ) {
    fillRect(context, theme.raised, Math.round(axis.toX(step)), 22, 1, height);
    paintText(context, theme.mutedText, formatInteger(step), axis.toX(step), 13, "center");
  }
}

/** @type {(context: Context2D, viewState: ViewState, axis: Axis) => void} */
function paintButtonLanes(context, { buttons, layers, data }, axis) {
  const sides = buttons.getKnownSides(layers);
  const colours = { pressed: "#8f9fd6", "only-a": theme.sides[0], "only-b": theme.sides[1] };
  buttons.usedIndices.forEach((buttonIndex, lane) => {
    const y = laneLayout.top + lane * laneLayout.rowHeight;
    paintText(context, theme.mutedText, data.buttons[buttonIndex], axis.left - 10, y + 4, "right");
    fillRect(context, theme.raised, axis.left, y + 3, axis.right - axis.left, 1);
    const bars = [];
    for (let step = axis.from; step <= axis.to;) {
      const [firstStep, state] = [step, buttons.getState(sides, buttonIndex, step)];
      while (step <= axis.to && buttons.getState(sides, buttonIndex, step) === state) step++;
      const left = Math.max(axis.left, axis.toX(firstStep - 0.5));
      if (state) bars.push({ state, left, width: Math.min(axis.right, axis.toX(step - 0.5)) - left });
    }
    // Differences are painted last, so that a short one is visible at every zoom.
    bars.sort((a, b) => Number(b.state === "pressed") - Number(a.state === "pressed"));
    for (const { state, left, width } of bars)
      fillRect(context, colours[state], left, y, Math.max(1, width), 7, width > 4 ? 2 : 0);
  });
}

/** @type {(context: Context2D, viewState: ViewState, axis: Axis, height: number) => void} */
function paintRooms(context, viewState, axis, height) {
  const { rooms } = viewState.data.sides[viewState.side].milestones;
  const boundarySteps = [viewState.startStep, ...rooms, viewState.lastStep];
  for (let index = 0; index <= rooms.length; index++) {
    const left = Math.max(axis.left, axis.toX(boundarySteps[index]));
    const width = Math.min(axis.right, axis.toX(boundarySteps[index + 1])) - left;
    if (width <= 0) continue;
    const { name, level, isTransition } = describeRoom(viewState, boundarySteps[index]);
    if (isTransition) fillRect(context, "#ffffff1c", left, 22, Math.max(1, width), height);
    else if (index > 0) fillRect(context, "#ffffff1c", left, 22, 1, height);
    const label = [name, String(level ?? "")].find((text) => context.measureText(text).width <= width);
    if (label) paintText(context, theme.text, label, left + width / 2, 32, "center");
  }
}

/** @type {(context: Context2D, viewState: ViewState, axis: Axis) => void} */
function paintEvents(context, viewState, axis) {
  const { made, destroyed, hurt } = viewState.data.sides[viewState.side].milestones;
  paintText(
    context,
    theme.mutedText,
    "events",
    axis.left - 10,
    eventLayout.top + 1.5 * eventLayout.rowHeight,
    "right",
  );
  [made, destroyed, hurt].forEach((steps, row) => {
    const colour = [theme.success, theme.mutedText, theme.failure][row];
    for (const step of steps) {
      if (step >= axis.from && step <= axis.to)
        fillRect(
          context,
          colour,
          axis.toX(step) - 1,
          eventLayout.top + row * eventLayout.rowHeight,
          2,
          eventLayout.rowHeight - 1,
        );
    }
  });
}

/** @type {(context: Context2D, step: number, axis: Axis, height: number) => void} */
function paintDifference(context, step, axis, height) {
  if (step > axis.to) return;
  const x = Math.max(axis.left, axis.toX(step));
  fillRect(context, `${theme.failure}0f`, x, 22, axis.right - x, height);
  if (step < axis.from) return;
  strokePolyline(context, theme.failure, 1, [x, 22, x, height]);
  fillPolygon(context, theme.failure, [x, 19, x + 5, 24, x, 29, x - 5, 24]);
}

/** @type {(context: Context2D, viewState: ViewState, axis: Axis) => void} */
export function paintChart(context, viewState, axis) {
  const height = getChartHeight(viewState);
  paintRuler(context, axis, height);
  if (viewState.data.difference) paintDifference(context, viewState.data.difference.step, axis, height);
  paintRooms(context, viewState, axis, height);
  paintPlot(context, viewState, axis);
  paintEvents(context, viewState, axis);
  paintButtonLanes(context, viewState, axis);
}
