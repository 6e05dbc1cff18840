// Paints the timeline's plot of the selected field in each trace.

import { fillRect, paintText, theme } from "./canvas.js";
import { getPrimaryTrack } from "./comparison_index.js";
import { formatValue } from "./trace.js";
/** @import { Context2D } from "./canvas.js" */
/** @import { Axis } from "./chart.js" */
/** @import { Track } from "./trace.js" */
/** @import { ViewState } from "./view_state.js" */

export const plotLayout = { top: 44, height: 52, maxLabelCount: 5, maxLabelLength: 16 };

/**
 * Returns, per trace, the selected field's value at each visible step, or NaN if absent. A string value is
 * plotted as its index in `texts`. The player's series concatenates the player instances of all rooms.
 * @type {(viewState: ViewState, axis: Axis) => {series: Float64Array[], texts: string[]}}
 */
function computeSeries(viewState, { from, to }) {
  const { selectedPair, field } = viewState;
  /** @type {Map<string, number>} */
  const valueIndices = new Map();
  const isPlayer = (/** @type {Track} */ track) => viewState.getRole(track) === "player";
  const series = viewState.traces.map((trace, side) => {
    const values = new Float64Array(to - from + 1).fill(NaN);
    for (const track of isPlayer(viewState.selectedTrack)
      ? trace.tracks.values().filter(isPlayer)
      : [selectedPair[side] ?? []].flat()) {
      for (let step = Math.max(from, track.spawnStep); step <= to && step < track.destroyStep; step++) {
        const value = track.getState(step)?.[field] ?? NaN;
        values[step - from] =
          typeof value === "number"
            ? value
            : (valueIndices.get(value) ?? valueIndices.set(value, valueIndices.size).size - 1);
      }
    }
    return values;
  });
  return { series, texts: [...valueIndices.keys()] };
}

/**
 * Reduces each pixel column to its minimum and maximum, so the path length is independent of the step count.
 * @type {(context: Context2D, axis: Axis, series: Float64Array, toY: (value: number) => number) => void}
 */
function strokeSeries(context, axis, series, toY) {
  const stepsPerColumn = Math.ceil(series.length / (axis.right - axis.left));
  context.beginPath();
  for (let index = 0, isConnected = false; index < series.length; index += stepsPerColumn) {
    const values = series.subarray(index, index + stepsPerColumn).filter(Number.isFinite);
    const x = axis.toX(axis.from + index);
    if (values.length && !isConnected) context.moveTo(x - 0.5, toY(values[0]));
    isConnected = values.length > 0;
    if (isConnected)
      for (const value of [Math.min(...values), Math.max(...values)]) context.lineTo(x, toY(value));
  }
  context.stroke();
}

/** @param {string} text */
const truncateLabel = (text) =>
  text.length > plotLayout.maxLabelLength ? `${text.slice(0, plotLayout.maxLabelLength - 1)}…` : text;

/**
 * Returns the values of the vertical axis that have a label, with their labels.
 * @type {(min: number, max: number, texts: string[]) => [number, string][]}
 */
function listAxisLabels(min, max, texts) {
  if (texts.length > 0) {
    const interval = Math.max(1, Math.ceil((texts.length - 1) / (plotLayout.maxLabelCount - 1)));
    return [...texts.entries()]
      .filter(([index]) => index % interval === 0)
      .map(([index, text]) => [index, text || '""']);
  }
  const round = (/** @type {number} */ value) => Number(value.toFixed(2));
  const isRoundable = round(min) !== round(max);
  return [...new Set([min, max])].map((value) => [value, formatValue(isRoundable ? round(value) : value)]);
}

/** @type {(context: Context2D, viewState: ViewState, axis: Axis) => void} */
export function paintPlot(context, viewState, axis) {
  const { series, texts } = computeSeries(viewState, axis);
  const finiteSeries = series.map((values) => values.filter(Number.isFinite));
  const min = Math.min(...finiteSeries.map((values) => values.reduce((a, b) => Math.min(a, b), Infinity)));
  const max = Math.max(...finiteSeries.map((values) => values.reduce((a, b) => Math.max(a, b), -Infinity)));
  paintText(context, theme.text, truncateLabel(viewState.field), 8, 13);
  paintText(context, theme.mutedText, truncateLabel(getPrimaryTrack(viewState.selectedPair).object), 8, 27);
  if (min > max) return;

  // Vertical fields increase downwards, as in the level.
  const isInverted = ["y", "view_y", "yVel"].includes(viewState.field);
  const toY = (/** @type {number} */ value) => {
    const fraction = max > min ? (value - min) / (max - min) : 0.5;
    return plotLayout.top + plotLayout.height * (isInverted ? fraction : 1 - fraction);
  };
  for (const [value, label] of listAxisLabels(min, max, texts)) {
    fillRect(context, theme.border, axis.left, Math.round(toY(value)), axis.right - axis.left, 1);
    paintText(context, theme.mutedText, truncateLabel(label), axis.left - 10, toY(value), "right");
  }
  // Series B is thinner and painted last, so both series are visible where they are equal.
  series.forEach((values, side) => {
    context.strokeStyle = theme.sides[side];
    context.lineWidth = side === 0 && series.length > 1 ? 3.5 : 1.5;
    strokeSeries(context, axis, values, toY);
  });
}
