import { defineCommand } from '../command.js';

export const tikaCommand = defineCommand({
  name: 'tika',
  summary: 'Read files with the flags of tika-app',
  operands: '[arguments...]',
  options: {},
  database: false,
  rows: false,
  verbatim: true,
  examples: [
    'weblode tika --text report.pdf',
    'weblode tika -J -t -r mail.eml',
    'weblode tika --help',
  ],
  async run({ operands }, context) {
    const { runTikaApp } = await import('../tika/run.js');
    await runTikaApp(operands, context);
  },
});
