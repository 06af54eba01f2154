import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache.js';
import type { Host } from './host.js';

/** V8 drops code that has not run for a while, so only a young process has all that a start needs. */
const YOUNG_MILLISECONDS = 5000;
/** Keeping takes some 20 ms, and a folder of mixed files loads new parts all the time. */
const PAUSE_MILLISECONDS = 250;

/** What our packages get for their private entries, which are in the bundle of a parsing process. */
const ENTRIES = new Map([
  ['#parsing-process', join(__dirname, 'parsing-process.js')],
  ['#ingest-tasks', join(__dirname, 'ingest-tasks')],
]);

const modules = new Map<string, { exports: unknown }>();
/** For each bundle that has run parts which its cache lacks, the function that keeps its code. */
const unkept = new Set<() => void>();
let keptAt = -Infinity;

/** Runs a bundle. Each `use` has a cache of its own, since code that will not run takes time to load. */
export function launch(main: string, use: string): void {
  /** Runs a script, with the code that V8 compiled for it in earlier runs. */
  function load(name: string): unknown {
    const known = modules.get(name);
    if (known) return known.exports;
    const filename = join(__dirname, 'bundles', `${name}.js`);
    const source = readFileSync(filename);
    const cache = new CodeCache(filename, source, name === main ? use : name);
    const kept = cache.read();
    const script = new Script(source.toString('latin1'), { filename, cachedData: kept?.code });
    const parts = new Set(script.cachedDataRejected ? [] : kept?.parts);
    const keep = (): void =>
      cache.write(() => ({ parts: [...parts], code: script.createCachedData() }));
    function onPart(part: string): void {
      if (!parts.has(part)) unkept.add(keep);
      parts.add(part);
    }
    onPart(use);
    const module = { exports: {} };
    modules.set(name, module);
    const host: Host = { requireAt, load, onPart, keepCode, importModule: (url) => import(url) };
    script.runInThisContext()(require, module, module.exports, host);
    return module.exports;
  }

  setTimeout(keepCode, YOUNG_MILLISECONDS / 2).unref();
  process.on('exit', keepCode);
  load(main);
}

function keepCode(): void {
  const now = 1000 * process.uptime();
  if (unkept.size === 0 || now > YOUNG_MILLISECONDS || now < keptAt + PAUSE_MILLISECONDS) return;
  for (const keep of unkept) keep();
  unkept.clear();
  keptAt = 1000 * process.uptime();
}

/** Finding a package takes time, so that waits until something is asked of it. */
function requireAt(route: readonly string[]): (name: string) => unknown {
  const own = (): NodeJS.Require => createRequire(manifestAt(route));
  const resolve = (name: string): string => ENTRIES.get(name) ?? own().resolve(name);
  return Object.assign((name: string) => own()(name), { resolve });
}

function manifestAt(route: readonly string[]): string {
  return route.reduce(
    (from, name) => createRequire(from).resolve(`${name}/package.json`),
    __filename,
  );
}
