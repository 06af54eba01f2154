import { repeated } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';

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
    const { runTikaApp } = await import('../tika/run.js');
    await runTikaApp(words, context);
  },
});
