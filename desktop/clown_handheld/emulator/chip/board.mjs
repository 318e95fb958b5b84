// A chip on its board, for one spell of power. It logs what can be seen from outside.
import { wireI2c, wireSpi } from "./buses.mjs";
import { makeChip } from "./core.mjs";
import { GPIOPinState } from "./library.mjs";
import {
  FlashChip, NeoPixels, Pwm, Registers, RingOscillator, skipBusyWaits,
} from "./peripherals.mjs";

// rp2040js keeps its peripherals by the upper bits of their addresses.
const [XIP_CONTROL, SSI, IO_QSPI, PWM, TIMER, ROSC, VREG, PIO0, PIO1] = [
  0x14000, 0x18000, 0x40018, 0x40050, 0x40054, 0x40060, 0x40064, 0x50200, 0x50300,
];
const [CHIP_RESET, POWER_ON_RESET] = [0x08, 0x100];
const [CHIP_SELECT_CONTROL, FORCED_LOW] = [0x0c, 2];
const PIO_REQUESTS = [0, 1, 2, 3, 8, 9, 10, 11]; // by which they ask the DMA for more to send
const PWM_FUNCTION = 4;
const INPUT_ENABLED = 0x40;
const LONGEST_TRANSFER = 2048; // bytes; a longer one is logged in pieces, each with its time
const PAUSE_NANOS = 100e3; // and so is one with such a gap

export class Board {
  events = [];
  sleeps = 0; // calls of time.sleep
  #transfer = null;
  #light = 0;
  #pystack = { start: 0, peak: 0 };

  constructor(wiring, rom, flash, noise) {
    const chip = makeChip(rom, flash);
    this.chip = chip;
    this.wiring = wiring;
    this.flash = new FlashChip(chip, flash.length, (address, size) => {
      this.#log("flash", address, base64(chip.flash.subarray(address, address + size)));
    });
    this.pwm = new Pwm(chip, () => this.#noteLight());
    this.pixels = new NeoPixels(chip);
    for (const request of PIO_REQUESTS) chip.dma.setDREQ(request);
    Object.assign(chip.peripherals, {
      [PIO0]: this.pixels,
      [PIO1]: this.pixels,
      [XIP_CONTROL]: new Registers(chip, () => chip.core.cache.lines.fill(0)),
      [SSI]: this.flash,
      [IO_QSPI]: new Registers(chip, (offset, value) => {
        if (offset === CHIP_SELECT_CONTROL) this.flash.select(((value >> 8) & 3) === FORCED_LOW);
      }),
      [PWM]: this.pwm,
      [ROSC]: new RingOscillator(chip, noise),
      [VREG]: new Registers(chip),
    });
    skipBusyWaits(chip.peripherals[TIMER]);
    chip.peripherals[VREG].writeUint32(CHIP_RESET, POWER_ON_RESET);
    chip.qspi[1].padValue |= INPUT_ENABLED;
    chip.qspi[1].setInputValue(true); // BOOTSEL is not pressed
    for (const pin of [wiring.backlight, wiring.power]) {
      chip.gpio[pin]?.addListener(() => this.#noteLight());
    }
    const send = (byte, isData, nanos) => this.#send(byte, isData, nanos);
    wireSpi(chip, wiring, send);
    if (wiring.scl !== null && wiring.sda !== null) wireI2c(chip, wiring, send);
    this.#noteLight();
  }

  // Takes the addresses that a probe found in an earlier boot.
  listen({ print, sleep, pystack }) {
    const { core } = this.chip;
    core.watched = pystack;
    core.blTaken = ({ registers }) => {
      if (registers[15] === sleep) this.sleeps++;
      // What comes before the program's first call is the firmware's greeting.
      if (registers[15] === print && this.pystack.peak) this.#notePrint(...registers);
    };
  }

  // Bytes in use. Its start is kept two words before its top.
  get pystack() {
    const { core } = this.chip;
    const [start, top] = [core.watched - 8, core.watched].map((at) => this.chip.readUint32(at));
    // A restart may put it in another place.
    if (start < this.#pystack.start) core.highest = start + this.#pystack.peak;
    this.#pystack = { start, peak: Math.max(core.highest - start, this.#pystack.peak) };
    return { now: top - start, peak: this.#pystack.peak };
  }

  setInputs(levels, volts) {
    for (const [pin, level] of levels) {
      const gpio = this.chip.gpio[pin];
      if (gpio.rawInputValue !== level) gpio.setInputValue(level);
    }
    this.chip.adc.channelValues[this.wiring.battery] = Math.round((volts / 3.3) * 4095);
  }

  // It stops outside interrupts, where a probe can call into the firmware.
  runUntil(milliseconds) {
    const { clock, core } = this.chip;
    const end = milliseconds * 1e6;
    while (clock.nanos < end || core.IPSR) {
      if (core.waiting) this.#sleep(end);
      else clock.tick((core.step() * 1e9) / this.chip.clkSys);
    }
    this.#endTransfer();
    return this.events.splice(0);
  }

  // From 0 to 1.
  output(pin) {
    const gpio = this.chip.gpio[pin];
    if (gpio.functionSelect === PWM_FUNCTION) return this.pwm.duty(pin);
    return +(gpio.value === GPIOPinState.High);
  }

  #sleep(end) {
    const { clock, core } = this.chip;
    const start = clock.nanos;
    core.waiting = !core.checkForInterrupts();
    while (core.waiting && clock.nanos < end) {
      clock.tick(Math.min(clock.nextAlarm?.nanos ?? end, end) - clock.nanos);
    }
    if (clock.nanos > start) this.#log("sleep", start / 1e6, clock.nanos / 1e6);
  }

  #send(byte, isData, nanos) {
    const last = this.#transfer;
    const goesOn = last?.isData === isData && nanos - last.end < PAUSE_NANOS;
    if (!goesOn || last.bytes.length === LONGEST_TRANSFER) {
      this.#endTransfer();
      this.#transfer = { isData, start: this.chip.clock.nanos, end: nanos, bytes: [] };
    }
    this.#transfer.bytes.push(byte);
    this.#transfer.end = nanos;
  }

  #endTransfer() {
    if (!this.#transfer) return;
    const { isData, start, end, bytes } = this.#transfer;
    this.#transfer = null;
    this.#log(isData ? "data" : "command", start / 1e6, end / 1e6, base64(bytes));
  }

  #noteLight() {
    const { backlight, litWhenLow, power } = this.wiring;
    const duty = backlight === null ? 1 : Math.abs(litWhenLow - this.output(backlight));
    const light = power === null ? duty : duty * this.output(power);
    if (light !== this.#light) this.#log("light", this.chip.clock.nanos / 1e6, light);
    this.#light = light;
  }

  #notePrint(text, length) {
    this.#log("print", base64(Array.from({ length }, (_, at) => this.chip.readUint8(text + at))));
  }

  #log(...event) {
    this.#endTransfer();
    this.events.push(event);
  }
}

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
