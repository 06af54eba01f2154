import type { Flow } from '../../flow/flow.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { compileFormat } from '../../spreadsheet/number-format.js';
import { textOf, writeParagraphs } from './paragraph-text.js';

/** A wild index must not pad a row without end. */
const MAX_GAP = 1000;

/** Writes a chart's titles, then its cached data: a row of categories, and a row for each series. */
export function writeChart(chart: XmlNode, flow: Flow): void {
  for (const title of chart.find('c:title', 'c:dLbl')) writeParagraphs(title, flow);
  const rows: string[][] = [];
  let shownCategories = '';
  // The newer chart types of Office 2016 keep `data` apart from their `series`.
  for (const series of chart.find('c:ser', 'c:data', 'c:series')) {
    const levels = series.find('c:cat', 'c:xVal', 'c:strDim').flatMap(levelsOf).reverse();
    const values = series.find('c:val', 'c:yVal', 'c:numDim', 'c:bubbleSize').flatMap(levelsOf);
    const signature = JSON.stringify(levels);
    if (signature !== shownCategories) for (const level of levels) rows.push(['', ...level]);
    shownCategories = signature;
    const name = series.child('c:tx')?.find('c:v').map(textOf).join(' ') ?? '';
    for (const row of values.length > 0 ? values : [[]]) rows.push([name, ...row]);
  }
  flow.table(rows, (cell) => flow.paragraph(cell));
}

/** Categories may be grouped, in a level for each row of headings. */
function levelsOf(source: XmlNode): string[][] {
  const levels = source.find('c:lvl');
  const code = source.find('c:formatCode')[0]?.text;
  return (levels.length > 0 ? levels : [source])
    .map((level) => pointsOf(level, code))
    .filter((points) => points.length > 0);
}

/** A missing point is left out of the file, so each goes to its own index. */
function pointsOf(source: XmlNode, code: string | undefined): string[] {
  const format = code === undefined ? undefined : compileFormat(code);
  const points: string[] = [];
  for (const point of source.find('c:pt')) {
    const index = Number(point.attributes.idx);
    const isPlaced = Number.isInteger(index) && index >= 0;
    const at = isPlaced ? Math.min(index, points.length + MAX_GAP) : points.length;
    while (points.length < at) points.push('');
    const text = textOf(point);
    points[at] = format && text && !Number.isNaN(Number(text)) ? format(Number(text)) : text;
  }
  return points;
}
