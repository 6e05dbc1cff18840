// Renders a list of buttons, each containing one row of cells.

import { createElement } from "./dom.js";

/** @typedef {{cells: string[], className?: string, isPressed?: boolean, onClick?: () => void}} Row */

/**
 * Reuses the existing buttons in `list`, so that clicks and focus are preserved during playback.
 * @param {HTMLElement} list
 * @param {Row[]} rows
 */
export function renderRows(list, rows) {
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  rows.forEach(({ cells, className = "", isPressed = false, onClick = null }, index) => {
    const button = /** @type {HTMLButtonElement} */ (
      list.children[index] ?? list.appendChild(createElement("button"))
    );
    Object.assign(button, {
      className,
      ariaPressed: String(isPressed),
      // The first click of a double click can put another row under the pointer.
      onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || onClick?.(),
      disabled: !onClick,
    });
    cells.forEach((text, column) => {
      const cell = button.children[column] ?? button.appendChild(createElement("span"));
      if (cell.textContent !== text) cell.textContent = text;
    });
  });
}
