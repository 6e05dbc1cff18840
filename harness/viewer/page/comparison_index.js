// Indexes the comparer's pairings and differences by instance. The page itself neither pairs nor compares.

import { findFloorIndex } from "./trace.js";
/** @import { Trace, Track } from "./trace.js" */

/**
 * An instance in trace A and its counterpart in trace B. Either element may be undefined.
 * @typedef {(Track | undefined)[]} TrackPair
 * @typedef {{field: string, beginStep: number, endStep: number}} DifferenceInterval
 */

/** @param {TrackPair} pair */
export const getPrimaryTrack = (pair) => /** @type {Track} */ (pair[0] ?? pair[1]);

export class ComparisonIndex {
  #traces;
  /** @type {Map<Track, {steps: number[], pairs: TrackPair[]}>} */
  #pairingHistories = new Map();
  /** @type {Map<Track, DifferenceInterval[]>} */
  #differenceIntervals = new Map();

  /**
   * @param {Trace[]} traces
   * @param {ComparisonUpdate[]} updates
   */
  constructor(traces, updates) {
    this.#traces = traces;
    /** @type {Map<string, DifferenceInterval>} */
    const openIntervals = new Map();
    this.#addPair(
      -Infinity,
      traces.map((trace) => trace.world),
    );
    for (const { step, pairs, ended, begun } of updates) {
      for (const ids of pairs) this.#addPair(step, this.#resolveTracks(ids));
      for (const key of ended) Object.assign(openIntervals.get(String(key)) ?? {}, { endStep: step });
      for (const key of begun) {
        const interval = { field: key[2], beginStep: step, endStep: Infinity };
        openIntervals.set(String(key), interval);
        const owner = getPrimaryTrack(this.#resolveTracks(key));
        if (owner && !this.#differenceIntervals.get(owner)?.push(interval))
          this.#differenceIntervals.set(owner, [interval]);
      }
    }
  }

  /**
   * Returns the pair that contains `track` at `step`. The array's identity is stable until the pairing changes.
   * @param {Track} track
   * @param {number} step
   */
  getPair(track, step) {
    const { steps, pairs } =
      this.#pairingHistories.get(track) ?? this.#recordPairing(track, -Infinity, this.#makeUnpaired(track));
    return pairs[findFloorIndex(steps, step)];
  }

  /**
   * Returns the fields of `pair` that differ at `step`. The field `object` means that one side lacks the instance.
   * @param {TrackPair} pair
   * @param {number} step
   */
  getDifferingFields(pair, step) {
    const intervals = pair.flatMap((track) => (track && this.#differenceIntervals.get(track)) ?? []);
    return intervals
      .filter(({ beginStep, endStep }) => beginStep <= step && step < endStep)
      .map(({ field }) => field);
  }

  /** @param {DifferenceKey | [number, number]} ids */
  #resolveTracks(ids) {
    return this.#traces.map(({ world, tracks }, side) =>
      ids[side] === -1 ? world : tracks.get(Number(ids[side] ?? NaN)),
    );
  }

  /** @param {Track} track */
  #makeUnpaired(track) {
    return this.#traces.map((_, side) => (side === track.side ? track : undefined));
  }

  /**
   * @param {number} step
   * @param {TrackPair} pair
   */
  #addPair(step, pair) {
    for (const track of pair) {
      if (!track) continue;
      const previousPair = this.#pairingHistories.get(track)?.pairs.at(-1);
      const previousCounterpart = previousPair?.[1 - track.side];
      if (
        previousCounterpart &&
        this.#pairingHistories.get(previousCounterpart)?.pairs.at(-1) === previousPair
      )
        this.#recordPairing(previousCounterpart, step, this.#makeUnpaired(previousCounterpart));
      if (!previousPair && track.spawnStep < step && step > -Infinity)
        this.#recordPairing(track, -Infinity, this.#makeUnpaired(track));
      this.#recordPairing(track, step, pair);
    }
  }

  /**
   * @param {Track} track
   * @param {number} step
   * @param {TrackPair} pair
   */
  #recordPairing(track, step, pair) {
    const history = this.#pairingHistories.get(track) ?? { steps: [], pairs: [] };
    history.steps.push(step);
    history.pairs.push(pair);
    this.#pairingHistories.set(track, history);
    return history;
  }
}
