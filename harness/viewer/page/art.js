// Paints instances with the game's sprites, on a page that `view --art` wrote.

/** @import { Context2D } from "./canvas.js" */
/** @import { Drawable } from "./scene.js" */

/** The value of `facing` for right: enemies use 1, and the player and items use 19. */
const facingRightValues = [1, 19];
/** These have a sprite for each direction. */
const unmirroredEnemies = ["oTombLord", "oYetiKing", "oJaws"];
/** An enemy is 16 pixels wide, and its position is its left edge. */
const enemyMirrorAxis = 8;

/**
 * Returns the x offset of the axis about which the sprite is mirrored, or undefined if it is not mirrored.
 * @param {Drawable} drawable
 */
function getMirrorAxis({ track: { object }, role, state }) {
  if (object === "oPDummy6") return 0;
  if (!facingRightValues.includes(Number(state.facing))) return undefined;
  if (role === "enemy") return unmirroredEnemies.includes(object) ? undefined : enemyMirrorAxis;
  return /^o(Player1|Damsel|PDummy[23]?)$/.test(object) ? 0 : undefined;
}

/**
 * Returns the sprite's clockwise rotation in radians. A trace has no angle, so a projectile's comes from its
 * velocity.
 * @param {Drawable} drawable
 */
const getRotation = ({ track, state: { xVel = 0, yVel = 0 } }) =>
  ["oArrow", "oFishBone"].includes(track.object) ? Math.atan2(Number(yVel), Number(xVel)) : 0;

export class Art {
  #images;
  #sprites;
  #depths;
  #backdrops;

  /**
   * @param {ArtData} data
   * @param {string} notice The art's copyright notice.
   * @param {() => void} onLoad Called once, when every image has loaded.
   */
  constructor({ images, sprites, depths, backdrops }, notice, onLoad) {
    this.notice = notice;
    let pendingCount = images.length;
    const onload = () => --pendingCount === 0 && onLoad();
    this.#images = images.map((src) => Object.assign(new Image(), { onload, src }));
    this.#sprites = new Map(Object.entries(sprites));
    this.#depths = new Map(Object.entries(depths));
    this.#backdrops = backdrops;
  }

  /**
   * Returns `drawables` in the order in which the game draws them.
   * @param {Drawable[]} drawables
   */
  sortByDepth(drawables) {
    const getDepth = (/** @type {Drawable} */ { track, state }) =>
      state.held ? 0 : (this.#depths.get(track.object) ?? 0);
    return drawables.toSorted((a, b) => getDepth(b) - getDepth(a));
  }

  /** @param {Drawable} drawable */
  hasSprite({ state }) {
    return this.#sprites.has(String(state.sprite));
  }

  /**
   * @param {Context2D} context
   * @param {Drawable} drawable
   */
  paintSprite(context, drawable) {
    const { state } = drawable;
    const sprite = this.#sprites.get(String(state.sprite));
    if (!sprite) return;
    const { image, frameCount, width, height, originX, originY } = sprite;
    const frame = (Math.floor(Math.abs(Number(state.frame))) || 0) % frameCount;
    const mirrorAxis = getMirrorAxis(drawable);
    const [x, y] = [state.x, state.y].map((position) => Math.ceil(Number(position) - 0.5));
    context.save();
    context.imageSmoothingEnabled = false;
    context.translate(x + 2 * (mirrorAxis ?? 0), y);
    if (mirrorAxis !== undefined) context.scale(-1, 1);
    context.rotate(getRotation(drawable));
    context.drawImage(
      this.#images[image],
      0,
      frame * height,
      width,
      height,
      -originX,
      -originY,
      width,
      height,
    );
    context.restore();
  }

  /**
   * Paints the background and the tiles of the room that `side` enters on `roomStartStep`, if they are known.
   * @param {Context2D} context
   * @param {number} side
   * @param {number} roomStartStep
   */
  paintBackdrop(context, side, roomStartStep) {
    const backdrop = this.#backdrops[side].find(({ step }) => step === roomStartStep);
    context.imageSmoothingEnabled = false;
    if (backdrop) context.drawImage(this.#images[backdrop.image], 0, 0);
  }
}
