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

export const extractCommand = defineCommand({
  name: 'extract',
  summary: 'Print the text of files, folders, URLs or - (standard input), in any format',
  operand: 'inputs',
  options: {
    inputs: required(repeated('INPUT', 'Files, folders, URLs, or - for standard input')),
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
    const { extractInputs } = await import('../extraction/extract-inputs.js');
    await extractInputs(inputs, options, context);
  },
});
