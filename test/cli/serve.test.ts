import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, folderWith, typein } from './typein.js';

async function serve(...args) {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...args]);
  onTestFinished(() => void server.kill());
  return new URL(String(await once(server.stdout, 'data')).match(/http:\S+/)[0]);
}

/** `fetch` would tidy the path before sending it. */
async function status({ hostname, port }, path, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), 'response');
  return response.resume().statusCode;
}

test('serves the page on 127.0.0.1, and nothing outside it', async () => {
  const address = await serve();
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toContain('typein');
  for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/assets/../../../package.json', '/%', '/assets']) {
    expect(await status(address, path)).toBe(404);
  }
  expect(await status(address, '/', { Host: 'elsewhere.example' })).toBe(403);
  expect(typein(['serve', '--port', address.port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test('serves the file given, and not its neighbours', async () => {
  const path = folderWith({ 'my game.bas': '10 end', 'secret.txt': 'no' });
  const address = await serve(path('my game.bas'));
  expect(await (await fetch(new URL(address.searchParams.get('file'), address))).text()).toBe('10 end');
  expect((await fetch(address.origin)).url).toBe(address.href);
  expect(await status(address, '/file/secret.txt')).toBe(404);
});
