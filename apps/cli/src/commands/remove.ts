import { defineCommand } from '../command.js';
import { required, where } from '../options.js';
import { counted } from '../terminal/text.js';

export const removeCommand = defineCommand({
  name: 'remove',
  summary: 'Delete the documents selected',
  options: { where: required(where) },
  examples: ["weblode remove --where 'url:*/drafts/*'"],
  async run({ options }, context) {
    const { removeDocuments } = await import('@weblode/corpus');
    const removed = await removeDocuments(await context.openCorpus(), options);
    if (context.format !== 'table') await context.print([{ removed }], { columns: [] });
    context.note(`Removed ${counted(removed, 'document')}.`);
  },
});
