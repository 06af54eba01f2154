import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { measure, WEBLODE } from '../process.js';
import { parseWithParse5, withPagesOf } from './pages/manuals.js';

/** Many small pages, and fewer that are six times as large and full of highlighted code. */
const MANUALS = ['PostgreSQL', 'Python'] as const;

/** The text of each manual's HTML files, beside parsing them and nothing more. */
export async function run(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const title of MANUALS) {
    const rounds = await withPagesOf(title, async (folder) => {
      const extract = () => measure(process.execPath, [WEBLODE, 'extract', folder]);
      // The first run after an install fills the code cache.
      if (scores.length === 0) await extract();
      return alternate(extract, () => parseWithParse5(folder));
    });
    for (const { ours, peer } of rounds)
      assertSameWork(
        'Pages',
        ours.stdout.match(/^==> .*\.html <==$/gm)?.length ?? 0,
        Number(peer.stdout),
      );
    const label = `extract of the ${title} manual, CPU against parse5's parse alone`;
    scores.push(ratio(label, rounds, ({ cpuSeconds }) => cpuSeconds, { atMost: 0.8 }));
  }
  return scores;
}
