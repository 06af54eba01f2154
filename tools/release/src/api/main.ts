// `pnpm api` fails if an api.md is out of step with its built package; `--write` updates them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { entriesOf, libraries, ROOT } from '../workspace.js';
import { apiReport } from './report.js';

const program = ts.createProgram(
  libraries().flatMap((library) => entriesOf(library).map(({ types }) => types)),
  { module: ts.ModuleKind.NodeNext, types: [] },
);

for (const library of libraries()) {
  const path = join(library.folder, 'api.md');
  const report = apiReport(program, library);
  if (process.argv.includes('--write')) {
    writeFileSync(path, report);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
    console.error(
      `${relative(ROOT, path)} is out of date: run \`pnpm api --write\` and review it.`,
    );
    process.exitCode = 1;
  }
}
