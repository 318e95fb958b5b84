// The parts that CircuitPython needs and rp2040js lacks, or would be slow with.
import { BasePeripheral } from "./library.mjs";

// Keeps what is written to it.
export class Registers extends BasePeripheral {
  values = new Uint32Array(1024);

  constructor(chip, onWrite = () => {}) {
    super(chip, "registers");
    this.onWrite = onWrite;
  }

  readUint32(offset) {
    return this.values[(offset & 0xfff) >>> 2];
  }

  writeUint32(offset, value) {
    this.values[offset >>> 2] = value;
    this.onWrite(offset, value);
  }
}

// Only the duty matters here, and the library's would take an event for each edge.
export class Pwm extends Registers {
  duty(pin) {
    const [control, , , compare, top] = this.values.subarray(5 * ((pin >> 1) % 8));
    const level = (compare >>> (16 * (pin % 2))) & 0xffff;
    return control & 1 ? Math.min(level / (top + 1), 1) : 0;
  }
}

const [PIO_CONTROL, FIFO_STATUS, FIFO_DEBUG, FIRST_FIFO] = [0x00, 0x04, 0x08, 0x10];
const [ALL_EMPTY, ALL_STALLED] = [0x0f000f00, 0x0f000000];

// The firmware's only use for a PIO is to send to NeoPixels. This one takes their bytes at once.
export class NeoPixels extends Registers {
  shown = [];
  #sent = [];

  constructor(chip) {
    super(chip, (offset, value) => {
      if (offset >> 4 === FIRST_FIFO >> 4) this.#sent.push(value >>> 24);
      if (offset === PIO_CONTROL && this.#sent.length) this.shown = this.#sent.splice(0);
    });
  }

  readUint32(offset) {
    if (offset === FIFO_STATUS) return ALL_EMPTY;
    return offset === FIFO_DEBUG ? ALL_STALLED : super.readUint32(offset);
  }
}

const [MICROSECONDS, POLLING_NANOS, LONGEST_LEAP_NANOS] = [0x28, 500, 50e3];

// A core that does nothing but read the timer is waiting for it. Time may then pass in leaps,
// which lengthen the wait by a hundredth at most.
export function skipBusyWaits(timer) {
  const { clock, core } = timer.rp2040;
  const read = timer.readUint32.bind(timer);
  let [since, last] = [0, 0];
  timer.readUint32 = (offset) => {
    if (offset === MICROSECONDS && clock.nanos >= last) {
      if (clock.nanos - last > POLLING_NANOS) since = clock.nanos;
      const leap = Math.min((clock.nanos - since) / 100, LONGEST_LEAP_NANOS);
      core.cache.waited += leap >> 3;
      last = clock.nanos + leap;
    }
    return read(offset);
  };
}

const RANDOM_BIT = 0x1c;

// The firmware's source of noise.
export class RingOscillator extends Registers {
  constructor(chip, noise) {
    super(chip);
    this.noise = noise;
  }

  readUint32(offset) {
    if (offset !== RANDOM_BIT) return super.readUint32(offset);
    this.noise = (Math.imul(this.noise, 1664525) + 1013904223) >>> 0;
    return this.noise >>> 31;
  }
}

const [RECEIVED, STATUS, DATA] = [0x24, 0x28, 0x60];
const [SENT_ALL, HAS_REPLY] = [0b0110, 0b1000];
const [PROGRAM, READ_STATUS, IDENTIFY] = [0x02, 0x05, 0x9f];
// The typical times of a Winbond W25Q.
const PROGRAM_NANOS = 0.4e6;
const ERASES = { 0x20: { size: 4096, nanos: 45e6 }, 0xd8: { size: 65536, nanos: 150e6 } };

// The flash chip, behind the serial interface through which the boot ROM writes to it.
export class FlashChip extends Registers {
  selected = false;
  sent = [];
  replies = [];
  busyUntil = 0;
  erases = 0;

  constructor(chip, size, onChange) {
    super(chip);
    this.size = size;
    this.onChange = onChange;
  }

  readUint32(offset) {
    if (offset === RECEIVED) return this.replies.length;
    if (offset === STATUS) return SENT_ALL | (this.replies.length ? HAS_REPLY : 0);
    return offset === DATA ? (this.replies.shift() ?? 0) : super.readUint32(offset);
  }

  writeUint32(offset, value) {
    if (offset !== DATA) return super.writeUint32(offset, value);
    if (!this.selected) return this.replies.push(0);
    this.sent.push(value & 0xff);
    if (this.sent[0] === IDENTIFY) this.replies.push(Math.log2(this.size));
    else this.replies.push(+(this.sent[0] === READ_STATUS && this.now < this.busyUntil));
  }

  select(selected) {
    if (selected === this.selected) return;
    const [command, high, middle, low, ...data] = this.sent;
    const address = ((high << 16) | (middle << 8) | low) % this.size;
    const { flash } = this.rp2040;
    if (command === PROGRAM) {
      data.forEach((byte, index) => (flash[address + index] &= byte));
      this.busyUntil = this.now + PROGRAM_NANOS;
      this.onChange(address, data.length);
    } else if (command in ERASES) {
      flash.fill(0xff, address, address + ERASES[command].size);
      this.busyUntil = this.now + ERASES[command].nanos;
      this.erases++;
      this.onChange(address, ERASES[command].size);
    }
    [this.selected, this.sent, this.replies] = [selected, [], []];
  }

  get now() {
    return this.rp2040.clock.nanos;
  }
}
