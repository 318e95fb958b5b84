// rp2040js, from the folder that the command line names.
import { createRequire } from "node:module";

export const { BasePeripheral, GPIOPinState, RP2040 } = createRequire(import.meta.url)(
  process.argv[2],
);
export const CortexM0Core = new RP2040().core.constructor; // which the package does not export
