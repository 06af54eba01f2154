import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mainContent, parseHtml, select, type Tree, visibleText } from '@weblode/html-tree';
import type { Score } from '../score.js';

/** Debian's packages of these names. The model has learned from none of them. */
const MANUALS = ['postgresql-doc-15/html', 'python3.11/html', 'libxslt1-dev/html', 'valgrind/html'];
const FEWEST_WORDS = 20;

const letters = (text: string): string => text.replace(/[^a-z]/gi, '');

/** A page's own prose is its paragraphs with 20 words outside links that stand on no other page. */
export async function score(): Promise<Score[]> {
  return MANUALS.map((manual) => {
    const folder = join('/usr/share/doc', manual);
    const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => {
        const tree = parseHtml(readFileSync(join(folder, file), 'utf8'));
        return { file, prose: proseOf(tree), kept: proseOf(mainContent(tree)) };
      });
    const counts = new Map<string, number>();
    for (const text of pages.flatMap(({ prose }) => [...prose]))
      counts.set(text, (counts.get(text) ?? 0) + 1);
    const ownLength = (texts: Set<string>): number =>
      [...texts].filter((text) => counts.get(text) === 1).join('').length;
    const withProse = pages.filter(({ prose }) => ownLength(prose) > 0);
    const losing = withProse.filter(({ prose, kept }) => ownLength(kept) < 0.95 * ownLength(prose));
    return {
      name: `${manual}: share of ${withProse.length} pages that lose over 5%`,
      value: losing.length / withProse.length,
      atMost: 0.005,
      details: losing.map(({ file }) => file),
    };
  });
}

function proseOf(tree: Tree): Set<string> {
  const wordsIn = (id: number): number => visibleText(tree, id).split(/\s+/).length;
  const paragraphs = select(tree, 'p').filter(
    (id) =>
      select(tree, 'a', id).reduce((left, link) => left - wordsIn(link), wordsIn(id)) >=
      FEWEST_WORDS,
  );
  return new Set(paragraphs.map((id) => letters(visibleText(tree, id))));
}
