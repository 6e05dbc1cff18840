// The viewer's entry point: populates the header, connects the panels to one `ViewState`, and binds the shortcuts.

import { createElement, formatInteger, getElement, getTypedElement, readPageData } from "./dom.js";
import { mountFrames } from "./frames.js";
import { mountInspector, setInspectorOpen } from "./inspector.js";
import { mountInstanceList } from "./instance_list.js";
import { mountLegend } from "./legend.js";
import { formatStepLabel, PlaybackControls } from "./playback.js";
import { mountSharePanel } from "./share.js";
import { bindShortcuts } from "./shortcuts.js";
import { mountStatusBar } from "./status_bar.js";
import { Timeline } from "./timeline.js";
import { bindUrlFragment } from "./url_fragment.js";
import { ViewState } from "./view_state.js";
import { Viewport } from "./viewport.js";

/** @param {ViewState} viewState */
function mountHeader(viewState) {
  const { title, sides, notes, notice, stepsMatched, difference } = viewState.data;
  document.title = `${title} · Plumbline`;
  getElement("title").textContent = title;
  const hasButtons = viewState.buttons.usedIndices.length > 0;
  sides.forEach(({ name, inputs }, side) => {
    const label = hasButtons && !inputs ? `${name} (buttons unknown)` : name;
    getElement("trace-names").append(createElement("li", createElement("b", "AB"[side]), label));
  });
  getElement("notes").append(...notes.map((note) => createElement("li", note)));
  getElement("art-notice").textContent = notice;
  if (sides.length < 2) return;
  const resultButton = getElement("comparison-result");
  Object.assign(resultButton, {
    hidden: false,
    disabled: !viewState.differenceInRange,
    className: difference ? "" : "matches",
    onclick: () => viewState.goToDifference(),
  });
  if (!difference)
    return resultButton.append(
      createElement("b", "No difference"),
      `in ${formatInteger(stepsMatched)} steps`,
    );
  resultButton.append(createElement("b", formatStepLabel(difference.step)), difference.summary);
  if (!viewState.differenceInRange) resultButton.append(", which is not among the steps on this page");
}

/** @param {ViewerData} data */
function mountReportLinks({ pageInReport, details }) {
  getElement("report").hidden = pageInReport === null;
  getTypedElement("next-failure", HTMLAnchorElement).hash = String(
    new URLSearchParams({ after: pageInReport ?? "" }),
  );
  getElement("open-output").hidden = !details;
  getElement("output").textContent = details;
}

function focusSearch() {
  setInspectorOpen(true);
  getElement("search").focus();
}

function openViewer() {
  const viewState = new ViewState(readPageData());
  const [viewport, timeline, playback] = [
    new Viewport(viewState),
    new Timeline(viewState),
    new PlaybackControls(viewState),
  ];
  mountHeader(viewState);
  mountStatusBar(viewState);
  mountFrames(viewState);
  mountReportLinks(viewState.data);
  mountInstanceList(viewState);
  mountInspector(viewState);
  mountSharePanel(viewState, viewport);
  mountLegend(viewState);

  const seekRelative = (/** @type {number} */ isForward, /** @type {number} */ stepCount) =>
    viewState.seekToStep(viewState.step + (isForward ? stepCount : -stepCount));
  const nextLayers = /** @type {const} */ ({ both: "a", a: "b", b: "both" });
  bindShortcuts([
    [[" "], "Play or pause", () => playback.togglePlayback()],
    [
      ["ArrowLeft", "ArrowRight"],
      "One step; ten with Shift",
      (keyIndex, { shiftKey }) => seekRelative(keyIndex, shiftKey ? 10 : 1),
    ],
    [["PageUp", "PageDown"], "100 steps", (keyIndex) => seekRelative(keyIndex, 100)],
    [["Home", "End"], "The start, or the last step", (keyIndex) => seekRelative(keyIndex, Infinity)],
    [["D"], "The first difference", () => viewState.goToDifference()],
    [[",", "."], "Slower or faster", (keyIndex) => playback.changeSpeed(keyIndex ? 1 : -1)],
    [
      ["O"],
      "Show both traces, A or B",
      () => viewState.traces[1] && viewState.update({ layers: nextLayers[viewState.layers] }),
    ],
    [
      ["F", "W"],
      "Follow the selection, or show the whole level",
      (keyIndex) => viewState.setCameraMode(keyIndex ? "fit" : "follow"),
    ],
    [["A"], "The game's art, or Plumbline's shapes", () => viewState.toggleArt()],
    [["-", "+", "="], "Zoom the level", (keyIndex) => viewport.multiplyZoom(keyIndex ? 1.25 : 0.8)],
    [["[", "]"], "Zoom the timeline", (keyIndex) => timeline.multiplyZoom(keyIndex ? 2 : 0.5)],
    [["G"], "Type a step", () => getTypedElement("step", HTMLInputElement).select()],
    [["/"], "Find an instance", focusSearch],
    [["?"], "These keys", () => getElement("shortcuts").togglePopover()],
  ]);

  viewState.goToDifference();
  bindUrlFragment(viewState);
}

openViewer();
