import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Bundle } from './bundle.js';
import type { Host } from './host.js';

/** V8 drops code that has not run for a while, so only a young process has all that a start needs. */
const YOUNG_MILLISECONDS = 5000;
/** Keeping takes some 20 ms, and a folder of mixed files loads new parts all the time. */
const PAUSE_MILLISECONDS = 250;

const PARSING_PROCESS: string = join(__dirname, 'parsing-process.js');

const loaded = new Map<string, { bundle: Bundle; module: { exports: unknown } }>();
let keptAt = -Infinity;

/** Runs a bundle. Each `use` has a cache of its own, since code that will not run takes time to load. */
export function launch(main: string, use: string): void {
  function load(name: string): unknown {
    const known = loaded.get(name);
    if (known) return known.module.exports;
    const bundle = new Bundle(join(__dirname, 'bundles', `${name}.js`), name === main ? use : name);
    const module = { exports: {} };
    loaded.set(name, { bundle, module });
    bundle.parts.add(use);
    const host: Host = {
      urlOf: (route, file) => pathToFileURL(join(dirname(manifestAt(route)), file)).href,
      requireFrom: (route, id) => createRequire(manifestAt(route))(id),
      load,
      importModule: (url) => import(url),
      onPart: (part) => void bundle.parts.add(part),
      keepCode,
      parsingProcess: PARSING_PROCESS,
    };
    bundle.script.runInThisContext()(require, module, module.exports, host);
    return module.exports;
  }

  setTimeout(keepCode, YOUNG_MILLISECONDS / 2).unref();
  process.on('exit', keepCode);
  load(main);
}

function keepCode(): void {
  const now = 1000 * process.uptime();
  if (now > YOUNG_MILLISECONDS || now < keptAt + PAUSE_MILLISECONDS) return;
  for (const { bundle } of loaded.values()) {
    if (!bundle.hasNewParts) continue;
    bundle.keepCode();
    keptAt = 1000 * process.uptime();
  }
}

function manifestAt(route: readonly string[]): string {
  return route.reduce(
    (from, name) => createRequire(from).resolve(`${name}/package.json`),
    __filename,
  );
}
