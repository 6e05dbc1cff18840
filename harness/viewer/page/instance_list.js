// The instance list: instances of the current step, or search results from the whole run.

import { renderRows } from "./button_list.js";
import { getPrimaryTrack } from "./comparison_index.js";
import { formatInteger, getElement, getTypedElement } from "./dom.js";
import { isTrap } from "./object_names.js";
import { searchInstances } from "./search.js";
/** @import { Row } from "./button_list.js" */
/** @import { TrackPair } from "./comparison_index.js" */
/** @import { ViewState } from "./view_state.js" */

const initialRowLimit = 60;

/**
 * Returns the current step's pairs in display order. Terrain other than traps is included only if it differs.
 * @param {ViewState} viewState
 */
function getListedPairs(viewState) {
  const getRank = (/** @type {TrackPair} */ pair) => {
    const track = getPrimaryTrack(pair);
    if (viewState.getRole(track) === "player") return 0;
    if (viewState.hasDifferences(pair)) return viewState.isTerrain(track) ? 2 : 1;
    if (isTrap(track.object)) return 4;
    return viewState.isTerrain(track) || viewState.isInvisible(track) ? -1 : 3;
  };
  const rankedPairs = viewState.getLivePairs().map((pair) => ({ pair, rank: getRank(pair) }));
  return rankedPairs
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ pair }) => pair);
}

/** @type {(viewState: ViewState, pair: TrackPair, isSearching: boolean) => Row} */
function makeInstanceRow(viewState, pair, isSearching) {
  const { step, side } = viewState;
  const track =
    [pair[side], pair[1 - side]].find((candidate) => candidate?.existsAtStep(step)) ?? getPrimaryTrack(pair);
  const { x, y } = track.getState(step) ?? {};
  const position = x === undefined ? "" : `${Math.round(Number(x))}, ${Math.round(Number(y))}`;
  const lifetime = `${track.spawnStep < 0 ? "start" : formatInteger(track.spawnStep)} to ${formatInteger(track.destroyStep - 1)}`;
  const sideSuffix = viewState.getDifferingFields(pair).includes("object") ? ` only ${"AB"[track.side]}` : "";
  return {
    cells: [
      track.object,
      track.id === null ? "" : `#${track.id}${sideSuffix}`,
      isSearching ? lifetime : position,
    ],
    className: viewState.hasDifferences(pair) ? "differs" : "",
    isPressed: pair.includes(viewState.selectedTrack),
    onClick() {
      if (!track.existsAtStep(viewState.step)) viewState.seekToStep(track.spawnStep);
      viewState.selectTrack(track);
      viewState.revealSelection();
    },
  };
}

/**
 * ArrowUp and ArrowDown move focus between the search input and the rows. Enter in the input selects the first row.
 * @param {KeyboardEvent} event
 */
function handleListKey(event) {
  const focusTargets = [getElement("search"), ...getElement("instances").querySelectorAll("button")];
  const focusIndex = focusTargets.findIndex((target) => target === event.target);
  if (event.key === "Enter" && focusIndex === 0 && focusTargets[1]) {
    focusTargets[1].click();
    return focusTargets[0].blur();
  }
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!direction) return;
  event.preventDefault();
  focusTargets[focusIndex + direction]?.focus();
}

/** @param {ViewState} viewState */
export function mountInstanceList(viewState) {
  const searchInput = getTypedElement("search", HTMLInputElement);
  /** @type {TrackPair[] | undefined} */
  let searchResults;
  let rowLimit = initialRowLimit;
  const renderList = () => {
    const pairs = searchResults ?? [viewState.worldPair, ...getListedPairs(viewState)];
    const rows = pairs
      .slice(0, rowLimit)
      .map((pair) => makeInstanceRow(viewState, pair, searchResults !== undefined));
    if (pairs.length > rowLimit) {
      rows.push({
        cells: [`${formatInteger(pairs.length - rowLimit)} more`, "", ""],
        onClick() {
          rowLimit *= 5;
          renderList();
        },
      });
    }
    renderRows(getElement("instances"), rows);
  };
  searchInput.oninput = () => {
    const query = searchInput.value.trim().toLowerCase();
    searchResults = query ? searchInstances(viewState, query) : undefined;
    rowLimit = initialRowLimit;
    getElement("search-status").textContent = !searchResults
      ? ""
      : searchResults.length
        ? `${formatInteger(searchResults.length)} in the whole run`
        : "Nothing in the whole run matches";
    renderList();
  };
  searchInput.onkeydown = getElement("instances").onkeydown = handleListKey;
  viewState.addChangeListener(renderList);
}
