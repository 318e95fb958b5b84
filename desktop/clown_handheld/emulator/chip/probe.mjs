// Evaluates Python inside the running program, as a debugger would, but on a copy of the chip. So
// it takes none of the program's time or heap, and the drive needs no hook for it.
import { RAM, makeChip } from "./core.mjs";
import { Crash } from "./traces.mjs";

// Format 6 of .mpy files fixes the numbers of these names.
const [EVAL, EXEC, STR] = [80, 81, 151].map((number) => (number << 4) | 6);
const WFI = 0xbf30;
const PATIENCE_CYCLES = 20e6;
// The program may be in the middle of a collection, or short of stack. The copy then runs on.
const DELAYS_IN_CYCLES = [0, 1e4, 1e5, 1e6, 4e6, 16e6];

export class Probe {
  constructor(rom, flash) {
    this.copy = makeChip(rom, flash);
    this.rom = Uint32Array.of(WFI, ...rom.subarray(1)); // a call returns to address 0, and stops there
    // The table of built-ins is pairs of name and object.
    const words = new Uint32Array(this.copy.flash.buffer, 0, 2 ** 18);
    const table = words.findIndex((word, at) => word === EVAL && words[at + 2] === EXEC);
    if (table < 0) throw new Error("the image has no built-ins where CircuitPython has them");
    this.eval = this.copy.readUint32(words[table + 1] + 8);
    this.strType = words[words.lastIndexOf(STR, table) + 1];
  }

  // The repr of the value, or null if the expression keeps failing.
  evaluate(chip, expression, delays = DELAYS_IN_CYCLES) {
    for (const delay of delays) {
      this.#imitate(chip);
      this.#run(delay, Infinity);
      const result = this.#call(`repr(${expression}) + ' '`); // which is never an interned string
      if (result !== null) return result;
    }
    return null;
  }

  // What a board can listen to, or null if code.py has not started yet.
  findAddresses(chip) {
    const main = "__import__('__main__')";
    if (this.evaluate(chip, `${main}.__file__`, [0])?.trim() !== "'code.py'") return null;
    const sleep = Number(this.evaluate(chip, "id(__import__('time').sleep)"));
    return {
      print: this.#findPrint(chip),
      sleep: chip.readUint32(sleep + 4) & ~1,
      pystack: this.#findPystack(chip),
    };
  }

  // The first function to be handed the digits and their number writes all of Python's output.
  #findPrint(chip) {
    const targets = [];
    const { blTaken } = this.copy.core;
    this.copy.core.blTaken = ({ registers: [text, length], PC }) => {
      if (length === 9 && this.#text(text, length) === "123454321") targets.push(PC);
    };
    this.evaluate(chip, "print(11111 ** 2)");
    this.copy.core.blTaken = blTaken;
    return targets[0];
  }

  // The interpreter keeps the pystack's start, end and top, a lock, the locals and the globals.
  #findPystack(chip) {
    const globals = Number(this.evaluate(chip, "id(globals())"));
    const words = new Uint32Array(this.copy.sram.buffer);
    const index = words.findIndex((start, at) => {
      const [end, top] = [words[at + 1], words[at + 2]];
      return words[at + 5] === globals && start > RAM && start <= top && top < end;
    });
    return RAM + 4 * (index + 2);
  }

  #imitate(chip) {
    const { copy } = this;
    copy.bootrom.set(this.rom);
    copy.sram.set(chip.sram);
    copy.core.registers.set(chip.core.registers);
    copy.core.APSR = chip.core.APSR;
    copy.core.waiting = chip.core.waiting;
    Object.assign(copy.sio, chip.sio, { rp2040: copy });
  }

  #call(source) {
    const { copy } = this;
    const push = (bytes) => {
      copy.core.SP = (copy.core.SP - bytes.byteLength) & ~7;
      copy.sram.set(new Uint8Array(bytes.buffer), copy.core.SP - RAM);
      return copy.core.SP;
    };
    push(copy.core.registers.slice()); // the collector must see what they point to
    const text = new TextEncoder().encode(source);
    const string = push(Uint32Array.of(this.strType, 0, text.length, push(text)));
    const frame = push(Uint32Array.of(string));
    copy.core.registers.set([1, frame]);
    Object.assign(copy.core, { LR: 1, PC: this.eval & ~1, waiting: false });
    this.#run(PATIENCE_CYCLES, frame);
    const [result] = copy.core.registers;
    if (copy.core.PC !== 2 || copy.readUint32(result) !== this.strType) return null;
    return this.#text(copy.readUint32(result + 12), copy.readUint32(result + 8));
  }

  // An exception unwinds the stack beyond `frame`.
  #run(cycles, frame) {
    const { core } = this.copy;
    try {
      while (cycles > 0 && !core.waiting && core.SP <= frame) cycles -= core.step();
    } catch (error) {
      if (!(error instanceof Crash)) throw error; // as it does before the interpreter is up
    }
  }

  #text(address, length) {
    return new TextDecoder().decode(this.copy.sram.subarray(address - RAM, address - RAM + length));
  }
}
