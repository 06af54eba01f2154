import { defineCommand } from '../command.js';
import { UsageError } from '../failure.js';
import { flag, required, where } from '../options.js';
import { counted, printable } from '../terminal/text.js';

export const labelCommand = defineCommand({
  name: 'label',
  summary: 'Label the documents selected',
  operands: '[name]',
  options: { where: required(where), clear: flag('Take their labels away instead') },
  examples: [
    "weblode label reference --where 'url:*/sql-*'",
    'weblode label --clear --where label:draft',
  ],
  async run({ operands: [name], options }, context) {
    if (options.clear === (name !== undefined)) {
      throw new UsageError('Give either the name of a label or --clear.');
    }
    const { labelDocuments } = await import('@weblode/corpus');
    const labelled = await labelDocuments(await context.openCorpus(), name ?? null, options);
    if (context.format !== 'table') await context.print([{ labelled }], { columns: [] });
    const documents = counted(labelled, 'document');
    context.note(
      options.clear ? `Unlabelled ${documents}.` : `Labelled ${documents} "${printable(name)}".`,
    );
  },
});
