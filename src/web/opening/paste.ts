import { MAX_LISTING_LENGTH } from '../../core/limits.js';
import type { MachineName } from '../../core/machine.js';
import { cleanText } from '../../core/text.js';
import { formats, likelierMachine } from '../running/catalogue.js';
import type { Session } from '../session.js';
import { notify } from '../ui/notices.js';
import { plural } from '../ui/words.js';
import { linesOf } from '../work/lines.js';
import { openSource } from './files.js';

const NUMBERED_LINE = /^\s*\d+\s*[a-z?]/im;
const CLOSING_COMMANDS = /(?:^[ \t]*(?:run|list)[ \t\d,-]*(?:\n\s*|$))+(?![^])/im;
/** Below this likelihood, something like `3 apples` is an answer to INPUT. */
const READS_AS_BASIC = 0.5;
const NAME = 'Pasted listing';

function typeIn({ bench, runner, sync }: Session, text: string): void {
  sync.flush();
  // In petcat notation a capital is a shifted letter, which text that is all in capitals does not mean.
  bench.machine.type(bench.machine.name === 'c64' && !/[a-z]/.test(text) ? text.toLowerCase() : text);
  runner.hurry();
}

/** Adds lines to the visitor's own program, as typing would, but with no limit on their length. */
function addLines({ desk, sync }: Session, machine: MachineName, text: string): void {
  const program = formats.get(machine).readListing(text);
  const lines = linesOf(program);
  const replaced = desk.program.listing.lines.filter(({ number }) => lines.has(number)).length;
  if (replaced) desk.branch();
  sync.merge(lines);
  sync.flush();
  const kept = replaced ? ` They replace ${plural(replaced, 'line')}; the earlier draft is kept in the Gallery.` : '';
  const [warning] = program.diagnostics.filter(({ severity }) => severity !== 'note');
  const doubt = warning ? ` In row ${warning.line ?? 1} of the text: ${warning.message}.` : '';
  notify({ topic: 'paste', text: `${plural(lines.size, 'line')} added.${kept}${doubt}`, problem: !!warning });
}

async function pasteAtPrompt(session: Session, text: string): Promise<void> {
  const { desk, sync } = session;
  const commands = CLOSING_COMMANDS.exec(text.slice(-200))?.[0] ?? '';
  const listing = text.slice(0, text.length - commands.length);
  const { machine } = await likelierMachine(listing, desk.work.machine);
  sync.look();
  sync.flush();
  const joins = machine === desk.work.machine && desk.isOwn && desk.work.text.trim() && sync.standing === 'same';
  if (joins && listing.length <= MAX_LISTING_LENGTH) {
    addLines(session, machine, listing);
  } else {
    if (!(await openSource(session, { name: NAME, content: listing, machine }, false))) return;
    const loaded = `${plural(desk.program.listing.lines.length, 'line')} loaded.`;
    if (!commands) notify({ topic: 'paste', text: `${loaded} Type RUN, or LIST.` });
  }
  if (commands) typeIn(session, `${commands.trim()}\n`);
}

/**
 * At the prompt, a listing goes into memory whole and other text is typed. While a program runs, a listing is opened
 * as a file is, and other text answers the next INPUT.
 */
export async function paste(session: Session, pasted: string): Promise<void> {
  const text = cleanText(pasted);
  const atPrompt = session.bench.machine.state === 'ready';
  const sample = text.slice(0, 20_000).replace(/\n\s+/g, '\n');
  // One unfinished line is left for the visitor to finish.
  const isListing = NUMBERED_LINE.test(sample) && (!atPrompt || text.includes('\n'));
  const guess = isListing && !atPrompt ? await likelierMachine(text, session.desk.work.machine) : undefined;
  if (isListing && atPrompt) await pasteAtPrompt(session, text);
  else if (guess && guess.likelihood >= READS_AS_BASIC) await openSource(session, { name: NAME, content: text });
  else typeIn(session, text);
  session.wantsKeyboard.emit();
}
