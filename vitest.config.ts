import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { readmeIn } from './tools/config/readme-examples.js';
import { tests } from './tools/config/vitest.js';

const REPLACES_MODULES = /\bvi\.(?:mock|doMock|resetModules|stubGlobal)\(/;

const DRIVES_PROGRAMS = /\/(?:apps\/\w+|packages\/(?:cluster|render))\/test\//;

const packages = ['packages', 'apps', 'tools']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(`${folder}/vitest.config.ts`));
const files = packages
  .flatMap((folder) => [`${folder}/src`, `${folder}/test`])
  .filter(existsSync)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.test\.tsx?$/.test(file));
const isolated = files.filter((file) => REPLACES_MODULES.test(readFileSync(file, 'utf8')));
const shared = [...files.filter((file) => !isolated.includes(file)), ...packages.flatMap(readmeIn)];

/** Vitest starts with the largest files, but a short one that drives programs may run the longest. */
class ProgramsFirst extends BaseSequencer {
  override async sort(specifications: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      DRIVES_PROGRAMS.test(moduleId) ? 0 : 1;
    return (await super.sort(specifications)).sort((a, b) => rank(a) - rank(b));
  }
}

// Loading the packages costs more than most files' tests, so `npm test` loads them once in each
// worker. Only a file that replaces a module or a global gets a process of its own.
export default defineConfig({
  test: {
    projects: [
      tests({
        test: {
          name: 'shared',
          include: shared,
          isolate: false,
          globalSetup: [
            'apps/web/test/start-browser.ts',
            'tools/test-support/src/share-postgres.ts',
          ],
        },
      }),
      tests({ test: { name: 'isolated', include: isolated } }),
    ],
    sequence: { sequencer: ProgramsFirst },
    // Many tests spend their time waiting for a server, a browser or a crawl's delay.
    maxWorkers: availableParallelism() + 2,
  },
});
