import { expect, test } from 'vitest';
import { publishedPackages, ROOT, readManifest } from './workspace.js';

// npm reads only the root manifest when it installs from a git URL.
test.each(['dependencies', 'optionalDependencies'])('the root repeats all %s', (field) => {
  const wanted = publishedPackages()
    .flatMap((each) => Object.entries(each[field] ?? {}))
    .filter(([, version]) => !version.startsWith('workspace:'));
  const listed = Object.entries(readManifest(ROOT)[field] ?? {});
  expect(new Set(listed.map(String))).toEqual(new Set(wanted.map(String)));
});
