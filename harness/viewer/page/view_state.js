// The viewer's state. Every panel renders from it, and modifies it only through `update`.

import { Art } from "./art.js";
import { ButtonHistory } from "./button_history.js";
import { clamp } from "./canvas.js";
import { ComparisonIndex, getPrimaryTrack } from "./comparison_index.js";
import { isInvisibleObject } from "./object_names.js";
import { findFloorIndex, Trace } from "./trace.js";
/** @import { Camera } from "./camera.js" */
/** @import { TrackPair } from "./comparison_index.js" */
/** @import { Track } from "./trace.js" */

export class ViewState {
  /** @type {Trace[]} */
  traces;
  /** @type {ButtonHistory} */
  buttons;
  /** @type {Art | null} */
  art;
  /** @type {ComparisonIndex} */
  #comparison;
  /** @type {(() => void)[]} */
  #listeners = [];
  #isFrameRequested = false;
  /** @type {{step: number, pairs: TrackPair[]} | undefined} */
  #livePairCache;

  /**
   * @param {ViewerData} data
   * @param {ViewState} [original] A state of the same data, whose indices are reused.
   */
  constructor(data, original) {
    this.data = data;
    this.traces =
      original?.traces ?? data.sides.map(({ trace }, side) => new Trace(trace, side, data.firstStep));
    this.#comparison = original ? original.#comparison : new ComparisonIndex(this.traces, data.decisions);
    this.startStep = this.traces[0].startStep;
    this.lastStep = Math.max(...this.traces.map((trace) => trace.lastStep));
    this.buttons = original?.buttons ?? new ButtonHistory(data, this.lastStep);
    this.art = original?.art ?? (data.art && new Art(data.art, data.notice, () => this.update()));
    this.step = clamp(data.initialStep, this.startStep, this.lastStep);
    this.isPlaying = false;
    /** @type {"a" | "both" | "b"} */
    this.layers = this.traces.length > 1 ? "both" : "a";
    /** @type {Camera} */
    this.camera = { mode: "follow", zoom: 0 };
    /** The steps that the timeline shows. Both numbers can be fractional. */
    this.timelineRange = { firstStep: this.startStep, stepSpan: this.maxStepSpan };
    this.showsArt = this.art !== null;
    this.showsFrames = this.isDrawCallDifference;
    this.worldPair = this.getPair(this.traces[0].world);
    // A run from boot has no player on its first step.
    const player = this.traces[0].tracks.values().find((track) => this.getRole(track) === "player");
    /** The selected track, from either side of `selectedPair`. */
    this.selectedTrack = player ?? getPrimaryTrack(this.worldPair);
    this.field = player ? "y" : "rng";
  }

  /** Returns an independent state that has no listeners. */
  clone() {
    return Object.assign(new ViewState(this.data, this), this);
  }

  get maxStepSpan() {
    return Math.max(1, this.lastStep - this.startStep);
  }

  /** Whether the first difference is in the draw calls alone, so that only the frames show it. */
  get isDrawCallDifference() {
    return this.data.difference?.field === "draw_calls";
  }

  /** The art that replaces Plumbline's shapes, or null. */
  get visibleArt() {
    return this.showsArt ? this.art : null;
  }

  /** The frames that replace the level on the current step, or null. */
  get visibleFrames() {
    return this.showsFrames && this.step === this.data.frames?.step ? this.data.frames : null;
  }

  /** Index of the trace whose level, counters and buttons are shown. */
  get side() {
    return this.layers === "b" ? 1 : 0;
  }

  get selectedPair() {
    return this.getPair(this.selectedTrack);
  }

  /** Each room has its own player instance. Undefined on the screens between levels. */
  get playerPair() {
    const player = this.traces[this.side]
      .getLiveTracks(this.step)
      .find((track) => this.getRole(track) === "player");
    return player && this.getPair(player);
  }

  /** The first step of the current room. */
  get roomStartStep() {
    const roomStartSteps = [this.startStep, ...this.data.sides[this.side].milestones.rooms];
    return roomStartSteps[findFloorIndex(roomStartSteps, this.step)];
  }

  /** @param {() => void} listener Called after a change, at most once per animation frame. */
  addChangeListener(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {Partial<Pick<ViewState, "step" | "isPlaying" | "layers" | "selectedTrack" | "field" | "camera" |
   *   "timelineRange" | "showsArt" | "showsFrames">>} changes
   */
  update(changes = {}) {
    Object.assign(this, changes);
    this.step = clamp(this.step, this.startStep, this.lastStep);
    if (this.getRole(this.selectedTrack) === "player" && !this.selectedTrack.existsAtStep(this.step))
      this.selectedTrack = getPrimaryTrack(this.playerPair ?? [this.selectedTrack]);
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame(() => {
      this.#isFrameRequested = false;
      for (const listener of this.#listeners) listener();
    });
  }

  /** @param {number} step */
  seekToStep(step) {
    this.update({ step, isPlaying: false });
  }

  /**
   * Selects an instance or the world. Plots `field` if either side has that field, otherwise a default field.
   * @param {Track} selectedTrack
   */
  selectTrack(selectedTrack, field = this.field) {
    const defaultField = selectedTrack.id === null ? "rng" : "y";
    const hasField = this.getPair(selectedTrack).some(
      (track) => track && Object.hasOwn(track.finalState, field),
    );
    this.update({ selectedTrack, field: hasField ? field : defaultField });
  }

  /** Brings the selection into view, and keeps the zoom. */
  revealSelection() {
    const { mode, zoom } = this.camera;
    this.update({ camera: { mode: mode === "free" ? "follow" : mode, zoom }, showsFrames: false });
  }

  /** @param {"follow" | "fit"} mode */
  setCameraMode(mode) {
    this.update({ camera: { mode, zoom: 0 }, showsFrames: false });
  }

  toggleArt() {
    if (this.art) this.update({ showsArt: !this.showsArt });
  }

  toggleFrames() {
    const showsFrames = !this.visibleFrames;
    this.update({ showsFrames });
    if (showsFrames && this.data.frames) this.seekToStep(this.data.frames.step);
  }

  /** The first difference, or null if there is none within this page's step range. */
  get differenceInRange() {
    const { difference } = this.data;
    return difference && difference.step >= this.startStep && difference.step <= this.lastStep
      ? difference
      : null;
  }

  goToDifference() {
    if (!this.differenceInRange) return;
    const { step, side, id, field } = this.differenceInRange;
    this.seekToStep(step);
    this.selectTrack(this.traces[side].tracks.get(id ?? NaN) ?? this.traces[side].world, field);
    this.revealSelection();
    this.update({ showsFrames: this.isDrawCallDifference });
  }

  /** Returns the pair of every instance that exists in either trace at the current step. */
  getLivePairs() {
    if (this.#livePairCache?.step !== this.step) {
      const tracks = this.traces.flatMap((trace) => trace.getLiveTracks(this.step));
      this.#livePairCache = {
        step: this.step,
        pairs: [...new Set(tracks.map((track) => this.getPair(track)))],
      };
    }
    return this.#livePairCache.pairs;
  }

  /** @param {Track} track */
  getPair(track, step = this.step) {
    return this.#comparison.getPair(track, step);
  }

  /** @param {TrackPair} pair */
  getDifferingFields(pair) {
    return this.#comparison.getDifferingFields(pair, this.step);
  }

  /** @param {TrackPair} pair */
  hasDifferences(pair) {
    return this.data.difference !== null && this.getDifferingFields(pair).length > 0;
  }

  /**
   * @param {Track} track
   * @returns {Role}
   */
  getRole(track) {
    return Object.hasOwn(this.data.roles, track.object) ? this.data.roles[track.object] : "other";
  }

  /**
   * Whether Plumbline's shapes omit `track`: it is a sensor or an overlay, or it has no sprite.
   * @param {Track} track
   */
  isInvisible(track) {
    return isInvisibleObject(track.object) || track.isSpriteless;
  }

  /** @param {Track} track */
  isTerrain(track) {
    return ["solid", "platform", "ladder", "water"].includes(this.getRole(track));
  }
}
