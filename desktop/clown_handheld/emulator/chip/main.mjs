// Answers each request, a line of JSON on stdin, with a line of JSON on stdout.
import { createInterface } from "node:readline";
import { Board } from "./board.mjs";
import { Probe } from "./probe.mjs";

const FIRST_BOOT_LIMIT_MS = 6000;

let wiring, rom, flash, probe, addresses, board;

const requests = {
  // A fresh drive costs the firmware a write of boot_out.txt, which a first boot gets over with.
  build(boardWiring, romWords, image, levels) {
    [wiring, rom] = [boardWiring, Uint32Array.from(romWords)];
    flash = Buffer.from(image, "base64");
    probe = new Probe(rom, flash);
    board = new Board(wiring, rom, flash, 0);
    board.setInputs(levels, 1.3);
    addresses = null;
    for (let now = 1000; !addresses; now += 20) {
      if (now > FIRST_BOOT_LIMIT_MS) throw new Error("the firmware did not start code.py");
      board.runUntil(now);
      addresses = probe.findAddresses(board.chip);
    }
  },

  powerOn(noise, kept) {
    flash.set(board.chip.flash.subarray(0, flash.length));
    for (const [address, data] of kept) flash.set(Buffer.from(data, "base64"), address);
    board = new Board(wiring, rom, flash, noise);
    board.listen(addresses);
  },

  run(milliseconds, levels, volts) {
    board.setInputs(levels, volts);
    const events = board.runUntil(milliseconds);
    return {
      events,
      running: board.pystack.now > 0,
      pystack: board.pystack.peak,
      pixels: board.pixels.shown,
      sleeps: board.sleeps,
      erases: board.flash.erases,
      sounding: wiring.speaker !== null && board.output(wiring.speaker) > 0,
    };
  },

  snapshot: () => probe.snapshot(board.chip),
  weigh: () => probe.weigh(board.chip),
};

process.stdout.on("error", () => process.exit()); // whoever asked has gone

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parameters] = JSON.parse(line);
  let reply;
  try {
    reply = { result: requests[name](...parameters) ?? null };
  } catch (error) {
    reply = { error: error.message };
  }
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
