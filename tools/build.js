// Builds dist/: the library with its types, the command, and the page.
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { builtinModules } from 'node:module';
import ts from 'typescript';
import { build } from 'vite';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

function buildLibraryAndCommand() {
  return build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      emptyOutDir: false,
      rolldownOptions: {
        input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
        external: [...Object.keys(dependencies), ...builtinModules],
        // Beside the entries, so that `typein serve` finds the page from its own address.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

/** Emits declarations for the files that the public types refer to, and no others. */
function buildTypes() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram(['src/index.ts'], {
    ...options,
    ...emit,
    types: [],
    rootDir: 'src',
    outDir: 'dist',
  });
  const wanted = new Set([program.getSourceFile('src/index.ts')]);
  for (const source of wanted) {
    program.emit(source, (path, text) => {
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        const { resolvedModule } = ts.resolveModuleName(fileName, source.fileName, options, ts.sys);
        wanted.add(program.getSourceFile(resolvedModule.resolvedFileName));
      }
    });
  }
}

rmSync('dist', { recursive: true, force: true });
await buildLibraryAndCommand();
chmodSync('dist/cli.js', 0o755);
buildTypes();
await build({ logLevel: 'warn' });
