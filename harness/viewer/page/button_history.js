// The buttons that each side holds on each step.

/** @typedef {"" | "pressed" | "only-a" | "only-b"} ButtonState `pressed` is held by every side that is shown. */

export class ButtonHistory {
  #firstStep;
  /** Per side, one bit mask for each step, or null if the side's buttons are unknown. */
  #masks;

  /**
   * @param {ViewerData} data
   * @param {number} lastStep
   */
  constructor({ sides, buttons, firstStep }, lastStep) {
    this.#firstStep = firstStep;
    this.#masks = sides.map(({ inputs }) => {
      const masks = new Uint32Array(Math.max(0, lastStep - firstStep + 1));
      for (const { button, step, hold } of inputs ?? []) {
        const [bit, endIndex] = [
          1 << buttons.indexOf(button),
          Math.min(masks.length, step + hold - firstStep),
        ];
        for (let index = Math.max(0, step - firstStep); index < endIndex; index++) masks[index] |= bit;
      }
      return inputs && masks;
    });
    /** The indices of the buttons that any side holds. */
    this.usedIndices = [...buttons.keys()].filter((index) =>
      this.#masks.some((masks) => masks?.some((mask) => mask & (1 << index))),
    );
  }

  /**
   * Returns the sides among `layers` whose buttons are known.
   * @param {"a" | "both" | "b"} layers
   */
  getKnownSides(layers) {
    return { a: [0], both: [0, 1], b: [1] }[layers].filter((side) => this.#masks[side]);
  }

  /**
   * @param {number[]} sides A result of `getKnownSides`.
   * @param {number} buttonIndex
   * @param {number} step
   * @returns {ButtonState}
   */
  getState(sides, buttonIndex, step) {
    const holders = sides.filter(
      (side) => (this.#masks[side]?.[step - this.#firstStep] ?? 0) & (1 << buttonIndex),
    );
    if (holders.length === 0) return "";
    return holders.length === sides.length ? "pressed" : holders[0] === 0 ? "only-a" : "only-b";
  }
}
