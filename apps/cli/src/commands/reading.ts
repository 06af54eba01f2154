import {
  browsing,
  fetching,
  integer,
  readingFiles,
  rendering,
  repeated,
  required,
  text,
} from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { UsageError } from '../failure.js';

const INPUTS = required(repeated('INPUT', 'Files, folders, URLs, or - for standard input'));

export const extractCommand = defineCommand({
  name: 'extract',
  summary: 'Print the text of files, folders, URLs or - (standard input), in any format',
  operand: 'inputs',
  options: {
    inputs: INPUTS,
    ...rendering,
    out: text('DIR', 'Save each result in this folder, as the name of its input plus an extension'),
    ...readingFiles,
    ...browsing,
    allowPrivate: fetching.allowPrivate,
    concurrency: integer(
      'N',
      'Files to read at a time (default: by their size, up to one a core)',
      { min: 1, max: 64 },
    ),
  },
  database: false,
  examples: [
    'weblode extract report.pdf',
    'weblode extract ~/Documents --to markdown --out markdown',
    'weblode extract https://example.org/story --main --json',
  ],
  async run({ inputs, ...options }, context) {
    if (options.out !== undefined && context.format === 'csv') {
      throw new UsageError(
        '--csv makes one table, so it cannot go with --out. Redirect it with >.',
      );
    }
    await (await import('../extraction/extract.js')).extractInputs(inputs, options, context);
  },
});

export const detectCommand = defineCommand({
  name: 'detect',
  summary: "Name each file's type; for text, its charset and language too",
  operand: 'inputs',
  options: { inputs: INPUTS, allowPrivate: fetching.allowPrivate },
  database: false,
  examples: ['weblode detect ~/Downloads', 'weblode detect - < unnamed-file'],
  async run({ inputs, allowPrivate }, context) {
    const { detectInputs } = await import('../extraction/extract.js');
    await context.print(detectInputs(inputs, { allowPrivate }, context), {
      fields: ['source', 'mime', 'charset', 'language'],
      columns: ['source', { heading: 'type', value: (row) => row.mime }, 'charset', 'language'],
    });
  },
});

export const tikaCommand = defineCommand({
  name: 'tika',
  summary: 'Read files with the flags of tika-app',
  operand: 'words',
  options: { words: repeated('ARGUMENT', 'Flags and files, as for tika-app') },
  database: false,
  rows: false,
  verbatim: true,
  examples: [
    'weblode tika --text report.pdf',
    'weblode tika -J -t -r mail.eml',
    'weblode tika --help',
  ],
  async run({ words = [] }, context) {
    await (await import('../tika/run.js')).runTikaApp(words, context);
  },
});
