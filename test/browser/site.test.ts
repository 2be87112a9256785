import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { describePage, type Site, soon } from './visitor.js';

const MOST_SCRIPT = 250_000;

function firstScreens({ visit }: Site) {
  test.each(['', '?program=elimination'])(
    'the first screen of "%s" needs at most 250 kB of gzipped script',
    async (address) => {
      const you = await visit(address);
      await you.sees(/\S/);
      const scripts = await you.page.evaluate(() =>
        performance.getEntriesByType('resource').flatMap(({ name }) => (name.endsWith('.js') ? [name] : [])),
      );
      const bodies = await Promise.all([...new Set(scripts)].map(async (url) => (await fetch(url)).text()));
      const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect(size).toBeGreaterThan(MOST_SCRIPT / 2);
      expect(size).toBeLessThanOrEqual(MOST_SCRIPT);
      expect(bodies.join('')).not.toContain('cm-editor');
    },
  );
}

describePage('the site with WebGL', firstScreens, { webgl: true });

describePage('the site', (site) => {
  const { visit } = site;
  firstScreens(site);

  test('the gallery has a picture, a summary and credits for every program', async () => {
    const you = await visit('?machine=c64');
    await you.click('Gallery');
    const cards = you.page.locator('.card');
    await cards.first().waitFor();
    const programs = Object.keys(import.meta.glob('../../programs/*.bas'));
    await soon(() => cards.locator('canvas').count()).toBe(programs.length);
    const coloursInEach = await cards
      .locator('canvas')
      .evaluateAll((canvases: HTMLCanvasElement[]) =>
        canvases.map(
          (canvas) =>
            new Set(
              new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
            ).size,
        ),
      );
    expect(Math.min(...coloursInEach)).toBeGreaterThan(1);
    expect(await cards.nth(1).innerText()).toMatch(/Elimination[^]*Shut the box[^]*Michael B. Williams/);
    await cards.nth(1).getByRole('button').click();
    await you.sees('ELIMINATE');
    expect(you.page.url()).toContain('?program=elimination');
  });

  test('a file beside the page runs with its notes, and one on another site is refused', async () => {
    site.extras.set('shelf/hello.bas', '10 print "hellp"\n');
    const erratum = {
      line: 10,
      published: 'hellp',
      intended: 'hello',
      effect: 'It misspells.',
      evidence: 'P is by O.',
    };
    site.extras.set(
      'shelf/hello.json',
      JSON.stringify({ version: 1, machine: 'c64', title: 'Greeting', errata: [erratum] }),
    );
    const you = await visit('?file=shelf/hello.bas&notes=shelf/hello.json');
    await you.sees('HELLP');
    await you.page.getByRole('switch', { name: 'As intended' }).check();
    await you.sees('HELLO');

    // The same server by another name is another origin.
    await you.page.goto(`${site.url}?file=${site.url.replace('127.0.0.1', 'localhost')}shelf/hello.bas`);
    await you.isTold('only files on this site');
  });

  test('an address that names nothing says so, and the page still opens on a game', async () => {
    const you = await visit('?program=<b>nothing</b>');
    await you.isTold('“<b>nothing</b>” cannot be opened: the gallery has no such program');
    await you.page.getByRole('heading', { name: 'Mathsticks 10' }).waitFor();
  });

  test('embed shows the screen alone, inside a frame', async () => {
    site.extras.set(
      'archive.html',
      '<!doctype html><link rel="icon" href="x"><iframe src="./?program=elimination&embed" width="640" height="480"></iframe>',
    );
    const { page } = await visit('?machine=c64&embed');
    await page.goto(`${site.url}archive.html`);
    const frame = page.frameLocator('iframe');
    await soon(() => frame.getByLabel('Screen text').textContent()).toContain('PRESS A KEY');
    expect(await frame.getByRole('button').count()).toBe(0);
    await frame.locator('.picture').click();
    await page.keyboard.press('Space');
    await soon(() => frame.getByLabel('Screen text').textContent()).toContain('ROLL');
  });

  test('the screen goes full screen and back', async () => {
    const you = await visit('?machine=c64');
    const fullScreen = () => you.page.evaluate(() => document.fullscreenElement?.ariaLabel);
    await you.click('Full screen');
    await soon(fullScreen).toBe('Machine');
    await you.click('Full screen');
    await soon(fullScreen).toBeUndefined();
  });
});
