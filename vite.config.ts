import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** The built page carries its own policy, for hosts that send none. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: "default-src 'self'; base-uri 'none'" },
    },
  ],
};

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [contentSecurityPolicy],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'third-party-licences.md' },
  },
  test: { root: import.meta.dirname, include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
