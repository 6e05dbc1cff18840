// Dispatches the keyboard shortcuts, and lists them in their panel.

import { createElement, getElement } from "./dom.js";

/**
 * `KeyboardEvent.key` values, a description, and a handler that receives the index of the pressed key.
 * @typedef {[string[], string, (keyIndex: number, event: KeyboardEvent) => void]} Shortcut
 */

/** @param {Shortcut[]} shortcuts */
export function bindShortcuts(shortcuts) {
  /** @type {Record<string, string>} */
  const keyLabels = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };
  for (const [keys, description] of shortcuts) {
    const labels = keys.flatMap((key) => [createElement("kbd", keyLabels[key] ?? key), " "]);
    getElement("shortcuts").append(createElement("dt", ...labels), createElement("dd", description));
  }

  // A control that the keyboard focused keeps its own keys. A control that was clicked does not.
  let isFocusFromKeyboard = false;
  addEventListener("pointerdown", () => (isFocusFromKeyboard = false));
  addEventListener("keydown", (event) => {
    const { target } = event;
    isFocusFromKeyboard ||= ["Tab", "ArrowUp", "ArrowDown"].includes(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLInputElement) return event.key === "Escape" ? target.blur() : undefined;
    const isControlKey =
      target instanceof HTMLSelectElement || (event.key === " " && target instanceof HTMLButtonElement);
    if (isControlKey && isFocusFromKeyboard) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const shortcut = shortcuts.find(([keys]) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    shortcut[2](shortcut[0].indexOf(key), event);
  });
}
