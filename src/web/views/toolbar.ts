import { type Speed, SPEEDS } from '../running/runner.js';
import type { Session } from '../session.js';
import { settings } from '../storage/settings.js';
import { field, select } from '../ui/controls.js';
import { button, type ButtonOptions, el, setPressed } from '../ui/dom.js';
import { later } from '../ui/later.js';

const SPEED_LABELS: Readonly<Record<Speed, readonly [label: string, title: string]>> = {
  1: ['1×', 'The original pace'],
  2: ['2×', 'Twice the original pace'],
  10: ['10×', 'Ten times the original pace'],
  warp: ['Warp', 'As fast as this computer can go'],
};

type Command = (label: string, action: () => void, options: ButtonOptions) => HTMLButtonElement;

function speedButtons({ runner }: Session, command: Command): HTMLElement {
  const buttons = SPEEDS.map((speed) => {
    const [label, title] = SPEED_LABELS[speed];
    const node = command(label, () => (runner.speed = runner.speed === speed ? '1' : speed), { title });
    runner.changed.on(() => setPressed(node, runner.speed === speed));
    return node;
  });
  return el('div', { class: 'segments', role: 'group', 'aria-label': 'Speed' }, ...buttons);
}

function joystickSwitch({ joystick, wantsKeyboard }: Session): HTMLElement {
  const ports = [
    ['0', 'Off'],
    ['1', 'Port 1'],
    ['2', 'Port 2'],
  ] as const;
  let pointed = false;
  const menu = select(ports, '0', (port) => {
    joystick.port = port === '0' ? undefined : port === '1' ? 1 : 2;
    if (pointed) wantsKeyboard.emit();
  });
  menu.addEventListener('pointerdown', () => (pointed = true));
  menu.addEventListener('keydown', () => (pointed = false));
  menu.title = 'Arrow keys and Space as a joystick';
  joystick.changed.on(() => (menu.value = String(joystick.port ?? 0)));
  return field('Joystick', menu);
}

function muteButton(command: Command): HTMLElement {
  const node = command('Mute', () => settings.set({ muted: !settings.values.muted }), {
    icon: 'sound',
    iconOnly: true,
    class: 'quiet mute',
  });
  const show = (): void => setPressed(node, settings.values.muted);
  settings.changed.on(show);
  show();
  return node;
}

function keyboardButton(session: Session, room: HTMLElement, command: Command): HTMLElement {
  let made = false;
  const make = later(async () => room.append((await import('../keyboards/on-screen.js')).onScreenKeyboard(session)));
  const show = (shown: boolean): void => {
    room.hidden = !shown;
    setPressed(node, shown);
    if (shown && !made) make();
    made ||= shown;
  };
  const node = command('On-screen keyboard', () => show(!!room.hidden), {
    icon: 'keyboard',
    iconOnly: true,
    class: 'quiet',
  });
  // With nothing but a touch screen there is no other way to type.
  show(matchMedia('(hover: none) and (pointer: coarse)').matches);
  return node;
}

async function switchFullScreen(stage: HTMLElement): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await stage.requestFullscreen();
  // Where the browser allows, a tap on Esc stays the break key, and holding it leaves.
  const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };
  await keyboard?.lock(['Escape']).catch(() => undefined);
}

/** The machine's controls. `stage` is what goes full screen, and `keyboardRoom` takes the on-screen keyboard. */
export function toolbar(session: Session, stage: HTMLElement, keyboardRoom: HTMLElement): HTMLElement {
  const { runner, wantsKeyboard } = session;
  /** After a click the keyboard goes back to the machine; someone who tabbed here keeps their place. */
  const command: Command = (label, action, options) =>
    button(
      label,
      ({ detail: clicks }) => {
        action();
        if (clicks) wantsKeyboard.emit();
      },
      options,
    );
  const run = (): void => {
    session.run();
    wantsKeyboard.emit();
  };
  const pause = command('Pause', () => (runner.paused = !runner.paused), { icon: 'pause', iconOnly: true });
  runner.changed.on(() => setPressed(pause, runner.paused));
  const showOptions = later(async () => (await import('./options.js')).showOptions(session));

  return el(
    'div',
    'toolbar',
    el(
      'div',
      'cluster',
      button('Run', run, { icon: 'run', class: 'primary', title: 'Start the listing afresh (Ctrl+Enter)' }),
      command('Stop', () => session.stop(), { icon: 'stop', title: 'Break into the program (Esc)' }),
      command('Reset', () => session.reset(), { icon: 'reset', title: 'Switch the machine off and on' }),
      pause,
    ),
    speedButtons(session, command),
    el(
      'div',
      'cluster end',
      joystickSwitch(session),
      keyboardButton(session, keyboardRoom, command),
      muteButton(command),
      document.fullscreenEnabled &&
        command('Full screen', () => void switchFullScreen(stage), { icon: 'expand', iconOnly: true, class: 'quiet' }),
      button('Options', showOptions, { icon: 'options', iconOnly: true, class: 'quiet' }),
    ),
  );
}
