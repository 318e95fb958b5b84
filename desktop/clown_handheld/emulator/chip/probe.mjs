// Evaluates Python inside the running program, as a debugger would, but on a copy of the chip. So
// it takes none of the program's time or heap, and the drive needs no hook for it.
import { RAM, makeChip } from "./core.mjs";
import { Crash } from "./traces.mjs";

// Format 6 of .mpy files fixes the numbers of these names.
const [EVAL, EXEC, STR] = [80, 81, 151].map((number) => (number << 4) | 6);
const WFI = 0xbf30;
const PATIENCE_CYCLES = 20e6;
// The program may be halfway through changing what is asked for. The copy then runs on a little.
const DELAYS_IN_CYCLES = [0, 1e4, 1e5, 1e6, 1e7];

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
  evaluate(chip, pystack, expression) {
    const { copy } = this;
    for (const delay of DELAYS_IN_CYCLES) {
      this.#imitate(chip);
      this.#run(delay, () => true);
      this.#run(PATIENCE_CYCLES, () => copy.readUint16(pystack + 4)); // the collector's lock
      // The program will not go on, so the pystack is ours. The collector must still see it.
      const [start, top] = [pystack - 8, pystack].map((address) => copy.readUint32(address));
      this.#push(copy.sram.slice(start - RAM, top - RAM));
      copy.writeUint32(pystack, start);
      const result = this.#call(expression);
      if (result !== null) return result;
    }
    return null;
  }

  // What a board can listen to, or null if code.py is not ready to tell.
  findAddresses(chip) {
    const ask = (expression) => {
      this.#imitate(chip);
      return this.#call(expression);
    };
    if (ask("__import__('__main__').__file__") !== "'code.py'") return null;
    const [sleep, globals] = [ask("id(__import__('time').sleep)"), ask("id(globals())")];
    const print = this.#findPrint(() => ask("print(11111 ** 2)"));
    if (!(sleep && globals && print)) return null;
    const pystack = findPystack(chip, Number(globals));
    return { print, pystack, sleep: chip.readUint32(Number(sleep) + 4) & ~1 };
  }

  // The first function to be handed the digits and their number writes all of Python's output.
  #findPrint(printDigits) {
    const targets = [];
    const { blTaken } = this.copy.core;
    this.copy.core.blTaken = ({ registers: [text, length], PC }) => {
      if (length === 9 && this.#text(text, length) === "123454321") targets.push(PC);
    };
    printDigits();
    this.copy.core.blTaken = blTaken;
    return targets[0];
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

  #call(expression) {
    const { copy } = this;
    this.#push(copy.core.registers.slice()); // for the collector to see
    // With the space, the result is never an interned string, which would have no address.
    const source = new TextEncoder().encode(`repr(${expression}) + ' '`);
    const string = this.#push(Uint32Array.of(this.strType, 0, source.length, this.#push(source)));
    const frame = this.#push(Uint32Array.of(string));
    copy.core.registers.set([1, frame]);
    Object.assign(copy.core, { LR: 1, PC: this.eval & ~1, waiting: false });
    this.#run(PATIENCE_CYCLES, () => copy.core.SP <= frame); // an exception unwinds beyond it
    const [result] = copy.core.registers;
    if (copy.core.PC !== 2 || copy.readUint32(result) !== this.strType) return null;
    return this.#text(copy.readUint32(result + 12), copy.readUint32(result + 8) - 1);
  }

  #push(values) {
    const { core, sram } = this.copy;
    core.SP = (core.SP - values.byteLength) & ~7;
    sram.set(new Uint8Array(values.buffer), core.SP - RAM);
    return core.SP;
  }

  #run(cycles, mayGoOn) {
    const { core } = this.copy;
    try {
      while (cycles > 0 && !core.waiting && mayGoOn()) cycles -= core.step();
    } catch (error) {
      if (!(error instanceof Crash)) throw error; // as it does before the interpreter is up
    }
  }

  #text(address, length) {
    return new TextDecoder().decode(this.copy.sram.subarray(address - RAM, address - RAM + length));
  }
}

// The address of its top. The interpreter keeps, word after word: the pystack's start, end and
// top, the collector's lock, the locals and the globals.
function findPystack(chip, globals) {
  const words = new Uint32Array(chip.sram.buffer);
  const index = words.findIndex((start, at) => {
    const [end, top] = [words[at + 1], words[at + 2]];
    return words[at + 5] === globals && start > RAM && start <= top && top < end;
  });
  if (index < 0) throw new Error("the image keeps its pystack in an unknown way");
  return RAM + 4 * (index + 2);
}
