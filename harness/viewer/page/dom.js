// DOM helpers. Text from traces is inserted only as text nodes, never as markup.

/**
 * Returns the element with `id`. Throws unless it is an instance of `type`.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function getTypedElement(id, type) {
  const match = document.getElementById(id);
  if (!(match instanceof type)) throw new Error(`no ${type.name} element has id "${id}"`);
  return match;
}

/** @param {string} id */
export const getElement = (id) => getTypedElement(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function createElement(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Parses the JSON that the program embedded in the #data element. */
export const readPageData = () => JSON.parse(getElement("data").textContent ?? "");

/** @param {number} count */
export const formatInteger = (count) => count.toLocaleString("en");
