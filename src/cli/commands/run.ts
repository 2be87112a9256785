import type { Command } from 'commander';
import { InputError } from '../../core/diagnostic.js';
import type { Machine } from '../../core/machine.js';
import { type Answer, Autoplay, type Ending } from '../../fidelity/autoplay.js';
import { startProgram } from '../../fidelity/start.js';
import { DEFAULT_SECONDS, describeEnding, failed } from '../ending.js';
import { about, checkWritable, isSameFile, writeFile } from '../files.js';
import { connectMedia, type MediaOptions, withMediaOptions } from '../media.js';
import { clockOption, examples, seconds, withAnswers, withSourceOptions } from '../options.js';
import { EXIT, plural, printJson, printScreen, say } from '../output.js';
import { openSource, type SourceOptions } from '../source.js';
import { isTerminal, pipedLines } from '../streams.js';
import { switchOn } from '../switch-on.js';
import { WavRecorder } from '../wav.js';

interface RunOptions extends SourceOptions, MediaOptions {
  clock?: number;
  seconds?: number;
  screenshot?: string;
  wav?: string;
  json?: boolean;
  fast?: boolean;
  keywordKeys?: boolean;
}

/** Sound takes five megabytes a minute. */
const DEFAULT_WAV_SECONDS = 60;
const LONGEST_WAV_SECONDS = 3600;
const STEP_SECONDS = 1;

type Play = (seconds: number) => Ending;

function playFast(machine: Machine, play: Play, limit: number): Ending {
  let ending: Ending = 'time';
  while (ending === 'time' && machine.seconds < limit) ending = play(Math.min(STEP_SECONDS, limit - machine.seconds));
  return ending;
}

/** Undefined if the user quits. Where the prepared answers end, the user takes over. */
async function playOnTerminal(machine: Machine, play: Play, limit: number): Promise<Ending | undefined> {
  const { playLive } = await import('../terminal/live.js');
  let ending: Ending | undefined;
  await playLive(machine, (step) => {
    const until = Math.min(limit, machine.seconds + step);
    const result = play(until - machine.seconds);
    if (result === 'ended' || (result === 'input' && !isTerminal('stdin'))) ending = result;
    else if (machine.seconds < until) machine.run(until - machine.seconds);
    if (machine.seconds >= limit) ending ??= 'time';
    return !ending;
  });
  return ending;
}

function checkOutputs(path: string, options: RunOptions): void {
  for (const output of [options.screenshot, options.wav, options.printer]) {
    if (output === undefined) continue;
    if (isSameFile(path, output)) throw new InputError(`${output}: this would write over the program`);
    checkWritable(output);
  }
  if (options.wav && (options.seconds ?? 0) > LONGEST_WAV_SECONDS) {
    throw new InputError(`--wav records at most ${LONGEST_WAV_SECONDS} seconds`);
  }
}

async function run(path: string, options: RunOptions, answers: readonly Answer[]): Promise<void> {
  checkOutputs(path, options);
  const { program, detected } = openSource(path, options);
  const machine = await switchOn(program.machine, options, answers);
  machine.keywordKeys = options.keywordKeys ?? false;
  about(path, () => startProgram(machine, program));
  const storeMedia = connectMedia(machine, options);
  const live = isTerminal('stdout') && !options.json && !options.fast;
  const player = new Autoplay(machine, answers, { moreInput: pipedLines(), attended: live && isTerminal('stdin') });
  const recorder = options.wav ? new WavRecorder(machine) : undefined;
  const play: Play = (step) => {
    const ending = player.play(step);
    recorder?.collect();
    return ending;
  };

  const ending = live
    ? await playOnTerminal(machine, play, options.seconds ?? (recorder ? LONGEST_WAV_SECONDS : Infinity))
    : playFast(machine, play, options.seconds ?? (recorder ? DEFAULT_WAV_SECONDS : DEFAULT_SECONDS));

  const screen = machine.screenText();
  if (options.json) {
    const { state, outcome = null, peripherals } = machine;
    const result = { machine: machine.name, state, ending, outcome, seconds: machine.seconds, screen };
    printJson({ ...result, printout: peripherals.printout(), detected, diagnostics: program.diagnostics });
  } else printScreen(screen);
  if (ending && (ending !== 'ended' || failed(machine))) say(describeEnding(ending, machine, player));
  if (player.unused.length) say(`${plural(player.unused.length, 'answer')} left unused`);
  process.exitCode = failed(machine) ? EXIT.fault : EXIT.success;

  storeMedia();
  if (options.wav && recorder) writeFile(options.wav, recorder.file());
  if (options.screenshot) writeFile(options.screenshot, (await import('../screenshot.js')).screenshot(machine.frame()));
}

export function addRun(typein: Command): void {
  const command = typein
    .command('run')
    .summary('run a listing or a program file')
    .description('Runs a program: live on a terminal, and otherwise at full speed, printing the final screen.')
    .argument('<file>', 'a listing, .prg, .d64, .t64, .tap, .tzx or .zip');
  const answers = withAnswers(command);
  command
    .addOption(clockOption())
    .option(
      '--seconds <n>',
      `stop after this much emulated time (at full speed, ${DEFAULT_SECONDS} by default)`,
      seconds,
    )
    .option('--fast', 'run at full speed even on a terminal')
    .option('--keyword-keys', "TS2068: type with the original's keyword keys")
    .option('--screenshot <file>', 'save the final screen as a PNG')
    .option('--wav <file>', `record the sound (--seconds is then ${DEFAULT_WAV_SECONDS} by default)`)
    .option('--json', 'print the result as JSON');
  withSourceOptions(withMediaOptions(command))
    .addHelpText(
      'after',
      examples('typein run game.bas', 'typein run game.bas --clock 5 --key space --input 7 --screenshot game.png'),
    )
    .action((path: string, options: RunOptions) => run(path, options, answers));
}
