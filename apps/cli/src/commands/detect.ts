import { fetching, repeated, required } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';

export const detectCommand = defineCommand({
  name: 'detect',
  summary: "Name each file's type; for text, its charset and language too",
  operand: 'inputs',
  options: {
    inputs: required(repeated('INPUT', 'Files, folders, URLs, or - for standard input')),
    allowPrivate: fetching.allowPrivate,
  },
  database: false,
  examples: ['weblode detect ~/Downloads', 'weblode detect - < unnamed-file'],
  async run({ inputs, allowPrivate }, context) {
    const { detectInputs } = await import('../extraction/detect-inputs.js');
    await context.print(detectInputs(inputs, { allowPrivate }, context), {
      fields: ['source', 'mime', 'charset', 'language'],
      columns: [
        { heading: 'source', value: (row) => row.source },
        { heading: 'type', value: (row) => row.mime },
        { heading: 'charset', value: (row) => row.charset },
        { heading: 'language', value: (row) => row.language },
      ],
    });
  },
});
