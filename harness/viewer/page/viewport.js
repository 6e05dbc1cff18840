// The level viewport: its canvas and pointer input.

import { clampZoom, computeProjection } from "./camera.js";
import { resetCanvas } from "./canvas.js";
import { getPrimaryTrack } from "./comparison_index.js";
import { getElement, getTypedElement } from "./dom.js";
import { getDisplayName } from "./object_names.js";
import { formatCaption } from "./rooms.js";
import { expandBox, getDrawable, hasOverlap, paintScene } from "./scene.js";
/** @import { ViewState } from "./view_state.js" */

const dragThreshold = 4;

export class Viewport {
  #canvas = getTypedElement("viewport", HTMLCanvasElement);

  /** @param {ViewState} viewState */
  constructor(viewState) {
    this.viewState = viewState;
    viewState.addChangeListener(() => this.#renderViewport());
    new ResizeObserver(() => viewState.update()).observe(this.#canvas);
    this.#canvas.onpointerdown = (event) => this.#onPointerDown(event);
    this.#canvas.addEventListener("pointermove", (event) => this.#updateTooltip(event));
    this.#canvas.onpointerleave = () => (getElement("tooltip").hidden = true);
    this.#canvas.onwheel = (event) => {
      event.preventDefault();
      this.multiplyZoom(Math.exp(-event.deltaY / 500));
    };
  }

  /** @returns {import("./camera.js").CanvasSize} */
  get size() {
    return {
      width: this.#canvas.clientWidth,
      height: this.#canvas.clientHeight,
      pixelRatio: devicePixelRatio,
    };
  }

  /** @param {number} factor */
  multiplyZoom(factor) {
    const { camera } = this.viewState;
    const zoom = clampZoom((camera.zoom || this.#getProjection().scale) * factor);
    this.viewState.update({
      camera: camera.mode === "fit" ? { mode: "free", zoom, centre: this.#getCentre() } : { ...camera, zoom },
    });
  }

  #getProjection() {
    return computeProjection(this.viewState, this.size);
  }

  #getCentre() {
    const { x, y, w, h } = this.#getProjection().visibleBox;
    return { x: x + w / 2, y: y + h / 2 };
  }

  #renderViewport() {
    paintScene(resetCanvas(this.#canvas), this.viewState, this.#getProjection());
    getElement("room-status").textContent = formatCaption(this.viewState);
  }

  /**
   * A drag pans; a click selects.
   * @param {PointerEvent} downEvent
   */
  #onPointerDown(downEvent) {
    const [initialCentre, { scale }] = [this.#getCentre(), this.#getProjection()];
    let isDragging = false;
    this.#canvas.setPointerCapture(downEvent.pointerId);
    this.#canvas.onpointermove = (event) => {
      const [dx, dy] = [event.clientX - downEvent.clientX, event.clientY - downEvent.clientY];
      isDragging ||= Math.hypot(dx, dy) > dragThreshold;
      if (!isDragging) return;
      const centre = { x: initialCentre.x - dx / scale, y: initialCentre.y - dy / scale };
      this.viewState.update({ camera: { mode: "free", zoom: scale, centre } });
    };
    this.#canvas.onpointerup = (event) =>
      isDragging ||
      this.viewState.selectTrack(
        this.#findTrackAtPointer(event) ?? getPrimaryTrack(this.viewState.worldPair),
      );
    this.#canvas.onlostpointercapture = () => (this.#canvas.onpointermove = this.#canvas.onpointerup = null);
  }

  /** @param {PointerEvent} event */
  #updateTooltip(event) {
    const track = event.buttons ? undefined : this.#findTrackAtPointer(event);
    Object.assign(getElement("tooltip"), {
      hidden: !track,
      textContent: track && `${getDisplayName(track.object)} · ${track.object} #${track.id}`,
    });
    const isLeftOfPointer = event.offsetX > this.#canvas.clientWidth / 2;
    getElement("tooltip").style.translate =
      `calc(${event.offsetX}px ${isLeftOfPointer ? "- 100% - 12px" : "+ 12px"}) ${event.offsetY + 14}px`;
  }

  /**
   * Returns the smallest instance under the pointer. Terrain and invisible objects have the lowest priority.
   * @param {PointerEvent} event
   */
  #findTrackAtPointer({ offsetX, offsetY }) {
    const { viewState } = this;
    const { scale, visibleBox } = this.#getProjection();
    const point = expandBox(
      { x: visibleBox.x + offsetX / scale, y: visibleBox.y + offsetY / scale, w: 0, h: 0 },
      0.5,
    );
    const hits = viewState
      .getLivePairs()
      .flatMap((pair) => (viewState.layers === "both" ? pair : [pair[viewState.side]]))
      .flatMap((track) => getDrawable(viewState, track) ?? [])
      .filter(({ box }) => hasOverlap(box, point))
      .map(({ track, box }) => ({
        track,
        rank:
          box.w * box.h + (viewState.isTerrain(track) ? 1e6 : 0) + (viewState.isInvisible(track) ? 1e7 : 0),
      }));
    return hits.sort((a, b) => a.rank - b.rank).at(0)?.track;
  }
}
