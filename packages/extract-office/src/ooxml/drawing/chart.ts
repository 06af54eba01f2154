import type { Flow } from '../../flow/flow.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { compileFormat } from '../../spreadsheet/number-format.js';
import { textOf } from './paragraph-text.js';

/** Writes a chart's titles, then its cached data: a row of categories, and a row for each series. */
export function writeChart(chart: XmlNode, flow: Flow): void {
  for (const title of chart.find('c:title', 'c:dLbl')) {
    for (const line of title.find('a:p', 'c:v')) flow.paragraph(textOf(line));
  }
  flow.open('table');
  let shownCategories = '';
  // The newer chart types of Office 2016 keep `data` apart from their `series`.
  for (const series of chart.find('c:ser', 'c:data', 'c:series')) {
    const categories = pointsOf(series.find('c:cat', 'c:xVal', 'c:strDim'));
    const signature = categories.join('\t');
    if (signature && signature !== shownCategories) writeRow(flow, ['', ...categories]);
    shownCategories = signature;
    const name = series.child('c:tx')?.find('c:v').map(textOf).join(' ') ?? '';
    writeRow(flow, [name, ...pointsOf(series.find('c:val', 'c:yVal', 'c:numDim'))]);
  }
  flow.close();
}

function pointsOf(sources: readonly XmlNode[]): string[] {
  return sources.flatMap((source) => {
    const code = source.find('c:formatCode')[0]?.text;
    const format = code === undefined ? undefined : compileFormat(code);
    const points = source.find('c:pt').map(textOf);
    return points.map((text) =>
      format && text && !Number.isNaN(Number(text)) ? format(Number(text)) : text,
    );
  });
}

function writeRow(flow: Flow, cells: readonly string[]): void {
  flow.open('tr');
  for (const cell of cells) {
    flow.open('td');
    flow.paragraph(cell);
    flow.close();
  }
  flow.close();
}
