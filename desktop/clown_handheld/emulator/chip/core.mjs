// The library's core, with short cuts to memory, and with the waits for flash that it lacks.
import { CortexM0Core, RP2040 } from "./library.mjs";
import { Crash, execute } from "./traces.mjs";

export const FLASH = 0x10000000;
export const RAM = 0x20000000;
const RAM_SIZE = 264 * 1024;
const STEP_CYCLES = 16; // at least so many pass between two looks at the clock
const MISS_CYCLES = 112; // an estimate: 28 clocks for a quad read, at a quarter of the core's rate

const inRam = (address) => (address - RAM) >>> 0 < RAM_SIZE;
const inFlash = (address) => address >>> 24 === FLASH >>> 24;
const inSio = (address) => address >>> 28 === 0xd;

// 16 KB in lines of 8 bytes. Each set has two, the one last read first.
class FlashCache {
  lines = new Int32Array(2048);
  waited = 0; // cycles

  read(line) {
    const set = (line & 1023) << 1;
    if (this.lines[set] !== line) this.promote(line, set);
  }

  promote(line, set) {
    if (this.lines[set + 1] !== line) this.waited += MISS_CYCLES;
    this.lines[set + 1] = this.lines[set];
    this.lines[set] = line;
  }
}

class Core extends CortexM0Core {
  cache = new FlashCache();
  ram = this.rp2040.sramView;
  watched = -1; // the address of a word, whose highest value is kept
  highest = 0;

  // Executes a few instructions, and returns their cycles.
  step() {
    while (this.interruptsUpdated) this.checkForInterrupts();
    let cycles = 0;
    do cycles += execute(this);
    while (cycles < STEP_CYCLES && !this.waiting && !this.interruptsUpdated);
    cycles += this.cache.waited;
    this.cache.waited = 0;
    return cycles;
  }

  // From here on, the library's methods in a form that V8 inlines, with no number on its heap.
  cyclesIO(address, writing) {
    const region = address >>> 28;
    return region === 0xd ? 0 : region !== 4 ? 1 : writing ? 4 : 3;
  }

  readUint32(address) {
    if (!inRam(address)) return this.readFar32(address | 0);
    return this.ram.getInt32(address & 0xfffff, true);
  }

  readFar32(address) {
    if (inSio(address)) return this.rp2040.sio.readUint32(address & 0xfff) | 0;
    if (!inFlash(address)) return this.rp2040.readUint32(address);
    this.cache.read(address >>> 3);
    return this.rp2040.flashView.getInt32(address & 0xffffff, true);
  }

  readUint16(address) {
    if (inRam(address)) return this.ram.getUint16(address & 0xfffff, true);
    if (inFlash(address)) this.cache.read(address >>> 3);
    return this.rp2040.readUint16(address >>> 0);
  }

  readUint8(address) {
    if (inRam(address)) return this.ram.getUint8(address & 0xfffff);
    if (inFlash(address)) this.cache.read(address >>> 3);
    return this.rp2040.readUint8(address >>> 0);
  }

  writeUint32(address, value) {
    if (address === this.watched && value > this.highest) this.highest = value;
    if (inRam(address)) this.ram.setUint32(address & 0xfffff, value, true);
    else this.writeFar32(address | 0, value);
  }

  writeFar32(address, value) {
    if (inSio(address)) this.rp2040.sio.writeUint32(address & 0xfff, value);
    else this.rp2040.writeUint32(address, value);
  }
}

// A chip at the start of the firmware's second-stage boot loader.
export function makeChip(rom, flash) {
  const chip = new RP2040();
  const ignore = () => {};
  chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  chip.onBreak = () => {
    throw new Crash(chip.core.PC);
  };
  chip.core = new Core(chip);
  chip.loadBootrom(rom);
  chip.flash.set(flash);
  chip.core.PC = FLASH;
  return chip;
}
