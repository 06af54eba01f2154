import { soundsReportJob, text } from '@weblode/corpus/jobs';
import type { Discovery, SoundReport } from '@weblode/corpus/sounds';
import { type Section, sectionsOf, soundReportHtml } from '@weblode/reports';
import { defineCommand } from '../command.js';
import { tableLines } from '../terminal/rows.js';
import { bold, counted, dim, formatCount } from '../terminal/text.js';

const PLOT = { columns: 60, rows: 8 };
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export const soundsReportCommand = defineCommand({
  ...soundsReportJob,
  options: {
    ...soundsReportJob.options,
    html: text('FILE', 'Also write a self-contained page with charts'),
  },
  examples: ['weblode sounds report', 'weblode sounds report --html sounds.html'],
  async run({ html, ...input }, context) {
    const report = await soundsReportJob.run(input, context);
    await context.saveReport(html, () => soundReportHtml(report));
    if (context.format === 'json') await context.print([report]);
    else if (context.format === 'csv') await context.print(sectionsOf(report).flatMap(cellsOf));
    else {
      const blocks = sectionsOf(report).map((section) => linesOf(section, report).join('\n'));
      await context.write(`${blocks.join('\n\n')}\n`);
    }
    if (report.density.links === 0) context.note('No sound link was found.');
  },
});

/** Tables of different shapes fit one CSV file as a record for each cell. */
function cellsOf({ title, headings, rows }: Section): object[] {
  return rows.flatMap(([row, ...values]) =>
    values.flatMap((value, i) =>
      value === '' ? [] : { table: title, row, column: headings[i + 1], value },
    ),
  );
}

function linesOf({ topic, title, note, headings, rows }: Section, report: SoundReport): string[] {
  const columns = headings.map((heading, i) => ({
    heading,
    value: (row: readonly string[]): string => row[i],
    align: i === 0 || topic === 'tokens' ? ('left' as const) : ('right' as const),
  }));
  const lines = [
    ...(topic === 'discovery' ? plotLines(report.discovery) : []),
    ...tableLines(rows, columns),
    ...(note ? [dim(note)] : []),
  ];
  return [bold(title), ...lines.map((line) => `  ${line}`)];
}

function plotLines({ points }: Discovery): string[] {
  const all = points[points.length - 1];
  const heights = Array.from({ length: PLOT.columns }, (_, column) => {
    const pages = (all.pages * (column + 1)) / PLOT.columns;
    const files = points.findLast((point) => point.pages <= pages)?.files ?? 0;
    return Math.ceil((8 * PLOT.rows * files) / all.files);
  });
  const top = counted(all.files, 'file');
  const lines = Array.from({ length: PLOT.rows }, (_, row) => {
    const below = 8 * (PLOT.rows - 1 - row);
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - below))]);
    return `${(row === 0 ? top : '').padStart(top.length)} │${bars.join('')}`;
  });
  return [
    ...lines,
    `${'0'.padStart(top.length + 2)}${`${formatCount(all.pages)} pages`.padStart(PLOT.columns)}`,
  ];
}
