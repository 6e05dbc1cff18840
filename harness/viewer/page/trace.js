// A trace, indexed for random access by step.

const stepsPerBucket = 64;

/**
 * Returns the index of the last element of the ascending `steps` that is at most `step`, or 0 if there is none.
 * @param {number[]} steps
 * @param {number} step
 */
export function findFloorIndex(steps, step) {
  let low = 0;
  for (let high = steps.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (steps[middle] <= step) low = middle;
    else high = middle;
  }
  return low;
}

/** The history of one instance, or of the world's fields. */
export class Track {
  /** `#states` holds this many full states, followed by deltas. Deltas are merged lazily: few tracks are read. */
  #mergedStateCount = 1;
  #states;

  /**
   * @param {number} side
   * @param {number} spawnStep
   * @param {State} state
   */
  constructor(side, spawnStep, state) {
    this.side = side;
    /** Null for the world. */
    this.id = typeof state.id === "number" ? state.id : null;
    this.object = String(state.object ?? "World");
    this.spawnStep = spawnStep;
    this.destroyStep = Infinity;
    this.steps = [spawnStep];
    this.#states = [state];
  }

  /**
   * @param {number} step
   * @param {State} fields
   */
  recordChange(step, fields) {
    this.steps.push(step);
    this.#states.push(fields);
  }

  /** @param {number} step */
  existsAtStep(step) {
    return this.spawnStep <= step && step < this.destroyStep;
  }

  /**
   * Returns the fields after `step`. Returns the same object for consecutive steps without a change.
   * @param {number} step
   * @returns {State | undefined}
   */
  getState(step) {
    return this.existsAtStep(step) ? this.#getMergedState(findFloorIndex(this.steps, step)) : undefined;
  }

  /** The last state, which contains every field that the track ever has. */
  get finalState() {
    return this.#getMergedState(this.steps.length - 1);
  }

  /** Whether the trace states that the instance has no sprite, like the game's controller objects. */
  get isSpriteless() {
    return this.#states[0].sprite === "" && this.finalState.sprite === "";
  }

  /** @param {number} index */
  #getMergedState(index) {
    const states = this.#states;
    for (; this.#mergedStateCount <= index; this.#mergedStateCount++)
      states[this.#mergedStateCount] = {
        ...states[this.#mergedStateCount - 1],
        ...states[this.#mergedStateCount],
      };
    return states[index];
  }
}

export class Trace {
  /**
   * @param {SideData["trace"]} trace
   * @param {number} side
   * @param {number} firstStep
   */
  constructor({ start, steps }, side, firstStep) {
    this.side = side;
    /** The start state counts as the step before the first. */
    this.startStep = firstStep - 1;
    this.lastStep = this.startStep + steps.length;
    this.world = new Track(side, this.startStep, {});
    /** @type {Map<number, Track>} */
    this.tracks = new Map();
    /**
     * For each range of `stepsPerBucket` steps, the instances that exist at any step in the range.
     * @type {Track[][]}
     */
    this.buckets = [];

    this.#applyDelta(this.startStep, start);
    steps.forEach((delta, index) => this.#applyDelta(firstStep + index, delta));
    for (const track of [this.world, ...this.tracks.values()]) {
      track.destroyStep = Math.min(track.destroyStep, this.lastStep + 1);
    }
  }

  /**
   * @param {number} step
   * @param {Delta} delta
   */
  #applyDelta(step, { spawn = [], change = [], destroy = [], ...world }) {
    if ((step - this.startStep) % stepsPerBucket === 0) {
      this.buckets.push(this.buckets.at(-1)?.filter((track) => track.existsAtStep(step)) ?? []);
    }
    delete world.step;
    this.world.recordChange(step, /** @type {State} */ (world));
    for (const state of spawn) {
      const track = new Track(this.side, step, state);
      this.tracks.set(state.id, track);
      this.buckets.at(-1)?.push(track);
    }
    for (const fields of change) this.tracks.get(fields.id)?.recordChange(step, fields);
    for (const id of destroy) {
      const track = this.tracks.get(id);
      if (track) track.destroyStep = step;
    }
  }

  /**
   * Returns the instances that exist after `step`, in creation order.
   * @param {number} step
   */
  getLiveTracks(step) {
    const bucket = this.buckets[Math.floor((step - this.startStep) / stepsPerBucket)] ?? [];
    return bucket.filter((track) => track.existsAtStep(step));
  }
}

/**
 * Formats `value` as in a trace file, preserving negative zero.
 * @param {State[string]} value
 */
export const formatValue = (value) =>
  value === undefined ? "–" : Object.is(value, -0) ? "-0.0" : String(value);
