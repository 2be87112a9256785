#!/usr/bin/env node
// Compiling the command takes longer than running a short program, so the build keeps V8's compiled form beside each
// part. Another version of Node rejects that, and compiles as usual. Node 20 can do this for scripts, not for modules.
import { createRequire } from 'node:module';

// Importing these as modules would also load all that they leave until it is needed.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = require('node:fs') as typeof import('node:fs');
const { Script } = require('node:vm') as typeof import('node:vm');

/** Slow to load, and seldom used. */
const DEFERRED = ['fflate', 'node:child_process'];

const parts = new Map<string, object>();

function loadPart(name: string): object {
  const filename = `${import.meta.dirname}/command/${name}`;
  const cache = `${filename}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  // The build asks for this after a run, when the functions that a run needs have been compiled.
  if (process.env.TYPEIN_WRITE_CODE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
  const exports = {};
  parts.set(name, exports);
  script.runInThisContext()(exports, load, filename);
  return exports;
}

function load(name: string): unknown {
  if (name.startsWith('./')) return parts.get(name) ?? loadPart(name);
  return DEFERRED.includes(name) ? new Proxy({}, { get: (_, key) => require(name)[key] }) : require(name);
}

load('./main.js');
