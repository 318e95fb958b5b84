// Makes rp2040js about three times faster, and knows no instruction itself. The library decodes each
// one anew, in a chain of eighty `else if`. Here the branches of that chain that a hot path took
// are strung together into one function, with the opcodes as constants for V8 to fold.
import { CortexM0Core } from "./library.mjs";

const HOT = 30_000; // visits to an address before it gets a trace
const LONGEST = 40; // instructions

const CLAUSES = [
  ...String(CortexM0Core.prototype.executeInstruction).matchAll(
    /^ {8}(?:else )?if \((opcode.*)\) \{\n([^]*?)^ {8}\}/gm,
  ),
].map(([, condition, body]) => ({
  matches: new Function("opcode", "opcode2", `return ${condition}`),
  body: body.replaceAll("this.registers", "r").replaceAll("this.PC", "r[15]"),
  mayLeave: /PC|pcRegister|waiting|interruptsUpdated|writeSpecialRegister/.test(body),
}));

// What the library's module has in scope.
const SCOPE = `
  const spRegister = 13, pcRegister = 15, LOG_NAME = "core";
  const signExtend8 = (value) => (value << 24) >> 24;
  const signExtend16 = (value) => (value << 16) >> 16;`;

// For the first megabyte each of ROM, flash and RAM. The firmware never changes its code.
const slot = (address) => ((address >>> 28) << 19) | ((address & 0xfffff) >>> 1);
const traces = new Array(slot(0x30000000)).fill(null);
const visits = new Uint16Array(traces.length);

export class Crash extends Error {
  constructor(address) {
    super(`the firmware crashed at 0x${address.toString(16)}`);
  }
}

// Executes at least one instruction, and returns their cycles.
export function execute(core) {
  const index = slot(core.registers[15]);
  const trace = traces[index];
  if (trace) return trace(core);
  if (trace === undefined) throw new Crash(core.PC);
  return ++visits[index] < HOT ? core.executeInstruction() : record(core);
}

function record(core) {
  const head = core.PC;
  const path = [];
  let cycles = 0;
  do {
    const address = core.PC & ~1;
    visits[slot(address)] = 0;
    const [opcode, opcode2] = [address, address + 2].map((at) => core.rp2040.readUint16(at));
    const clause = CLAUSES.find(({ matches }) => matches(opcode, opcode2));
    if (!clause) throw new Crash(address);
    path.push({ address, opcode, opcode2, ...clause });
    cycles += core.executeInstruction();
  } while (
    path.length < LONGEST &&
    !(core.PC === head || traces[slot(core.PC)] || core.waiting || core.interruptsUpdated)
  );
  traces[slot(head)] = compile(path);
  return cycles;
}

function compile(path) {
  const steps = path.map(({ address, opcode, opcode2, body, mayLeave }, index) => {
    const next = path[index + 1]?.address;
    const isLast = index === path.length - 1;
    const lines = opcode >= 0xe800 ? [address >>> 3, (address + 2) >>> 3] : [address >>> 3];
    const fetched = new Set(lines.filter((line) => line !== path[index - 1]?.address >>> 3));
    const code = body
      .replaceAll(/\bopcode\b/g, opcode)
      .replaceAll("opcode2", opcode2)
      .replaceAll("opcodePC", address)
      .replaceAll("this", "core");
    const strays = `r[15] !== ${next} || core.waiting || core.interruptsUpdated`;
    return `
      ${address >>> 28 === 1 ? [...fetched].map((line) => `core.cache.read(${line});`).join("") : ""}
      ${mayLeave || isLast ? `r[15] = ${address + 2};` : ""}
      deltaCycles++;
      {${code}}
      ${mayLeave && !isLast ? `if (${strays}) return deltaCycles;` : ""}`;
  });
  return new Function(`${SCOPE}
    return (core) => {
      const r = core.registers;
      let deltaCycles = 0;
      ${steps.join("")}
      return deltaCycles;
    }`)();
}
