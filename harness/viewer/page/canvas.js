// Theme colours and canvas helpers shared by the viewport and the timeline.

/** @typedef {CanvasRenderingContext2D} Context2D */

const rootStyle = getComputedStyle(document.documentElement);
const getCssProperty = (/** @type {string} */ name) => rootStyle.getPropertyValue(`--${name}`);

export const theme = {
  pageBackground: getCssProperty("page-background"),
  viewportBackground: getCssProperty("viewport-background"),
  raised: getCssProperty("raised"),
  border: getCssProperty("border"),
  text: getCssProperty("text"),
  mutedText: getCssProperty("muted-text"),
  failure: getCssProperty("failure"),
  success: getCssProperty("success"),
  sides: [getCssProperty("side-a"), getCssProperty("side-b")],
  font: `11px ${getCssProperty("font-mono")}`,
  captionFont: `18px ${getCssProperty("font-sans")}`,
};

/**
 * Resizes and clears `canvas`, and returns its context, scaled to CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function resetCanvas(
  canvas,
  cssWidth = canvas.clientWidth,
  cssHeight = canvas.clientHeight,
  pixelRatio = devicePixelRatio,
) {
  const [width, height] = [cssWidth, cssHeight].map((size) => Math.round(size * pixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {Context2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(pixelRatio, pixelRatio);
  context.font = theme.font;
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
  return context;
}

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

/**
 * @type {(context: Context2D, colour: string, x: number, y: number, w: number, h: number,
 *   radii?: number | number[]) => void}
 */
export function fillRect(context, colour, x, y, w, h, radii) {
  context.fillStyle = colour;
  if (!radii) return context.fillRect(x, y, w, h);
  context.beginPath();
  context.roundRect(x, y, w, h, radii);
  context.fill();
}

/**
 * @type {(context: Context2D, colour: string, x: number, y: number, rx: number,
 *   ry?: number, rotation?: number) => void}
 */
export function fillEllipse(context, colour, x, y, rx, ry = rx, rotation = 0) {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, rx, ry, rotation, 0, 2 * Math.PI);
  context.fill();
}

/** @type {(context: Context2D, colour: string, text: string, x: number, y: number, align?: CanvasTextAlign) => void} */
export function paintText(context, colour, text, x, y, align = "left") {
  context.fillStyle = colour;
  context.textAlign = align;
  context.fillText(text, x, y);
}

/** @type {(context: Context2D, points: number[]) => void} */
function buildPath(context, points) {
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
}

/** @type {(context: Context2D, colour: string | CanvasGradient, points: number[]) => void} */
export function fillPolygon(context, colour, points) {
  context.fillStyle = colour;
  buildPath(context, points);
  context.fill();
}

/** @type {(context: Context2D, colour: string, width: number, points: number[]) => void} */
export function strokePolyline(context, colour, width, points) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  buildPath(context, points);
  context.stroke();
}
