export { type Html, html, htmlPage } from './html.js';
export { type PatternReportOptions, patternReportHtml } from './mining/html-report.js';
export {
  familiesOf,
  gainOf,
  isNoise,
  piecesOf,
  type Report,
  type Row,
  remarksOn,
  shareOf,
  summaryOf,
  type Totals,
  totalsOf,
  warningsOf,
} from './mining/report.js';
export { formatDuration, formatSize, UNKNOWN } from './numbers.js';
export { soundReportHtml } from './sounds/html-report.js';
export { type Section, STATE_WORDS, sectionsOf } from './sounds/sections.js';
export { topicReportHtml } from './topics/html-report.js';
