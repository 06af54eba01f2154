import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { entriesOf, libraries, type Package, ROOT } from '../workspace.js';
import { run } from './run.js';

/**
 * Uses each library alone, from ESM, CJS and tsc. One pnpm install serves them all: with nothing
 * hoisted, a package finds only the dependencies that it declares.
 */
export async function checkLibraries(
  tarballs: Record<string, string>,
  workspace: string,
): Promise<void> {
  const projectOf = ({ folder }: Package): string => join(workspace, basename(folder));
  const overrides = Object.fromEntries(
    Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]),
  );
  for (const library of libraries()) writeProject(library, projectOf(library));
  const settings = { packages: ['*'], hoist: false, engineStrict: true, overrides };
  writeJson(join(workspace, 'pnpm-workspace.yaml'), settings);
  await run(workspace, 'pnpm', 'install', '--prefer-offline', '--ignore-scripts');

  for (const library of libraries()) {
    const exportedNames = (file: string): Promise<string> =>
      run(projectOf(library), process.execPath, file);
    assert.equal(await exportedNames('use.cjs'), await exportedNames('use.mjs'));
  }
  await checkTypes(workspace);
}

/** Lints each library's manifest, and how its types resolve. */
export async function checkManifests(tarballs: Record<string, string>): Promise<void> {
  for (const { name } of libraries()) {
    const bytes = new Uint8Array(readFileSync(tarballs[name]));
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
    const errors = messages.filter(({ type }) => type === 'error');
    assert.deepEqual(errors, [], `publint finds fault with ${name}: ${JSON.stringify(errors)}`);
    const analysis = await checkPackage(createPackageFromTarballData(bytes));
    assert(analysis.types, `${name} has no types.`);
    // Node 10's resolution knows no subpaths.
    const problems = analysis.problems.filter(
      (problem) => !('resolutionKind' in problem && problem.resolutionKind === 'node10'),
    );
    assert.deepEqual(problems, [], `The types of ${name} are wrong: ${JSON.stringify(problems)}`);
  }
}

function writeProject(library: Package, project: string): void {
  mkdirSync(project, { recursive: true });
  writeJson(join(project, 'package.json'), { dependencies: { [library.name]: '*' } });
  const uses: Record<string, (specifier: string, index: number) => string> = {
    'use.mjs': (it) => `console.log(Object.keys(await import('${it}')).sort());`,
    'use.cjs': (it) => `console.log(Object.keys(require('${it}')).sort());`,
    'use.mts': (it, index) => `export * as entry${index} from '${it}';`,
    'use.cts': (it, index) => `export * as entry${index} from '${it}';`,
  };
  const specifiers = entriesOf(library).map(({ specifier }) => specifier);
  for (const [file, use] of Object.entries(uses)) {
    writeFileSync(join(project, file), specifiers.map(use).join('\n'));
  }
}

async function checkTypes(workspace: string): Promise<void> {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'node16',
    target: 'es2022',
    skipDefaultLibCheck: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  const include = ['*/use.mts', '*/use.cts'];
  writeJson(join(workspace, 'tsconfig.json'), { compilerOptions, include });
  await run(workspace, join(ROOT, 'node_modules/.bin/tsc'));
}

function writeJson(path: string, value: object): void {
  writeFileSync(path, JSON.stringify(value));
}
