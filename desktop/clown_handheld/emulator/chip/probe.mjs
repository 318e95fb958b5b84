// Calls Python functions inside the running program, as a debugger would, but on a copy of the
// chip. So it takes none of the program's time or heap. While a game runs it uses neither the
// parser nor long strings, as a full heap has no gap for those.
import { RAM, makeChip } from "./core.mjs";
import { Crash } from "./traces.mjs";

// Format 6 of .mpy files fixes the numbers of these names.
const [EVAL, EXEC, STR] = [80, 81, 151].map((number) => (number << 4) | 6);
// A type has the number of its `call` slot in one byte, and further on its slots, counted from 1.
const [CALL_SLOT, SLOTS] = [10, 20];
const WFI = 0xbf30;
const PATIENCE_CYCLES = 20e6;
// The program may be halfway through changing what is asked for. The copy then runs on a little.
const DELAYS_IN_CYCLES = [0, 1e4, 1e5, 1e6, 1e7];
// These objects are the firmware's own, and have the same addresses in every boot.
const FIXED_OBJECTS = {
  none: "None",
  bytes: "bytes",
  getattr: "getattr",
  print: "print",
  modules: "__import__('sys').modules",
  collect: "__import__('gc').collect",
  used: "__import__('gc').mem_alloc",
  free: "__import__('gc').mem_free",
  sleep: "__import__('time').sleep",
};
// Where the heap is too full for a snapshot, the copy closes its pack of pictures to make room.
const CLOSE_PACK = ["app", "stage", "scene", "pack", "close"];

class Failure extends Error {}

export class Probe {
  constructor(rom, flash) {
    this.copy = makeChip(rom, flash);
    this.rom = Uint32Array.of(WFI, ...rom.subarray(1)); // a call returns to address 0, and stops there
    // The table of built-ins is pairs of name and object.
    const words = new Uint32Array(this.copy.flash.buffer, 0, 2 ** 18);
    const table = words.findIndex((word, at) => word === EVAL && words[at + 2] === EXEC);
    if (table < 0) throw new Error("the image has no built-ins where CircuitPython has them");
    this.eval = words[table + 1];
    this.strType = words[words.lastIndexOf(STR, table) + 1];
  }

  // Returns what a board can listen to, or null if code.py is not ready to tell.
  findAddresses(chip) {
    this.#imitate(chip);
    return unlessItFails(() => {
      // Before code.py runs, this raises an exception.
      this.#evaluate("{'code.py': 0}[__import__('__main__').__file__]");
      const addressOf = (expression) => numberOf(this.#evaluate(`id(${expression})`));
      const pairs = Object.entries(FIXED_OBJECTS).map(([name, text]) => [name, addressOf(text)]);
      this.objects = Object.fromEntries(pairs);
      this.addresses = {
        print: this.#findPrint(),
        pystack: findPystack(chip, addressOf("globals()")),
        sleep: chip.readUint32(this.objects.sleep + 4) & ~1,
      };
      return this.addresses;
    });
  }

  // Returns the drive's snapshot as Python prints it, or null if that keeps failing.
  snapshot(chip) {
    return this.#snapshot(chip, false) ?? this.#snapshot(chip, true);
  }

  #snapshot(chip, makesRoom) {
    const { none, bytes, getattr, modules } = this.objects;
    const attribute = (object, name) => this.#call(getattr, object, this.#string(name));
    return this.#inspect(chip, () => {
      const get = attribute(modules, "get");
      const module = this.#call(get, this.#string("clown.status"));
      const snapshot = this.#call(getattr, module, this.#string("snapshot"), none);
      if (snapshot === none) return "None";
      if (makesRoom) this.#call(CLOSE_PACK.reduce(attribute, module));
      return this.#printed(this.#call(snapshot, bytes));
    });
  }

  // Returns the heap's bytes that are alive and those that are free, or null if that keeps failing.
  weigh(chip) {
    const { collect, used, free } = this.objects;
    return this.#inspect(chip, () => {
      this.#call(collect);
      return { used: numberOf(this.#call(used)), free: numberOf(this.#call(free)) };
    });
  }

  #inspect(chip, look) {
    const { copy } = this;
    const { pystack } = this.addresses;
    for (const delay of DELAYS_IN_CYCLES) {
      this.#imitate(chip);
      this.#run(delay, () => true);
      this.#run(PATIENCE_CYCLES, () => copy.readUint16(pystack + 4)); // the collector's lock
      // The program will not go on, so the pystack is ours. The collector must still see it.
      const [start, top] = [pystack - 8, pystack].map((address) => copy.readUint32(address));
      this.#push(copy.sram.slice(start - RAM, top - RAM));
      copy.writeUint32(pystack, start);
      const result = unlessItFails(look);
      if (result !== null) return result;
    }
    return null;
  }

  // The first function to be handed the digits and their number writes all of Python's output.
  #findPrint() {
    const targets = [];
    this.#watchCalls(
      (text, length, target) => {
        if (length === 9 && this.#text(text, length) === "123454321") targets.push(target);
      },
      () => this.#evaluate("print(11111 ** 2)"),
    );
    if (!targets.length) throw new Failure();
    return targets[0];
  }

  #printed(object) {
    let printed = "";
    this.#watchCalls(
      (text, length, target) => {
        if (target === this.addresses.print) printed += this.#text(text, length);
      },
      () => this.#call(this.objects.print, object),
    );
    return printed;
  }

  // While `action` runs, `watcher` gets the first two arguments and the address of each C call.
  #watchCalls(watcher, action) {
    const { core } = this.copy;
    const { blTaken } = core;
    core.blTaken = ({ registers, PC }) => watcher(registers[0], registers[1], PC);
    try {
      action();
    } finally {
      core.blTaken = blTaken;
    }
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

  #evaluate(expression) {
    return this.#call(this.eval, this.#string(expression));
  }

  // Calls a Python object, and returns the object that it gives back.
  #call(callable, ...args) {
    const { copy } = this;
    const type = copy.readUint32(callable);
    const call = copy.readUint32(type + SLOTS + 4 * (copy.readUint8(type + CALL_SLOT) - 1));
    this.#push(Uint32Array.of(callable, ...copy.core.registers)); // for the collector to see
    const frame = this.#push(Uint32Array.from(args));
    copy.core.registers.set([callable, args.length, 0, frame]);
    Object.assign(copy.core, { LR: 1, PC: call & ~1, waiting: false });
    this.#run(PATIENCE_CYCLES, () => copy.core.SP <= frame); // an exception unwinds beyond it
    if (copy.core.PC !== 2) throw new Failure();
    return copy.core.registers[0];
  }

  #string(text) {
    const letters = new TextEncoder().encode(text + "\0");
    return this.#push(Uint32Array.of(this.strType, 0, letters.length - 1, this.#push(letters)));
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
    const bytes = Uint8Array.from({ length }, (_, at) => this.copy.readUint8(address + at));
    return new TextDecoder().decode(bytes);
  }
}

// An object that is a small number has it above its lowest bit.
const numberOf = (object) => object >> 1;

function unlessItFails(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure) return null;
    throw error;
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
