import { expect, test } from 'vitest';
import { coloursOf } from './colours.js';
import { describePage, type Site, soon, type Visitor } from './visitor.js';

const usesWebGl = ({ page }: Visitor) =>
  page.locator('.picture canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') === null);

/** Digits from the row that add up to the roll. */
function digitsFor(roll: number) {
  return roll > 9 ? [9, roll - 9] : [roll];
}

function games({ visit }: Site, webgl: boolean) {
  test('Mathsticks is played by keyboard, in green and blue', async () => {
    const you = await visit('?program=mathsticks&clock=5');
    expect(await you.page.evaluate(() => document.activeElement?.ariaLabel)).toBe('Commodore 64 screen');
    await you.click('Warp');
    await you.sees('A?');
    await you.page.keyboard.type('1\n1\n0\n');
    await you.sees('8 + 8 = 16');
    await soon(() => coloursOf(you)).toMatchObject({
      border: 'green',
      paper: 'blue',
      all: ['blue', 'green', 'red', 'red', 'white'],
    });
    expect(await usesWebGl(you)).toBe(webgl);
  });

  test('Elimination is played by keyboard, in blue and red ink on white', async () => {
    const you = await visit('?program=elimination&clock=100');
    await you.sees('PRESS A KEY TO CONTINUE');
    await soon(() => coloursOf(you)).toEqual({
      border: 'white',
      paper: 'white',
      all: ['black', 'blue', 'red', 'white'],
    });
    await you.page.keyboard.press('Space');
    await you.sees(/ROLL \d+/);
    const digits = digitsFor(Number(/ROLL (\d+)/.exec(await you.screen())![1]));
    await you.page.keyboard.type(digits.map((digit) => `${digit}\n`).join(''));
    await you.sees(
      digits.reduce((row, digit) => row.replace(String(digit), ' '), ' 1 2 3 4 5 6 7 8 9').trimEnd() + '\n',
    );
    await soon(async () => (await coloursOf(you)).all).toEqual(['black', 'white']);
    expect(await usesWebGl(you)).toBe(webgl);
  });
}

describePage('the games with WebGL', (site) => games(site, true), { webgl: true });

describePage('playing without WebGL', (site) => {
  const { visit } = site;
  games(site, false);

  test('the page opens on a game, with the other and both prompts a click away', async () => {
    const you = await visit();
    await you.page.getByRole('heading', { name: 'Mathsticks 10' }).waitFor();
    expect(await you.page.getByRole('complementary').innerText()).toMatch(/How to play[^]*Bartosz/);
    await you.click('Elimination');
    await you.sees('ELIMINATE');
    await you.click('C64 prompt');
    await you.sees('38911 BASIC BYTES FREE');
    await you.page.keyboard.type('PRINT 6*7;"and" 1/4\n');
    await you.sees(' 42 AND .25');
    await you.page.keyboard.type('10 end\n');
    await soon(() => you.page.getByRole('complementary').innerText()).toMatch(/your draft[^]*20 GOTO 10/i);
    await you.click('TS2068 prompt');
    await you.sees('Timex');
    await you.page.keyboard.type('print "Quick";1/4\n');
    await you.sees('Quick0.25');
  });

  test('without a held clock, each run is a different game', async () => {
    const you = await visit('?machine=c64');
    await you.drops({ 'luck.bas': '10 x=rnd(-ti):print "luck";rnd(1);"end"' });
    const draws = new Set<string>();
    await soon(async () => {
      await you.click('Run');
      await you.sees(/LUCK.*END/);
      return draws.add(/LUCK.*END/.exec(await you.screen())?.[0] ?? '').size;
    }).toBeGreaterThan(2);
  });

  test.each([
    [
      'c64',
      '10 if peek(197)=64 goto 10\n20 print "down";peek(197)\n30 if peek(197)<64 goto 30\n40 print "up"',
      'DOWN 10',
      'UP',
    ],
    [
      'ts2068',
      '10 IF INKEY$="" THEN GO TO 10\n20 PRINT "down ";INKEY$\n30 IF INKEY$<>"" THEN GO TO 30\n40 PRINT "up"',
      'down a',
      'up',
    ],
  ])('a key stays down on the %s for as long as it is held', async (machine, listing, down, up) => {
    const you = await visit(`?machine=${machine}`);
    await you.drops({ 'held.bas': listing });
    await you.page.getByRole('heading', { name: 'held' }).waitFor();
    await you.page.keyboard.down('a');
    await you.sees(down);
    expect(await you.screen()).not.toContain(up);
    await you.page.keyboard.up('a');
    await you.sees(up);
  });

  test('characters that a dead key composes are typed', async () => {
    const you = await visit('?machine=c64');
    await you.page.keyboard.type('?2');
    await you.page.keyboard.insertText('^');
    await you.page.keyboard.type('5\n');
    await you.sees(' 32');
  });

  test('the keyword keys are a switch', async () => {
    const you = await visit('?machine=ts2068');
    await you.page.getByRole('switch', { name: 'Keyword keys' }).check();
    await you.types('p6*7\n');
    await you.sees(/^42/);
  });

  test('the machine keeps to the wall clock, and never runs ahead of it', async () => {
    const you = await visit('?machine=c64');
    const start = performance.now();
    await you.page.keyboard.type('t=ti:fori=0to1:i=-(ti>t+90):next:?"rang"+"out"\n');
    await you.sees('RANGOUT');
    expect(performance.now() - start).toBeGreaterThan(1500);
  });

  test('at warp an endless program answers Esc, Pause, Stop and Reset', async () => {
    const you = await visit('?machine=c64');
    await you.page.keyboard.type('10 n=n+1:if n=1e5 then print "far"+"on"\n20 goto 10\nrun\n');
    await you.click('Warp');
    await you.sees('FARON');
    await you.page.keyboard.press('Escape');
    await you.sees(/BREAK IN \d0/);
    await you.click('Run');
    await you.click('Pause');
    await you.page.getByText('Paused', { exact: true }).waitFor();
    await you.click('Stop');
    await you.sees(/FREE[^]*RUN[^]*BREAK/);
    await you.click('Reset');
    await you.sees(/BYTES FREE\s+READY.\s*$/);
  });

  test('Stop ends an INPUT, and a program that traps the break key', async () => {
    const you = await visit('?machine=c64');
    await you.page.keyboard.type('10 input "name";n$\nrun\n');
    await you.sees('NAME?');
    await you.click('Stop');
    await you.sees(/^\s*READY./);
    await you.drops({ 'trap.bas': '10 ON ERR GO TO 20: PRINT "trapped"\n20 GO TO 20' });
    await you.sees('trapped');
    await you.click('Stop');
    await you.isTold('ignored the break key');
  });

  test('it says why the original would hang, and which routine typein lacks', async () => {
    const you = await visit('?machine=ts2068');
    await you.page.keyboard.type('10 on err go to 500:print 1/0\nrun\n');
    await you.isTold(/500.*Stop or Reset/);
    await you.click('C64 prompt');
    await you.sees('READY.');
    await you.page.keyboard.type('sys 45000\n');
    await you.isTold('typein has no ROM routine at 45000');
  });

  test('an idle prompt asks for few frames', async () => {
    const before = () => {
      const ask = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, ask(callback));
      // Counts the page's own requests during 120 of the browser's frames.
      const askedDuring = async () => {
        const start = asked;
        for (let frame = 0; frame < 120; frame++) await new Promise(ask);
        return asked - start;
      };
      Object.assign(window, { askedDuring });
    };
    const you = await visit('?machine=c64', { before });
    await soon(() => you.page.evaluate('askedDuring()')).toBeLessThan(90);
  });
});
