import { readFileSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The command, or a package of the workspace that it depends on. */
export interface Owner {
  readonly name: string;
  readonly folder: string;
  readonly imports: Record<string, string>;
  /** The shortest chain of dependencies from the command to it. */
  readonly route: readonly string[];
}

const OWNERS = listOwners();

export function findOwner(file: string): Owner | undefined {
  return OWNERS.find(({ folder }) => file.startsWith(folder + sep));
}

export function ownerNamed(name: string): Owner {
  return OWNERS.find((owner) => owner.name === name) as Owner;
}

function listOwners(): Owner[] {
  const owners: Owner[] = [];
  const found = new Map<string, string[]>([[realpathSync('.'), []]]);
  for (const [folder, route] of found) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    owners.push({ name: manifest.name, folder, imports: manifest.imports, route });
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      if (!name.startsWith('@weblode/')) continue;
      const at = realpathSync(join(folder, 'node_modules', name));
      if (!found.has(at)) found.set(at, [...route, name]);
    }
  }
  return owners;
}
