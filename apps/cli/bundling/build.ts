// Builds the command: two launchers, a bundle for each kind of process, and the larger libraries.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type BuildOptions, build } from 'esbuild';
import { link } from './link.js';
import { noticesFor } from './notices.js';

const FOR_NODE: BuildOptions = { bundle: true, platform: 'node', target: 'node20', format: 'cjs' };
const libraries = new Map<string, string>();
const bundledFiles: string[] = [];

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/bundles', { recursive: true });
// Node starts a CommonJS script sooner than a module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
const launchers = ['src/launch/weblode.ts', 'src/launch/parsing-process.ts'];
await build({ ...FOR_NODE, entryPoints: launchers, outdir: 'dist' });
await Promise.all([
  bundle('command', 'src/command.bundle.ts'),
  bundle('parsing', privateEntry('@weblode/extractors', '#parsing-process')),
]);
// A library may ask for others, which join the map.
for (const [name, entry] of libraries) await bundle(name, entry);
writeFileSync('dist/LICENSES.md', `${noticesFor(bundledFiles)}\n`);

/** What is imported lazily is in the same script, but still runs only on first use. */
async function bundle(name: string, entry: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    entryPoints: [entry],
    plugins: [link(libraries)],
    define: {
      INGEST_TASKS: JSON.stringify(privateEntry('@weblode/corpus', '#ingest-tasks')),
      // A bundled file has no address. Our packages need one only for `createRequire`, which is linked.
      'import.meta.url': '"(bundled)"',
    },
    supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': true },
    banner: { js: '(function (require, module, exports, host) {' },
    footer: { js: '})' },
    logOverride: { 'ignored-bare-import': 'silent' },
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  bundledFiles.push(...Object.keys(metafile.inputs));
  writeFileSync(`dist/bundles/${name}.js`, asAscii(outputFiles[0].text));
}

function privateEntry(owner: string, name: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${owner}/package.json`);
  return createRequire(manifest).resolve(name);
}

/** Only regular expressions and comments are left to escape. Then the script needs no decoding. */
function asAscii(code: string): string {
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16).padStart(4, '0');
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${hex(unit)}`);
}
