import { defineCommand } from '../command.js';
import { required, text } from '../options.js';
import { counted } from '../terminal/text.js';

export const copyCommand = defineCommand({
  name: 'copy',
  summary: 'Copy a whole corpus to a new SQLite file or an empty PostgreSQL database',
  options: {
    from: text('FILE|URL', 'The corpus to copy (default: WEBLODE_DB, else weblode.db)'),
    to: required(text('FILE|URL', 'Where to put the copy')),
  },
  database: false,
  examples: [
    'weblode copy --from weblode.db --to postgres://localhost/weblode',
    'weblode copy --from postgres://localhost/weblode --to backup.db',
  ],
  async run({ options }, context) {
    const { copyCorpus } = await import('@weblode/corpus');
    const corpus = await context.openCorpus({ location: options.from });
    const { location, documents, urls } = await copyCorpus(corpus, options.to, context.task);
    const copied = `${counted(documents, 'document')} and ${counted(urls, 'URL')}`;
    context.note(`Copied ${copied} from ${corpus.location} to ${location}.`);
    if (context.format !== 'table') await context.print([{ documents, urls }], { columns: [] });
  },
});
