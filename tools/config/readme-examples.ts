import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vitest/config';

const CODE_BLOCK = /^```ts\n([\s\S]*?)^```/gm;
const EXAMPLE_ID = /^(.*README\.md)\.example-(\d+)\.ts$/;
const SHOWN_RESULT = /^(\s*)(\S.*);\s*\/\/ => (.+)$/gm;
const STAND_IN = /'(https:\/\/example\.com|postgres:\/\/localhost\/weblode)/g;

/**
 * Turns a README into a test file with one test for each `ts` block. A line that ends in
 * `; // => value` asserts that value. `test/readme-setup.ts`, if present, is loaded first; it can
 * lay out files, and stub the variables EXAMPLE_ORIGIN and EXAMPLE_DATABASE, which stand in for
 * `https://example.com` and `postgres://localhost/weblode`.
 */
export function readmeExamples(): Plugin {
  return {
    name: 'readme-examples',
    enforce: 'pre',
    resolveId: (id) => (EXAMPLE_ID.test(id) ? id : null),
    load(id) {
      if (id.endsWith('/README.md')) return testsOf(id);
      const [, readme, index] = EXAMPLE_ID.exec(id) ?? [];
      return readme ? withAssertions(examplesOf(readme)[Number(index)]) : null;
    },
  };
}

export function examplesOf(readme: string): string[] {
  return Array.from(readFileSync(readme, 'utf8').matchAll(CODE_BLOCK), ([, code]) => code);
}

/** A package's README, if it has examples to run. */
export function readmeIn(folder: string): string[] {
  const readme = join(folder, 'README.md');
  return existsSync(readme) && examplesOf(readme).length > 0 ? [readme] : [];
}

function testsOf(readme: string): string {
  const setup = join(dirname(readme), 'test/readme-setup.ts');
  const tests = examplesOf(readme).map((_, index) => {
    const example = JSON.stringify(`${readme}.example-${index}.ts`);
    return `test('example ${index + 1}', async () => { await import(${example}); });`;
  });
  const imports = existsSync(setup) ? `import ${JSON.stringify(setup)};` : '';
  return [`import { test } from 'vitest';`, imports, ...tests].join('\n');
}

export function withAssertions(code: string): string {
  const runnable = code
    .replace(SHOWN_RESULT, '$1expect($2).toEqual($3);')
    .replace(STAND_IN, (_, address: string) =>
      address.startsWith('https')
        ? `(process.env.EXAMPLE_ORIGIN ?? 'https://example.com') + '`
        : `process.env.EXAMPLE_DATABASE + '`,
    );
  return `import { expect } from 'vitest';${runnable}`;
}
