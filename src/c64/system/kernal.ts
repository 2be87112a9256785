/** From `chrin`: the editor is taking a line from the keyboard. Call again once the machine runs BASIC again. */
export const WAITING = -1;

/** The KERNAL's errors have the numbers of BASIC's messages; BREAK is the stop key during a load or save. */
export const enum IoError {
  None = 0,
  TooManyFiles = 1,
  FileOpen = 2,
  FileNotOpen = 3,
  FileNotFound = 4,
  DeviceNotPresent = 5,
  NotInputFile = 6,
  NotOutputFile = 7,
  MissingFileName = 8,
  IllegalDevice = 9,
  Break = 30,
}

/**
 * The jump table, as BASIC calls it. Each routine goes through its RAM vector, and counts its own cycles from the
 * jump table's entry to its RTS. SETLFS, SETNAM and SETMSG are plain stores to LA, FA, SA, FNLEN, FNADR and MSGFLG.
 */
export declare class Kernal {
  chrout(code: number): void;
  /** The next byte of the current input channel, or WAITING. A line ends with 13. */
  chrin(): number;
  /** The next key, or 0; from any other channel, as `chrin`. */
  getin(): number;
  /** Whether RUN/STOP is down; if so the channels are cleared. Need only be called when `stopIsIdle` is false. Free. */
  stop(): boolean;
  open(): IoError;
  close(file: number): IoError;
  chkin(file: number): IoError;
  chkout(file: number): IoError;
  clrchn(): void;
  clall(): void;
  readst(): number;
  /** Leaves the end address in EAL. */
  load(verify: boolean, address: number): IoError;
  save(from: number, to: number): IoError;
  /** TI. */
  readClock(): number;
  setClock(jiffies: number): void;
  /** For a WAIT that is not yet satisfied: the `clock.cycles` before which the byte cannot change. */
  steadyUntil(address: number): number;
}
