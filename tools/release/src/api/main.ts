// `pnpm api` fails if an api.md, or the server's answers.json, is out of step with the code;
// `--write` updates them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { entriesOf, libraries, ROOT } from '../workspace.js';
import { ANSWERS_FILE, describeAnswers } from './answers.js';
import { apiReport } from './report.js';

const program = ts.createProgram(
  libraries().flatMap((library) => entriesOf(library).map(({ types }) => types)),
  { module: ts.ModuleKind.NodeNext, types: [] },
);

const reports = [
  ...libraries().map((library) => [join(library.folder, 'api.md'), apiReport(program, library)]),
  [ANSWERS_FILE, describeAnswers()],
];

for (const [path, report] of reports) {
  if (process.argv.includes('--write')) {
    writeFileSync(path, report);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
    console.error(
      `${relative(ROOT, path)} is out of date: run \`pnpm api --write\` and review it.`,
    );
    process.exitCode = 1;
  }
}
