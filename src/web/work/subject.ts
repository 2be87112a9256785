import type { Program } from '../../core/program.js';
import type { Port } from '../input/joystick.js';
import type { Speed } from '../running/runner.js';
import type { Provenance } from './desk.js';
import type { Work } from './work.js';

/** Work and the options that go with it, as a link holds them. */
export interface Shared {
  work: Work;
  clock?: number;
  speed?: Speed;
  joystick?: Port;
  keywordKeys?: boolean;
}

/** Something to open on the page. */
export interface Subject extends Shared {
  /** Otherwise it waits at the prompt. */
  run?: boolean;
  /** The draft that it is. */
  draft?: string;
  /** The address that brings it back, where it has one besides the current. */
  query?: Record<string, string>;
  /** Makes it a draft at once, as no address would bring it back. */
  keep?: boolean;
  provenance?: Provenance;
  /** The program as its file had it, with its disk or tape. It is what runs until the text is edited. */
  program?: Program;
}
