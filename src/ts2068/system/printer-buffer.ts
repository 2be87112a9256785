/** The row of text that is being built for the printer, eight scan lines of 32 bytes. */
import type { Clock } from '../clock.js';
import { type Memory, PRINTER_BUFFER } from '../memory.js';
import { FLAGS2, PR_CC, PRINTER_BUFFER_FLAGS2 } from '../system-variables.js';
import { COST } from './costs.js';
import { COLUMNS, rowAddress, SCAN_LINE_STEP } from './display-file.js';
import { LEFT_COLUMN, type Screen } from './screen.js';

export interface Printer {
  /** Eight scan lines of 32 bytes. The array is reused. */
  printRow(pixels: Uint8Array): void;
}

const BUFFER_BYTES = 8 * COLUMNS;
const COPIED_ROWS = 22;

export function clearPrinterBuffer(memory: Memory, screen: Screen): void {
  memory.ram.fill(0, PRINTER_BUFFER, PRINTER_BUFFER + BUFFER_BYTES);
  memory.ram[PR_CC] = 0;
  memory.ram[FLAGS2] &= ~PRINTER_BUFFER_FLAGS2;
  // The original homes whichever position is current, so COPY moves the screen's to the last of its 24 lines' wraps.
  screen.moveTo(0, LEFT_COLUMN);
}

export function printBuffer(memory: Memory, clock: Clock, screen: Screen, printer: Printer | undefined): void {
  printer?.printRow(memory.ram.subarray(PRINTER_BUFFER, PRINTER_BUFFER + BUFFER_BYTES));
  clearPrinterBuffer(memory, screen);
  clock.cycles += COST.printerRow;
}

export function printScreen(memory: Memory, clock: Clock, screen: Screen, printer: Printer | undefined): void {
  const pixels = new Uint8Array(BUFFER_BYTES);
  for (let row = 0; printer && row < COPIED_ROWS; row++) {
    for (let line = 0; line < 8; line++) {
      const start = rowAddress(row) + line * SCAN_LINE_STEP;
      pixels.set(memory.ram.subarray(start, start + COLUMNS), line * COLUMNS);
    }
    printer.printRow(pixels);
  }
  clearPrinterBuffer(memory, screen);
  clock.cycles += COST.copyScreen;
}
