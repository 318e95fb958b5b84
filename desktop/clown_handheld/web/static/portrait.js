// Makes a large, smooth picture of a clown that the drive has drawn in a few pixels.
// A picture is { width, height, pixels }, with pixels as in screen.js.

const PAPER = 0xffffffff;
const MARGIN = 4; // This is in the toy's pixels, and the rest are in the large picture's.
const DOUBLINGS = 3;
const SMOOTHING = 3;
const LINE = 1;
const DARKEST_PATCH = 0x30; // A colour with no channel above it is the artwork's ink.

function pictureOf(width, height, colourAt) {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = colourAt(x, y);
  }
  return { width, height, pixels };
}

// Returns a function that gives a pixel's colour, and CLEAR outside the picture.
function readerOf({ width, height, pixels }) {
  return (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? CLEAR : pixels[y * width + x]);
}

function canvasOf({ width, height, pixels }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

// Cuts a picture down to what is drawn on it, with a margin.
function cropped(picture) {
  let [left, top, right, bottom] = [picture.width, picture.height, 0, 0];
  picture.pixels.forEach((colour, at) => {
    if (colour === CLEAR) return;
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    [left, right] = [Math.min(left, x - MARGIN), Math.max(right, x + 1 + MARGIN)];
    [top, bottom] = [Math.min(top, y - MARGIN), Math.max(bottom, y + 1 + MARGIN)];
  });
  const at = readerOf(picture);
  return pictureOf(right - left, bottom - top, (x, y) => at(left + x, top + y));
}

function enlarged(picture) {
  for (let time = 0; time < DOUBLINGS; time++) picture = doubled(picture);
  return smoothed(picture);
}

// Doubles a picture's size, and turns its stairs into slopes. This is the rule called Scale2x.
function doubled(picture) {
  const at = readerOf(picture);
  return pictureOf(2 * picture.width, 2 * picture.height, (fineX, fineY) => {
    const [x, y] = [fineX >> 1, fineY >> 1];
    const [across, down] = [fineX % 2 ? 1 : -1, fineY % 2 ? 1 : -1];
    const beside = at(x + across, y);
    const isCorner = beside === at(x, y + down);
    const isSlope = isCorner && beside !== at(x - across, y) && beside !== at(x, y - down);
    return isSlope ? beside : at(x, y);
  });
}

// Gives each pixel the commonest colour round it.
function smoothed(picture) {
  const [at, offsets] = [readerOf(picture), disc(SMOOTHING)];
  const counts = new Map();
  return pictureOf(picture.width, picture.height, (x, y) => {
    let commonest = at(x, y);
    if (offsets.every(({ across, down }) => at(x + across, y + down) === commonest)) return commonest;
    counts.clear();
    for (const { across, down } of offsets) {
      const colour = at(x + across, y + down);
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
      if (counts.get(colour) > (counts.get(commonest) ?? 0)) commonest = colour;
    }
    return commonest;
  });
}

// Puts a line round every patch of colour, so that white parts show and a child can colour it in.
function onPaper(picture, inColour) {
  const [at, offsets] = [readerOf(picture), disc(LINE)];
  return pictureOf(picture.width, picture.height, (x, y) => {
    const colour = at(x, y);
    if (offsets.some(({ across, down }) => at(x + across, y + down) !== colour)) return BLACK;
    return colour !== CLEAR && (inColour || isInk(colour)) ? colour : PAPER;
  });
}

function isInk(colour) {
  return [0, 8, 16].every((shift) => ((colour >> shift) & 255) <= DARKEST_PATCH);
}

// Lists the steps to each pixel within a radius.
function disc(radius) {
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const square = steps.flatMap((across) => steps.map((down) => ({ across, down })));
  return square.filter(({ across, down }) => Math.hypot(across, down) < radius + 0.5);
}
