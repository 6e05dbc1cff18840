// The inspector panel: the selected instance's fields in each trace.

import { renderRows } from "./button_list.js";
import { getPrimaryTrack } from "./comparison_index.js";
import { createElement, getElement } from "./dom.js";
import { formatValue } from "./trace.js";
/** @import { Row } from "./button_list.js" */
/** @import { ViewState } from "./view_state.js" */

/**
 * @param {ViewState} viewState
 * @returns {Row[]}
 */
function makeFieldRows(viewState) {
  const { selectedPair, step } = viewState;
  const currentStates = selectedPair.map((track) => track?.getState(step));
  const previousStates = selectedPair.map((track) => track?.getState(step - 1));
  const differingFields = viewState.getDifferingFields(selectedPair);
  const fields = new Set(selectedPair.flatMap((track) => Object.keys(track?.finalState ?? {})));
  for (const field of ["id", "object"]) if (!differingFields.includes(field)) fields.delete(field);
  const rows = Array.from(fields, (field) => {
    const values = currentStates.map((state) => state?.[field]);
    const hasChanged = values.some((value, side) => !Object.is(value, previousStates[side]?.[field]));
    return {
      cells: [field, ...values.map(formatValue)],
      className: differingFields.includes(field) ? "differs" : hasChanged ? "changed" : "",
      isPressed: field === viewState.field,
      onClick: () => viewState.update({ field }),
    };
  });
  const headings = currentStates.map((state, side) => "AB"[side] + (state ? "" : ": absent"));
  return [{ cells: ["", ...headings], className: "heading" }, ...rows];
}

/** @param {HTMLElement} list */
function scrollToPlottedField(list) {
  const row = list.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
  const { top, bottom } = list.getBoundingClientRect();
  if (row && (row.top < top || row.bottom > bottom))
    list.scrollTop += (row.top + row.bottom - top - bottom) / 2;
}

/**
 * In a narrow window, the inspector replaces the timeline while it is open. In a wide window it is always visible.
 * @param {boolean} isOpen
 */
export function setInspectorOpen(isOpen) {
  getElement("show-inspector").ariaPressed = String(isOpen);
  document.body.classList.toggle("inspecting", isOpen);
}

/** @param {ViewState} viewState */
export function mountInspector(viewState) {
  getElement("show-inspector").onclick = () => {
    setInspectorOpen(getElement("show-inspector").ariaPressed !== "true");
    getElement("inspector").scrollIntoView({ block: "nearest" });
    viewState.update();
  };
  let previousLayoutKey = "";
  viewState.addChangeListener(() => {
    const ids = new Set(viewState.selectedPair.flatMap((track) => track?.id ?? []));
    const label = Array.from(ids, (id) => `#${id}`).join(" and ");
    getElement("selection-title").replaceChildren(
      getPrimaryTrack(viewState.selectedPair).object,
      createElement("small", label),
    );
    renderRows(getElement("fields"), makeFieldRows(viewState));
    const layoutKey = `${label} ${viewState.field} ${getElement("fields").clientHeight}`;
    if (layoutKey !== previousLayoutKey) scrollToPlottedField(getElement("fields"));
    previousLayoutKey = layoutKey;
  });
}
