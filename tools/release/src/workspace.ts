import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, string | { '@weblode/source': string; import: { types: string } }>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  folder: string;
}

export interface Entry {
  /** As a user imports it. */
  specifier: string;
  /** The path of its source file. */
  source: string;
  /** The path of its built declarations. */
  types: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function publishedPackages(): Package[] {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => !folder.endsWith('node_modules'))
    .map((folder) => ({ ...readManifest(folder), folder }))
    .filter((each) => !each.private);
}

export function libraries(): Package[] {
  return publishedPackages().filter((each) => each.exports);
}

export function entriesOf({ name, folder, exports = {} }: Package): Entry[] {
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === 'string'
      ? []
      : {
          specifier: name + subpath.slice(1),
          source: join(folder, target['@weblode/source']),
          types: join(folder, target.import.types),
        },
  );
}
