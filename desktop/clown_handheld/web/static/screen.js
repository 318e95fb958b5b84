// Draws for the displayio stand-in, which passes all that it accepts on to these twins.
// A browser is quick enough to draw everything at each refresh.

const CLEAR = 0;
const BLACK = 0xff000000;

class Bitmap {
  // As in the firmware, rows are padded to four bytes, and the first pixel is in the top bits.
  constructor(memory, address, width, height, bits) {
    Object.assign(this, { memory, address, width, height, bits });
    this.stride = Math.ceil((width * bits) / 32) * 4;
  }

  get(x, y, bytes = this.memory()) {
    const bit = x * this.bits;
    const byte = bytes[this.address + y * this.stride + (bit >> 3)];
    return (byte >> (8 - this.bits - (bit & 7))) & ((1 << this.bits) - 1);
  }

  set(x, y, value) {
    const bytes = this.memory();
    const bit = x * this.bits;
    const at = this.address + y * this.stride + (bit >> 3);
    bytes[at] ^= (this.get(x, y, bytes) ^ value) << (8 - this.bits - (bit & 7));
  }

  fill(value, x1, y1, x2, y2) {
    for (let y = y1; y < y2; y++) for (let x = x1; x < x2; x++) this.set(x, y, value);
  }

  // Loads rows of whole bytes, which have their first pixel in the lowest bits.
  load(data, bits) {
    const bytes = Uint8Array.from(data);
    const stride = bytes.length / this.height;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0, bit = 0; x < this.width; x++, bit += bits) {
        this.set(x, y, (bytes[y * stride + (bit >> 3)] >> (bit & 7)) & ((1 << bits) - 1));
      }
    }
  }

  blit(source, left, top, [x1, y1, x2, y2], skipSource, skipHere) {
    for (let y = top; y < Math.min(top + y2 - y1, this.height); y++) {
      for (let x = left; x < Math.min(left + x2 - x1, this.width); x++) {
        const value = source.get(x1 + x - left, y1 + y - top);
        if (value !== skipSource && this.get(x, y) !== skipHere) this.set(x, y, value);
      }
    }
  }

  dirty() {}
}

class Palette {
  constructor(count) {
    this.opaque = new Uint32Array(count).fill(BLACK);
    this.colours = this.opaque.slice();
  }

  // Sets a colour, rounded to the 16 bits of a board's panel.
  set_colour(index, rgb) {
    const channel = (shift, bits) =>
      Math.floor(((((rgb >> shift) & 255) >> (8 - bits)) * 255) / ((1 << bits) - 1));
    this.opaque[index] = BLACK | (channel(0, 5) << 16) | (channel(8, 6) << 8) | channel(16, 5);
    this.set_clear(index, this.colours[index] === CLEAR);
  }

  set_clear(index, clear) {
    this.colours[index] = clear ? CLEAR : this.opaque[index];
  }
}

// `draw` gets the frame, the layer's own corner on it, and the scale of the groups round it.
class Layer {
  x = 0;
  y = 0;
  hidden = false;

  assign(name, value) {
    this[name] = value;
  }
}

class Group extends Layer {
  scale = 1;
  members = [];

  insert(index, layer) {
    this.members.splice(index, 0, layer);
  }

  pop(index) {
    this.members.splice(index, 1);
  }

  draw(frame, left, top, outerScale) {
    const scale = outerScale * this.scale;
    for (const layer of this.members) {
      if (!layer.hidden) layer.draw(frame, left + layer.x * scale, top + layer.y * scale, scale);
    }
  }
}

class TileGrid extends Layer {
  flip_x = false;
  flip_y = false;

  constructor(bitmap, columns, rows, tileWidth, tileHeight, tile) {
    super();
    Object.assign(this, { bitmap, columns, rows, tileWidth, tileHeight });
    this.tiles = new Uint8Array(columns * rows).fill(tile);
  }

  set_tile(cell, tile) {
    this.tiles[cell] = tile;
  }

  draw(frame, left, top, scale) {
    const { columns, rows, tiles, flip_x: flipX, flip_y: flipY } = this;
    const [width, height] = [this.tileWidth * scale, this.tileHeight * scale];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const x = left + width * (flipX ? columns - 1 - column : column);
        const y = top + height * (flipY ? rows - 1 - row : row);
        this.#drawTile(frame, tiles[row * columns + column], x, y, scale);
      }
    }
  }

  #drawTile(frame, tile, left, top, scale) {
    const { bitmap, tileWidth, tileHeight, flip_x: flipX, flip_y: flipY } = this;
    const { pixels, width } = frame;
    const { colours } = this.pixel_shader;
    const bytes = bitmap.memory();
    const [x1, y1, x2, y2] = frame.clip(left, top, tileWidth * scale, tileHeight * scale);
    const sourceLeft = (tile * tileWidth) % bitmap.width;
    const sourceTop = (((tile * tileWidth) / bitmap.width) | 0) * tileHeight;
    for (let y = y1; y < y2; y++) {
      const down = ((y - top) / scale) | 0;
      const sourceY = sourceTop + (flipY ? tileHeight - 1 - down : down);
      for (let x = x1; x < x2; x++) {
        const along = scale === 1 ? x - left : ((x - left) / scale) | 0;
        const sourceX = sourceLeft + (flipX ? tileWidth - 1 - along : along);
        const colour = colours[bitmap.get(sourceX, sourceY, bytes)];
        if (colour) pixels[y * width + x] = colour;
      }
    }
  }
}

// As in the firmware, a group's scale does not enlarge it, and a clear colour comes out black.
class Rectangle extends Layer {
  draw(frame, left, top) {
    const [x1, y1, x2, y2] = frame.clip(left, top, this.width, this.height);
    const colour = this.pixel_shader.colours[this.color_index] || BLACK;
    for (let y = y1; y < y2 && x1 < x2; y++) {
      frame.pixels.fill(colour, y * frame.width + x1, y * frame.width + x2);
    }
  }
}

function frameOf(width, height, pixels) {
  const clip = (x, y, across, down) => [
    Math.max(x, 0),
    Math.max(y, 0),
    Math.min(x + across, width),
    Math.min(y + down, height),
  ];
  return { width, height, pixels, clip };
}

// Draws a group that is not on the screen, on a clear ground.
function drawAlone(group, width, height) {
  const frame = frameOf(width, height, new Uint32Array(width * height));
  group.draw(frame, 0, 0, 1);
  return frame;
}

// `memory` gives MicroPython's bytes, which are another array each time that they have grown.
function openScreen(canvas, memory) {
  const { width, height } = canvas;
  const context = canvas.getContext("2d", { alpha: false });
  const image = context.createImageData(width, height);
  const frame = frameOf(width, height, new Uint32Array(image.data.buffer));
  const stage = new Group();
  return {
    bitmap: (...shape) => new Bitmap(memory, ...shape),
    palette: (count) => new Palette(count),
    group: () => new Group(),
    tileGrid: (...shape) => new TileGrid(...shape),
    rectangle: () => new Rectangle(),
    show(root) {
      stage.members = [root];
    },
    refresh() {
      frame.pixels.fill(BLACK);
      stage.draw(frame, 0, 0, 1);
      context.putImageData(image, 0, 0);
    },
  };
}
