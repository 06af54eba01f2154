import type { AddSummary } from '@weblode/corpus';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { label } from '../options.js';
import { counted, formatCount } from '../terminal/text.js';
import { tuneForManyDocuments } from '../tuning.js';

export const addCommand = defineCommand({
  name: 'add',
  summary: 'Store files and folders, in any format',
  operands: '<path...>',
  options: { label },
  examples: ['weblode add ~/Documents/contracts --label contract'],
  async run({ operands, options }, context) {
    const summary = await addPaths(operands, options.label, context);
    if (context.format !== 'table') await context.print([summary], { columns: [] });
  },
});

export async function addPaths(
  paths: string[],
  labelName: string | undefined,
  context: Context,
): Promise<AddSummary> {
  const { addFiles } = await import('@weblode/corpus');
  await requireSomePath(paths);
  const corpus = await context.openCorpus({ create: true });
  tuneForManyDocuments();
  const summary = await addFiles(corpus, paths, {
    ...context.task,
    label: labelName,
    onProblem({ path, message, outcome }) {
      if (outcome === 'failed') context.fail(`${path}: ${message}`);
      else context.warn(`${path}: ${message}`);
    },
  });
  context.note(describeSummary(summary, corpus.location));
  return summary;
}

/** A mistyped path should not leave an empty database behind. */
export async function requireSomePath(paths: string[]): Promise<void> {
  const { access } = await import('node:fs/promises');
  await Promise.any(paths.map((path) => access(path))).catch(({ errors }: AggregateError) => {
    throw errors[0];
  });
}

export function describeSummary(
  { added, ...others }: Omit<AddSummary, 'gone'>,
  location: string,
): string {
  const rest = Object.entries(others)
    .filter(([, count]) => count > 0)
    .map(([outcome, count]) => `; ${formatCount(count)} ${outcome}`);
  return `Added ${counted(added, 'document')} to ${location}${rest.join('')}.`;
}
