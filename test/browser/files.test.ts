import { decode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openFile, writeFile } from '../../src/formats.js';
import { coloursOf } from './colours.js';
import { describePage, soon } from './visitor.js';

describePage('opening and saving', ({ visit }) => {
  test('a dropped listing runs on its own machine, and the page says how it was read', async () => {
    const you = await visit('?machine=c64');
    const text = '10 LET a$="dropped"\r\n20 PRINT AT 1,1;a$\r\n20 PRINT AT 2,2; INK 2;a$;"!"\r\n';
    await you.drops({ 'drop.bas': Buffer.from(`\ufeff${text}`, 'utf16le') });
    await you.sees('  dropped!');
    const notes = await you.page.getByRole('complementary').innerText();
    expect(notes).toMatch(
      /Timex Sinclair 2068[^]*2 lines, in the notation “\w+”; UTF-16LE[^]*1 warning[^]*Row \d, column 1/i,
    );
  });

  test('Open offers a choice among the programs in a zip', async () => {
    const you = await visit('?machine=ts2068');
    const zip = zipSync({
      'one.bas': strToU8('10 BORDER 1: PRINT "one"'),
      'two.bas': strToU8('10 poke53280,0:print"two"'),
    });
    const [chooser] = await Promise.all([you.page.waitForEvent('filechooser'), you.click('Open')]);
    await chooser.setFiles({ name: 'both.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
    await you.page.getByRole('button', { name: /two.*Commodore 64/ }).click();
    await you.sees('TWO');
  });

  test('a tape goes on to load its later blocks, at every Run', async () => {
    const tap = (text: string) => writeFile(openFile(text, { machine: 'ts2068' }).programs[0], 'tap');
    const you = await visit('?machine=ts2068');
    await you.click('Warp');
    await you.drops({ 'two.tap': Buffer.concat([tap('10 LOAD ""'), tap('#autostart 10\n10 PRINT "second part"')]) });
    await you.page.locator('dialog .choice').first().click();
    await you.sees('second part');
    await you.click('Reset');
    await you.sees('Timex');
    await you.click('Run');
    await you.sees('second part');
  });

  test('an unusable file names its cause, and what was open stays', async () => {
    const you = await visit('?program=elimination');
    await you.drops({ 'empty.bas': '' });
    await you.isTold('empty.bas cannot be opened: the file is empty');
    await you.drops({ 'letter.txt': 'Dear reader,\nthere is no BASIC here.' });
    await you.isTold(/letter.txt cannot be opened: .*no numbered lines/);
    await you.sees('ELIMINATE');
  });

  test.each([
    ['c64', '10 print "{red}{CBM-A}saved "+"again"', ['prg', 'd64', 't64']],
    ['ts2068', '10 PRINT INK 2;"\\::saved "+"again"', ['tap']],
  ])('every form that the %s saves opens again', async (machine, listing, binaries) => {
    const you = await visit(`?machine=${machine}`);
    await you.writes(listing);
    const forms = ['as in the editor', ' notation', 'Unicode', ...binaries.map((ending) => `.${ending}`)];
    for (const form of forms) {
      await you.click('Save');
      const { name, bytes } = await you.downloads(form);
      await you.click('Reset');
      await soon(you.screen).not.toMatch(/saved/i);
      await you.drops({ [name]: bytes });
      await you.sees(/saved again/i);
    }
  });

  test('a screenshot is a PNG of the picture', async () => {
    const you = await visit('?machine=c64');
    await you.click('Save');
    const { name, bytes } = await you.downloads('Screenshot');
    const { width, height, data } = decode(bytes);
    expect([name, width, height]).toEqual(['untitled.png', 768, 544]);
    expect(data[2]).toBeGreaterThan(data[0] + 50);
  });

  test.each(['c64', 'ts2068'])('a long listing pasted at the %s prompt loses nothing', async (machine) => {
    const lines = Array.from(
      { length: 400 },
      (_, n) => `${n + 2} LET T=T+${n + 1}: REM ${'LONG '.repeat(n % 100 ? 1 : 30)}`,
    );
    const you = await visit(`?machine=${machine}`);
    await you.click('Warp');
    await you.pastes(`1 LET T=0\r\n${lines.join('\r\n')}\r\n500 PRINT "SUM=";T\r\nRUN\r\n`);
    await you.sees(/SUM= ?80200/);
    await you.pastes('600 PRINT "MORE"\n');
    await you.isTold('1 line added');
    await you.pastes('RUN 600\n');
    await you.sees('MORE');
  });

  test('a listing pasted over a game opens and runs', async () => {
    const you = await visit('?program=elimination');
    await you.sees('PRESS A KEY');
    await you.pastes('10 poke53281,0:fori=1to3:printi;:next');
    await you.sees(' 1  2  3');
  });

  test('a character ROM that is dropped gives the letters, and is kept', async () => {
    const you = await visit('?machine=ts2068');
    const inks = async () => (await coloursOf(you)).all;
    await you.page.keyboard.type('print ink 2;"x"\n');
    await soon(inks).toContain('red');
    await you.drops({ 'blank.rom': new Uint8Array(768) });
    await you.isTold('now uses your character ROM');
    await you.page.reload();
    await you.types('print ink 2;"x"; paper 1;" "\n');
    await soon(inks).toEqual(['blue', 'white']);
  });

  test('what is printed can be read and downloaded', async () => {
    const you = await visit('?machine=c64');
    await you.opensWorkbench('Printer');
    await you.types('open 4,4:print#4,"on paper";6*7:close 4\n');
    await soon(you.panel).toContain('ON PAPER 42');
    expect((await you.downloads('Download the printout')).bytes.toString()).toContain('ON PAPER 42');
  });
});
