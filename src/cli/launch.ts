#!/usr/bin/env node
// Compiling the command takes longer than running a short program, so the build keeps V8's compiled form beside it.
// Another version of Node rejects that, and compiles as usual. Node 20 can do this for scripts only, not for modules.
import { createRequire } from 'node:module';

// Importing these as modules would also load all that they leave until it is needed.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = require('node:fs') as typeof import('node:fs');
const { Script } = require('node:vm') as typeof import('node:vm');

const filename = require.resolve('./command.cjs');
const cache = `${filename}.cache`;
const script = new Script(`(function (exports, require, __filename) {${readFileSync(filename, 'latin1')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

// The build asks for this after a run, when the functions that a run needs have been compiled.
if (process.env.TYPEIN_WRITE_CODE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));

script.runInThisContext()({}, require, filename);
