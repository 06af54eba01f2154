import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, isAbsolute, join, relative } from 'node:path';
import type { ImportKind, Plugin, PluginBuild } from 'esbuild';
import { findOwner, type Owner, ownerNamed } from './owners.js';

// A library in neither list is loaded from where it is installed, which is right for those that
// have files or binaries of their own, and good enough for those that few commands need.

/** Part of the bundle that imports them. */
const SMALL_LIBRARIES = new Set(
  `@exodus/bytes commander content-disposition css-select css-what entities fzstd
  html-encoding-sniffer image-size ipaddr.js libbase64 libqp lru-cache p-limit p-map p-queue
  sql-template-tag string-width tar throttle-debounce tinyqueue`.split(/\s+/),
);
/** Each is a bundle of its own, so that a run that does not need it does not read it. */
const LARGE_LIBRARIES = new Set(
  `@zone-eu/mailsplit cfb exifr file-type htmlparser2 hyparquet-writer iconv-lite libmime
  music-metadata numfmt parse5 postal-mime rtf-stream-parser undici`.split(/\s+/),
);

const quote = JSON.stringify;

/** The private entries that a parsing process runs, with the packages that have them. */
const CHILD_ENTRY = ['#parsing-process', '@weblode/extractors'] as const;
const TASKS_ENTRY = ['#ingest-tasks', '@weblode/corpus'] as const;

export const CHILD_FILE: string = fileOf(CHILD_ENTRY);

/**
 * Lets built packages run inside a bundle as they do where they are installed: see `Host`. The
 * large libraries that they import are added to `libraries`, each with its entry.
 */
export function link(bundle: string, libraries: Map<string, string>): Plugin {
  return {
    name: 'link',
    setup(build): void {
      build.onResolve({ filter: /^[^.]/ }, async ({ path, importer, resolveDir, pluginData }) => {
        if (pluginData) return;
        const library = path.replace('@', '').replace('/', '-');
        if (LARGE_LIBRARIES.has(path)) {
          libraries.set(library, await entryOf(path, resolveDir, build));
          return { path: `load(${quote(library)})`, namespace: 'host' };
        }
        const owner = findOwner(importer);
        if (!owner || isBuiltin(path) || isAbsolute(path) || isBundled(path)) return;
        return { path: `requireFrom(${quote(owner.route)}, ${quote(path)})`, namespace: 'host' };
      });
      build.onLoad({ filter: /./, namespace: 'host' }, ({ path }) => ({
        contents: `module.exports = host.${path};`,
      }));
      build.onLoad({ filter: /\.[jt]s$/, namespace: 'file' }, ({ path }) => {
        const owner = findOwner(path);
        if (!owner) return;
        const contents = adapt(readFileSync(path, 'utf8'), path, owner, bundle);
        return { contents, loader: path.endsWith('.ts') ? 'ts' : 'js' };
      });
    },
  };
}

/** Its importers take a library for CommonJS, so that build is used if there is one. */
async function entryOf(name: string, resolveDir: string, build: PluginBuild): Promise<string> {
  const as = async (kind: ImportKind): Promise<string> =>
    (await build.resolve(name, { resolveDir, kind, pluginData: 'as installed' })).path;
  return (await as('require-call')) || as('import-statement');
}

function isBundled(specifier: string): boolean {
  const [name] = /^(?:@[^/]+\/)?[^/]+/.exec(specifier) ?? [''];
  return /^(?:#|@weblode\/)/.test(name) || SMALL_LIBRARIES.has(name);
}

function adapt(code: string, path: string, owner: Owner, bundle: string): string {
  const tasks = quote(`/${TASKS_ENTRY[0].slice(1)}`);
  const importByUrl =
    bundle === 'parsing'
      ? `((url) => url.endsWith(${tasks}) ? import(${quote(fileOf(TASKS_ENTRY))}) : host.importModule(url))(`
      : 'host.importModule(';
  return code
    .replace(resolving(CHILD_ENTRY), 'host.parsingProcess')
    .replace(resolving(TASKS_ENTRY), tasks)
    .replace(/\bimport\((?=[\w`])/g, () => importByUrl)
    .replace(
      /(?<!typeof )\bimport\((["'])([^"']+)\1\)/g,
      (call, _, name) => `(host.onPart(${quote(basename(name))}), ${call})`,
    )
    .replaceAll(
      'import.meta.url',
      `host.urlOf(${quote(owner.route)}, ${quote(relative(owner.folder, path))})`,
    );
}

function resolving([entry]: readonly [string, string]): RegExp {
  return new RegExp(String.raw`\w+\(import\.meta\.url\)\.resolve\("${entry}"\)`, 'g');
}

function fileOf([entry, name]: readonly [string, string]): string {
  const { folder, imports } = ownerNamed(name);
  return join(folder, imports[entry]);
}
