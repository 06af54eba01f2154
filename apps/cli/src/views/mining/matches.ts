import type { FilterMatch } from '@weblode/corpus/mining';
import type { Context } from '../../context.js';
import { cyan, dim } from '../../terminal/style.js';
import { counted, formatCount, printable } from '../../terminal/text.js';
import { markedLine } from './marked.js';

interface LabelCount {
  value: string | null;
  count: number;
}

const MOST_LABELS = 10;
const MOST_TEXT_WIDTH = 300;
const LAYOUT_TAGS = new Set(['html', 'head', 'body', 'div', 'span', 'tbody', 'tr']);

/** Prints matches under their pages, and then how many pages of each label had any. */
export async function printMatches(
  matches: AsyncIterable<FilterMatch>,
  labels: readonly LabelCount[],
  context: Context,
): Promise<void> {
  const pagesByLabel = new Map<string | null, number>();
  let current: string | undefined;
  let isNewPage = false;
  async function* tallied(): AsyncGenerator<FilterMatch> {
    for await (const match of matches) {
      isNewPage = match.id !== current;
      current = match.id;
      if (isNewPage) pagesByLabel.set(match.label, (pagesByLabel.get(match.label) ?? 0) + 1);
      yield match;
    }
  }
  const texts = await context.print(tallied(), {
    fields: ['id', 'path', 'text'],
    render: (match) => (isNewPage ? `${cyan(printable(match.id))}\n` : '') + lineOf(match),
  });

  const pages = [...pagesByLabel.values()].reduce((sum, count) => sum + count, 0);
  const total = counted(
    labels.reduce((sum, { count }) => sum + count, 0),
    'page',
  );
  if (texts === 0) return context.note(`Nothing matches on any of ${total}.`);
  context.note(`${counted(texts, 'text')} on ${formatCount(pages)} of ${total}.`);
  if (labels.length < 2 || labels.length > MOST_LABELS) return;
  const shares = labels.map(({ value, count }) => {
    const matched = formatCount(pagesByLabel.get(value) ?? 0);
    return `${printable(value ?? 'no label')} ${matched} of ${formatCount(count)}`;
  });
  context.note(`By label: ${shares.join(', ')}.`);
}

/** `--json` and `--csv` have the whole path and text. */
function lineOf(match: FilterMatch): string {
  const tags = match.path.split(' ').filter((tag) => !LAYOUT_TAGS.has(tag));
  const path = tags.length > 0 ? `${dim(printable(tags.join(' ')))}  ` : '';
  return `  ${path}${markedLine(match, MOST_TEXT_WIDTH)}`;
}
