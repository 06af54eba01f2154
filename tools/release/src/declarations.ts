// `pnpm types` writes the declarations of every built library, for ESM and CJS. One compiler run
// serves all packages, where a run for each would check the same dependencies over and over.
import { existsSync, rmSync } from 'node:fs';
import { basename, isAbsolute, join, relative } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { entriesOf, libraries, type Package, ROOT } from './workspace.js';

const EMITTED = join(ROOT, 'node_modules/.cache/declarations');

// A build empties its `dist`, so declarations that are there are as new as the code beside them.
const stale = libraries().filter((it) => entriesOf(it).some(({ types }) => !existsSync(types)));
if (stale.length > 0) emit(stale.flatMap(entriesOf).map(({ source }) => source));
for (const library of stale) await bundle(library);

function emit(sources: string[]): void {
  rmSync(EMITTED, { recursive: true, force: true });
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const { diagnostics } = ts
    .createProgram(sources, {
      ...options,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      // `pnpm typecheck` does the checking.
      noCheck: true,
      rootDir: ROOT,
      outDir: EMITTED,
    })
    .emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}

/** Keeps only what the entries reach, so that users need no types of our private dependencies. */
async function bundle(library: Package): Promise<void> {
  const input = entriesOf(library).map(({ source, types }) => [
    basename(types, '.d.ts'),
    join(EMITTED, relative(ROOT, source)).replace(/\.ts$/, '.d.ts'),
  ]);
  const build = await rollup({
    input: Object.fromEntries(input),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    plugins: [dts({ respectExternal: true })],
    onwarn: () => undefined,
  });
  for (const extension of ['ts', 'cts']) {
    await build.write({
      dir: join(library.folder, 'dist'),
      entryFileNames: `[name].d.${extension}`,
      chunkFileNames: `shared-[hash].d.${extension}`,
    });
  }
}
