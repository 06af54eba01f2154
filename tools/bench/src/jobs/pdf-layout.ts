import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { type Measurement, measure } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { unpackReports } from './markdown/pdf.js';
import { lettersOf } from './markdown/sides.js';

const CONVERT = fileURLToPath(new URL('pdf-layout/convert.mjs', import.meta.url));
const READER = new URL('../../../../packages/extract-pdf/', import.meta.url);

/** In place of the reader's files that find structure. Paragraphs, hyphens and the order stay. */
const FINDING_NOTHING: Readonly<Record<string, string>> = {
  'find-tables.ts': 'export const findTables = () => ({ tables: new Map(), typed: [] });',
  'headings.ts': 'export const markHeadings = () => {};',
  'footnotes.ts': 'export class Footnotes { marks = new WeakMap(); mark() {} }',
  'side-notes.ts': 'export const findSideNotes = () => new Set();',
  'lists.ts': `export const groupLists = (blocks) => blocks;
    export const hasBadge = () => false;
    export const takeLabel = () => {};`,
  'margins.ts': `export const differsFromHeadings = () => () => true;
    export class Margins {
      find = (pages) => pages.map(() => ({ lines: new Set(), header: [], footer: [] }));
    }`,
};

/** What finding tables, headings, lists, notes and margins adds to reading PDFs in a new process. */
export function run(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    unpackReports(folder);
    const files = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
    const [whole, bare] = [join(folder, 'whole.mjs'), join(folder, 'bare.mjs')];
    await Promise.all([bundle(whole, {}), bundle(bare, FINDING_NOTHING)]);
    const convert = (script: string): Promise<Measurement> =>
      measure(process.execPath, [script, ...files], { cwd: folder });
    // The difference is small beside the machine's moods.
    const rounds = await alternate(
      () => convert(whole),
      () => convert(bare),
      QUICK ? 1 : 15,
    );
    assertSameWork('Letters', lettersOf(rounds[0].ours), lettersOf(rounds[0].peer), 0.05);
    const name = `${files.length} PDFs: CPU / that with no search for structure`;
    return [ratio(name, rounds, ({ cpuSeconds }) => cpuSeconds, { atMost: 1.25 })];
  });
}

async function bundle(outfile: string, standIns: Readonly<Record<string, string>>): Promise<void> {
  await build({
    entryPoints: [CONVERT],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    conditions: ['@weblode/source'],
    supported: { 'regexp-unicode-property-escapes': true },
    // PDFium is found from there.
    define: { 'import.meta.url': JSON.stringify(READER.href) },
    banner: { js: "const require = process.getBuiltinModule('module').createRequire('/');" },
    plugins: [
      {
        name: 'stand-ins',
        setup(bundler): void {
          bundler.onLoad({ filter: /extract-pdf.src/ }, ({ path }) => {
            const contents = standIns[basename(path)];
            return contents ? { contents } : undefined;
          });
        },
      },
    ],
  });
}
