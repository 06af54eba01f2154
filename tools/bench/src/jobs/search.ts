import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { condaPeer } from '../peers.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { writeCollection } from './search/collection.js';

const DOCUMENTS = QUICK ? 10_000 : 100_000;

/**
 * Milliseconds of CPU for the ten best hits of a question. Each side warms up on half of the
 * questions and is timed on the others. Weblode always makes snippets.
 */
interface Result {
  hits: number;
  withSnippets: number;
  bare: number;
}

const own = (file: string): string => fileURLToPath(new URL(`search/${file}`, import.meta.url));

export function run(): Promise<Score[]> {
  const solr = condaPeer('solr', ['apache-solr=9.10.1'], ['--no-deps']);
  const jars = readdirSync(solr, { recursive: true, encoding: 'utf8' })
    .filter((file) =>
      /lucene-(?:core|analysis-common|highlighter|memory|queries)-.*\.jar$/.test(file),
    )
    .map((jar) => join(solr, jar));
  return inScratchFolder(async (folder) => {
    const { documents, questions } = writeCollection(folder, DOCUMENTS);
    const [database, index] = [join(folder, 'weblode.db'), join(folder, 'lucene')];
    const classPath = ['-cp', [folder, ...jars].join(delimiter)];
    execFileSync('javac', ['-proc:none', ...classPath, '-d', folder, own('AskLucene.java')]);
    await measure('java', [...classPath, 'AskLucene', 'index', index, documents]);
    await measure(process.execPath, [WEBLODE, 'import', documents, '--db', database]);
    const ask = async (command: string, args: string[]): Promise<Result> =>
      JSON.parse((await measure(command, [...args, questions])).stdout);
    const rounds = await alternate(
      () => ask(process.execPath, [own('ours.mjs'), database]),
      () => ask('java', [...classPath, 'AskLucene', 'ask', index]),
    );
    for (const { ours, peer } of rounds) assertSameWork('Hits', ours.hits, peer.hits, 0.01);
    const name = `A question of ${DOCUMENTS} documents, CPU / Lucene`;
    return [
      ratio(`${name} with snippets`, rounds, (result) => result.withSnippets, { atMost: 2 }),
      ratio(`${name} without`, rounds, (result) => result.bare),
    ];
  });
}
