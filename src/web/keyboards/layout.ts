import type { Machine } from '../../core/machine.js';
import type { Child } from '../ui/dom.js';

export interface KeyCap {
  /** In the machine's matrix. */
  name: string;
  /** In ordinary keys. */
  width: number;
  /** A shift stays down for the next key. */
  isShift: boolean;
  /** The main one first, since they are also the key's name for a screen reader. */
  legends: Child[];
}

/** One machine's on-screen keyboard. */
export interface Layout {
  /** `narrow` asks for at most ten keys a row. */
  rows(narrow: boolean): KeyCap[][];
  /** A word for the style sheet, where the machine's state changes which legends apply. */
  mode?(machine: Machine): string;
}
