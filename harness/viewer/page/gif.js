// Encodes animated GIFs, the only animation format that all wikis and issue trackers display.

/** @param {number} value */
const encodeUint16 = (value) => [value & 255, value >> 8];

/**
 * Returns a colour table of the 256 most frequent colours in `frame`, and each pixel's nearest table index.
 * @param {ImageData} frame
 */
function quantiseFrame({ data }) {
  const rgb555Pixels = new Uint16Array(data.length / 4).map(
    (_, index) =>
      ((data[4 * index] >> 3) << 10) | ((data[4 * index + 1] >> 3) << 5) | (data[4 * index + 2] >> 3),
  );
  const counts = new Uint32Array(1 << 15);
  for (const rgb555 of rgb555Pixels) counts[rgb555]++;
  const coloursByFrequency = [...counts.keys()]
    .filter((rgb555) => counts[rgb555])
    .sort((a, b) => counts[b] - counts[a]);
  const splitChannels = (/** @type {number} */ rgb555) => [rgb555 >> 10, (rgb555 >> 5) & 31, rgb555 & 31];
  const palette = coloursByFrequency.slice(0, 256).map(splitChannels);
  const paletteIndices = new Uint8Array(1 << 15);
  for (const rgb555 of coloursByFrequency) {
    const [red, green, blue] = splitChannels(rgb555);
    const distances = palette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
    paletteIndices[rgb555] = distances.indexOf(Math.min(...distances));
  }
  const colourTable = new Uint8Array(3 * 256);
  colourTable.set(palette.flat().map((channel) => (channel << 3) | (channel >> 2)));
  return { colourTable, pixels: rgb555Pixels.map((rgb555) => paletteIndices[rgb555]) };
}

/**
 * Compresses 8-bit `pixels` with GIF's variant of LZW.
 * @param {Uint16Array} pixels
 */
function compressPixels(pixels) {
  const [clearCode, endCode, maxCodeCount] = [256, 257, 4096];
  /** @type {number[]} */
  const bytes = [];
  /** @type {Map<number, number>} */
  const codes = new Map();
  let [bitBuffer, bitCount] = [0, 0];
  const writeCode = (/** @type {number} */ code) => {
    bitBuffer |= code << bitCount;
    for (bitCount += 32 - Math.clz32(endCode + codes.size); bitCount >= 8; bitCount -= 8, bitBuffer >>= 8)
      bytes.push(bitBuffer & 255);
  };
  writeCode(clearCode);
  let prefixCode = pixels[0];
  for (const pixel of pixels.subarray(1)) {
    const extendedCode = codes.get((prefixCode << 8) | pixel);
    if (extendedCode === undefined) {
      writeCode(prefixCode);
      codes.set((prefixCode << 8) | pixel, endCode + 1 + codes.size);
    }
    if (endCode + codes.size === maxCodeCount - 1) {
      writeCode(clearCode);
      codes.clear();
    }
    prefixCode = extendedCode ?? pixel;
  }
  writeCode(prefixCode);
  codes.set(-1, 0); // A decoder adds one more table entry after the last code.
  writeCode(endCode);
  return [...bytes, bitBuffer];
}

export class GifEncoder {
  /** @type {BlobPart[]} */
  #parts;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    const loopExtension = [Uint8Array.of(0x21, 0xff, 11), "NETSCAPE2.0", Uint8Array.of(3, 1, 0, 0, 0)];
    this.#parts = [
      "GIF89a",
      Uint8Array.of(...encodeUint16(width), ...encodeUint16(height), 0x70, 0, 0),
      ...loopExtension,
    ];
  }

  /**
   * @param {ImageData} frame
   * @param {number} delayCentiseconds The frame's display duration.
   */
  addFrame(frame, delayCentiseconds) {
    const { colourTable, pixels } = quantiseFrame(frame);
    const controlExtension = [0x21, 0xf9, 4, 0, ...encodeUint16(delayCentiseconds), 0, 0];
    const frameSize = [frame.width, frame.height].flatMap(encodeUint16);
    const imageDescriptor = [0x2c, 0, 0, 0, 0, ...frameSize, 0x87];
    const bytes = compressPixels(pixels);
    const blocks = [8];
    for (let index = 0; index < bytes.length; index += 255)
      blocks.push(Math.min(255, bytes.length - index), ...bytes.slice(index, index + 255));
    this.#parts.push(
      Uint8Array.of(...controlExtension, ...imageDescriptor),
      colourTable,
      Uint8Array.from([...blocks, 0]),
    );
  }

  toBlob() {
    return new Blob([...this.#parts, ";"], { type: "image/gif" });
  }
}
