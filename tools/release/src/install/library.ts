import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, type Package, ROOT } from '../workspace.js';
import { installInto, run } from './run.js';

const tool = (name: string): string => join(ROOT, 'node_modules/.bin', name);

/** Installs one library with only what it asks for, and uses each entry from ESM, CJS and tsc. */
export function checkLibrary(
  library: Package,
  tarballs: Record<string, string>,
  project: string,
): void {
  const { [library.name]: tarball, ...siblings } = tarballs;
  // Our other packages come from their tarballs, and only if this one depends on them.
  const overrides = Object.fromEntries(
    Object.entries(siblings).map(([name, path]) => [name, `file:${path}`]),
  );
  installInto(project, [tarball], { overrides });
  const specifiers = entriesOf(library).map(({ specifier }) => specifier);
  assert.equal(
    exportedNames(project, specifiers, 'require'),
    exportedNames(project, specifiers, 'import'),
  );
  checkTypes(project, specifiers);
  run(project, tool('publint'), tarball, '--strict');
  run(project, tool('attw'), tarball, '--profile=node16');
}

function exportedNames(project: string, specifiers: string[], load: 'import' | 'require'): string {
  const file = load === 'import' ? 'use.mjs' : 'use.cjs';
  const keyword = load === 'import' ? 'await import' : 'require';
  const lines = specifiers.map((it) => `console.log(Object.keys(${keyword}('${it}')).sort());`);
  writeFileSync(join(project, file), lines.join('\n'));
  return run(project, process.execPath, file);
}

function checkTypes(project: string, specifiers: string[]): void {
  const source = specifiers.map((it, i) => `export * as entry${i} from '${it}';`).join('\n');
  const files = ['use.mts', 'use.cts'];
  for (const file of files) writeFileSync(join(project, file), source);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'node16',
    target: 'es2022',
    skipDefaultLibCheck: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  run(project, tool('tsc'));
}
