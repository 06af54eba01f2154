import type { Discovery, SoundReport } from '@weblode/corpus/sounds';
import { type Section, sectionsOf } from '@weblode/reports';
import type { Context } from '../../context.js';
import { bold, dim } from '../../terminal/style.js';
import { tableLines } from '../../terminal/table.js';
import { counted, formatCount } from '../../terminal/text.js';

const PLOT = { columns: 60, rows: 8 };
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export async function printReport(report: SoundReport, context: Context): Promise<void> {
  if (context.format === 'json') {
    await context.print([report], { columns: [] });
  } else if (context.format === 'csv') {
    await context.print(sectionsOf(report).flatMap(cellsOf), { columns: [] });
  } else {
    const blocks = sectionsOf(report).map((section) => linesOf(section, report).join('\n'));
    await context.write(`${blocks.join('\n\n')}\n`);
  }
  if (report.density.links === 0) context.note('No sound link was found.');
}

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
