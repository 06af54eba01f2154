import { readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, isAbsolute, join, resolve, sep } from 'node:path';
import type { ImportKind, Plugin, PluginBuild } from 'esbuild';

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
const ROUTES = listRoutes();

/**
 * Lets built packages run inside a bundle as they do where they are installed, by sending some of
 * their imports to the `Host`. The large libraries are added to `libraries`, each with its entry.
 */
export function link(libraries: Map<string, string>): Plugin {
  const fromHost = (expression: string) => ({ path: expression, namespace: 'host' });
  return {
    name: 'link',
    setup(build): void {
      build.onResolve({ filter: /^[^.]/ }, async ({ path, importer, resolveDir, pluginData }) => {
        if (pluginData) return;
        if (LARGE_LIBRARIES.has(path)) {
          const library = path.replace('@', '').replace('/', '-');
          libraries.set(library, await entryOf(path, resolveDir, build));
          return fromHost(`host.load(${quote(library)})`);
        }
        if (path === '#import-module') return { path: resolve('src/launch/import-module.ts') };
        const route = routeTo(importer);
        if (!route) return;
        const ownRequire = `host.requireAt(${quote(route)})`;
        if (path === 'node:module') return fromHost(`{ createRequire: () => ${ownRequire} }`);
        return isBundled(path) ? undefined : fromHost(`${ownRequire}(${quote(path)})`);
      });
      build.onLoad({ filter: /./, namespace: 'host' }, ({ path }) => ({
        contents: `module.exports = ${path};`,
      }));
      // Each of our files signs in when it runs, so that the launcher knows when it has new code to keep.
      build.onLoad({ filter: /\.[jt]s$/, namespace: 'file' }, ({ path }) => {
        if (!routeTo(path)) return;
        const contents = `${readFileSync(path, 'utf8')}\nhost.onPart(${quote(basename(path))});`;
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
  if (isBuiltin(specifier) || isAbsolute(specifier)) return true;
  const [name] = /^(?:@[^/]+\/)?[^/]+/.exec(specifier) ?? [''];
  return /^(?:#|@weblode\/)/.test(name) || SMALL_LIBRARIES.has(name);
}

/** The shortest chain of dependencies from the command to the package of ours that has a file. */
function routeTo(file: string): string[] | undefined {
  return [...ROUTES].find(([folder]) => file.startsWith(folder + sep))?.[1];
}

function listRoutes(): Map<string, string[]> {
  const routes = new Map<string, string[]>([[realpathSync('.'), []]]);
  for (const [folder, route] of routes) {
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const name of Object.keys(dependencies).filter((it) => it.startsWith('@weblode/'))) {
      const at = realpathSync(join(folder, 'node_modules', name));
      if (!routes.has(at)) routes.set(at, [...route, name]);
    }
  }
  return routes;
}
