import { defineCommand } from '../command.js';

export const detectCommand = defineCommand({
  name: 'detect',
  summary: "Name each file's type; for text, its charset and language too",
  operands: '<input...>',
  options: {},
  database: false,
  examples: ['weblode detect ~/Downloads', 'weblode detect - < unnamed-file'],
  async run({ operands }, context) {
    const { detectInputs } = await import('../extraction/detect-inputs.js');
    await context.print(detectInputs(operands, context), {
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
