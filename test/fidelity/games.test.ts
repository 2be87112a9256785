import { expect, test } from 'vitest';
import { JOYSTICK } from '../../src/index.js';
import { played, shipped } from './programs.js';

/** Starts a game, then steers by its variables until the screen shows `goal`. */
function steer(name, seconds, goal, pilot) {
  const { published, notes } = shipped(name);
  const { machine } = played(published, { clock: notes.picture.clock, seconds: 1 });
  const value = (variable) => Number(machine.debugger.variable(variable)?.value);
  const screen = () => machine.screenText().join('\n');
  while (machine.seconds < seconds && !goal.test(screen())) {
    machine.joystick(notes.joystick, pilot(value, machine));
    machine.run(0.04);
  }
  return screen();
}

test('Lander crashes if left alone, and can be landed by joystick', () => {
  const down = /CRASHED|FINE LANDING/;
  expect(steer('lander', 60, down, () => 0)).toContain('CRASHED');
  const screen = steer('lander', 120, down, (value) => {
    const off = 12 + 8 * value('p') + 4 * value('d') - value('x');
    const wanted = Math.max(-2, Math.min(2, off / 10)) - value('u');
    const sideways = wanted > 0.2 ? JOYSTICK.right : wanted < -0.2 ? JOYSTICK.left : 0;
    return sideways | (value('w') > (value('y') > 170 || Math.abs(off) > 40 ? 0.9 : 2) ? JOYSTICK.fire : 0);
  });
  expect(screen).toContain('A FINE LANDING');
});

test('Snake ends at the wall, and eats when steered to a plum', () => {
  expect(steer('snake', 20, /retry/, () => 0)).toMatch(/SCORE 0[^]*retry/);
  const ATTRIBUTES = 22528;
  const PLUM = 67;
  const screen = steer('snake', 30, /retry|SCORE 1/, (value, machine) => {
    const cell = Array.from({ length: 704 }, (_, n) => machine.peek(ATTRIBUTES + n)).indexOf(PLUM);
    const [across, down] = [(cell % 32) - value('x'), (cell >> 5) - value('y')];
    if (value('u')) return across ? 0 : down > 0 ? JOYSTICK.down : JOYSTICK.up;
    return down ? 0 : across > 0 ? JOYSTICK.right : JOYSTICK.left;
  });
  expect(screen).toContain('SCORE 1');
});
