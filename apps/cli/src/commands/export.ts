import { defineCommand } from '../command.js';
import { where } from '../options.js';

export const exportCommand = defineCommand({
  name: 'export',
  summary: 'Write documents: whole with --json or --csv, else as a list',
  options: { where },
  examples: ['weblode export --where lang:ja --json > japanese.jsonl'],
  async run({ options }, context) {
    const { exportDocuments } = await import('@weblode/corpus');
    await context.print(exportDocuments(await context.openCorpus(), options), {
      fields: ['id', 'title', 'mime', 'language', 'label', 'category', 'text', 'metadata', 'links'],
      columns: [
        { heading: 'id', value: (row) => row.id },
        { heading: 'title', value: (row) => row.title, maxWidth: 40 },
        { heading: 'type', value: (row) => row.mime, maxWidth: 24 },
        { heading: 'language', value: (row) => row.language },
        { heading: 'label', value: (row) => row.label },
        { heading: 'category', value: (row) => row.category },
      ],
    });
  },
});
