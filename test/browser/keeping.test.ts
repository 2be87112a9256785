import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { describePage, soon } from './visitor.js';

const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();

describePage('sharing and keeping', ({ visit }) => {
  test('Share copies a link that runs the program, with its options, in a fresh browser', async () => {
    const you = await visit('?machine=c64&clock=1234', { permissions: ['clipboard-read', 'clipboard-write'] });
    await you.writes('10 print "{red}shared";ti');
    await you.page.getByLabel('Joystick').selectOption('Port 2');
    await you.click('10×');
    await you.click('Share');
    await you.isTold('Link copied');
    const link = await you.page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(you.page.url());
    expect(link).toMatch(/\/#v1=[\w-]+$/);

    const friend = await visit(link);
    await friend.sees('SHARED 1234');
    expect(await friend.page.getByLabel('Joystick').inputValue()).toBe('2');
    expect(await friend.button('10×').getAttribute('aria-pressed')).toBe('true');
  });

  test('a link of version 1 opens', async () => {
    const you = await visit(`#${sample('link-v1.txt')}`);
    await you.sees('A link of version 1, at 77');
  });

  test('a damaged, oversized or newer link says so, and the draft stays', async () => {
    const you = await visit('?machine=c64');
    await you.writes('10 print "mine"');
    const good = sample('link-v1.txt');
    const packed = deflateSync(new Uint8Array(5_000_000).fill(32));
    const check = Buffer.alloc(4);
    check.writeUInt32BE(packed.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0);
    const links = [
      [good.slice(0, -9), 'damaged'],
      [`v1=${'A'.repeat(70_000)}`, 'too long'],
      [good.replace(/^(.{40})(.)(.)/, '$1$3$2'), 'damaged'],
      [`v1=${Buffer.concat([check, packed]).toString('base64url')}`, 'too big'],
      [good.replace('v1', 'v2'), 'another version'],
      ['%%%', 'damaged'],
    ];
    for (const [link, cause] of links) {
      await you.page.evaluate((link) => (location.hash = link), link);
      await you.isTold(cause);
    }
    expect(await you.listing()).toBe('10 print "mine"');
    const second = await visit(`#${links[0][0]}`, { beside: you });
    await second.isTold('damaged');
    await soon(second.listing).toBe('10 print "mine"');
  });

  test('a draft survives a reload, and the opening of a game, a file and a link', async () => {
    const you = await visit('?program=mathsticks');
    await you.opensWorkbench();
    await you.editor.click();
    await you.page.keyboard.press('ControlOrMeta+End');
    await you.page.keyboard.type('10rem my own line');
    await you.page.reload();
    await soon(you.listing).toMatch(/^0rEs[^]*my own line$/);

    await you.click('Mathsticks 10');
    await soon(you.listing).not.toContain('my own line');
    await you.drops({ 'other.bas': '10 poke 53280,0' });
    await soon(you.listing).toBe('10 poke 53280,0');
    await you.page.evaluate((link) => (location.hash = link), sample('link-v1.txt'));
    await you.sees('A link of version 1');
    await you.click('Gallery');
    await you.page
      .locator('.drafts')
      .getByRole('button', { name: /^Mathsticks 10/ })
      .click();
    await soon(you.listing).toContain('my own line');
  });

  test('two tabs that change one draft keep both versions', async () => {
    const first = await visit('?machine=ts2068');
    await first.writes('10 PRINT "start"');
    const second = await visit('', { beside: first });
    await soon(second.listing).toBe('10 PRINT "start"');
    await second.writes('10 PRINT "second tab"');
    await first.page.bringToFront();
    await soon(() => first.page.evaluate(() => JSON.stringify(localStorage))).toContain('second tab');
    await first.writes('10 PRINT "first tab"');
    await first.isTold('Both versions are kept');
    await first.click('Gallery');
    await soon(() => first.page.locator('.drafts code').allTextContents()).toEqual([
      '10 PRINT "first tab"',
      '10 PRINT "second tab"',
    ]);
  });

  test('a draft and settings of version 1 open', async () => {
    const you = await visit('?machine=c64');
    await you.page.evaluate((stored) => void Object.assign(localStorage, JSON.parse(stored)), sample('drafts-v1.json'));
    await you.page.goto(new URL('.', you.page.url()).href);
    await soon(you.listing).toContain('a draft of version 1');
    expect(await you.button('Mute').getAttribute('aria-pressed')).toBe('true');
  });

  test('the disk and the tape outlast a reload, and can be downloaded', async () => {
    const you = await visit('?machine=c64');
    await you.click('Warp');
    await you.opensWorkbench('Disk and tape');
    await you.types('10 print "from the "+"disk"\nsave "kept",8\n');
    await soon(you.panel).toContain('My disk, last written');
    await you.click('TS2068 prompt');
    await you.sees('Timex');
    await you.page.keyboard.type('10 print "from the "+"tape"\nsave "kept"\n');
    await you.sees('Start tape');
    await you.page.keyboard.press('Enter');
    await soon(you.panel).toContain('My tape, last written');
    await you.sees('0 OK');

    const later = await visit('?machine=c64', { beside: you });
    await later.click('Warp');
    await later.page.keyboard.type('load "kept",8\nrun\n');
    await later.sees('FROM THE DISK');
    await later.opensWorkbench('Disk and tape');
    expect(await later.downloads('Download the disk')).toMatchObject({
      name: 'my-disk.d64',
      bytes: { length: 174_848 },
    });
    await later.click('TS2068 prompt');
    await later.sees('Timex');
    await later.page.keyboard.type('load ""\n');
    await later.sees('0 OK');
    await later.page.keyboard.type('run\n');
    await later.sees('from the tape');
    expect((await later.downloads('Download the tape')).bytes.toString('latin1')).toContain('kept      ');
  });

  test('a tape of version 1 opens', async () => {
    const you = await visit('?machine=ts2068');
    await you.page.evaluate(async (stored) => {
      const { key, value } = JSON.parse(stored);
      const done = (request: IDBRequest) =>
        new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('typein'));
      const image = Uint8Array.from(atob(value.image), (byte) => byte.charCodeAt(0));
      await done(
        database
          .transaction('media', 'readwrite')
          .objectStore('media')
          .put({ ...value, image }, key),
      );
    }, sample('media-v1.json'));
    const later = await visit('?machine=ts2068', { beside: you });
    await later.click('Warp');
    await later.page.keyboard.type('load ""\n');
    await later.sees('A tape of version 1');
  });

  test('storage that is full says so, for a draft and for the disk', async () => {
    const before = () => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException('No room', 'QuotaExceededError');
      };
    };
    const you = await visit('?machine=c64', { before });
    await you.click('Warp');
    await you.page.keyboard.type('10 rem precious\nsave "x",8\n');
    await you.isTold("Your work is not being kept: this browser's storage is full");
    await you.isTold("The disk is not kept: this browser's storage is full");
    const asked = you.page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await you.click('Elimination');
    expect(await asked).toContain('could not be saved');
    await you.opensWorkbench();
    expect(await you.listing()).toBe('10 rem precious');
  });

  test('with storage blocked the page still works, and says that nothing is kept', async () => {
    const before = () => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
    };
    const you = await visit('?machine=c64', { before });
    await you.page.keyboard.type('10 print 6*7\nrun\n');
    await you.sees(' 42');
    await you.isTold('storage is blocked');
  });
});
