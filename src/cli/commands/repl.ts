import { Argument, type Command } from 'commander';
import type { Machine, MachineName } from '../../core/machine.js';
import { Autoplay, asMeant } from '../../fidelity/autoplay.js';
import { DEFAULT_SECONDS, describeEnding, failed } from '../ending.js';
import { connectMedia, type MediaOptions, withMediaOptions } from '../media.js';
import { clockOption, examples, MACHINE_NAMES, seconds } from '../options.js';
import { EXIT, printScreen, say } from '../output.js';
import { isTerminal, pipedLines } from '../streams.js';
import { switchOn } from '../switch-on.js';

interface ReplOptions extends MediaOptions {
  clock?: number;
  seconds?: number;
  keywordKeys?: boolean;
}

async function typeLive(machine: Machine): Promise<void> {
  const { playLive } = await import('../terminal/live.js');
  await playLive(machine, (step) => {
    machine.run(step);
    return true;
  });
}

function typePiped(machine: Machine, limit: number): void {
  const nextLine = pipedLines();
  const player = new Autoplay(machine, [], { moreInput: nextLine });
  for (let line; (line = nextLine()) !== undefined;) {
    machine.type(`${asMeant(machine, line)}\n`);
    const ending = player.play(limit);
    if (failed(machine)) process.exitCode = EXIT.fault;
    if (ending !== 'ended' || failed(machine)) say(describeEnding(ending, machine, player));
    if (machine.state !== 'ready') break;
  }
}

async function repl(name: MachineName, options: ReplOptions): Promise<void> {
  const machine = await switchOn(name, options);
  machine.keywordKeys = options.keywordKeys ?? false;
  const storeMedia = connectMedia(machine, options);
  if (isTerminal('stdin') && isTerminal('stdout')) await typeLive(machine);
  else typePiped(machine, options.seconds ?? DEFAULT_SECONDS);
  printScreen(machine.screenText());
  storeMedia();
}

export function addRepl(typein: Command): void {
  const command = typein
    .command('repl')
    .summary("type BASIC at a machine's prompt")
    .description('The prompt, in the terminal. Piped lines are typed at full speed, and the final screen is printed.')
    .addArgument(new Argument('<machine>').choices(MACHINE_NAMES))
    .addOption(clockOption())
    .option('--seconds <n>', `emulated time that a piped line may take (default: ${DEFAULT_SECONDS})`, seconds)
    .option('--keyword-keys', "TS2068: type with the original's keyword keys");
  withMediaOptions(command)
    .addHelpText('after', examples('typein repl c64 --disk work.d64', "echo 'PRINT 1/3' | typein repl ts2068"))
    .action(repl);
}
