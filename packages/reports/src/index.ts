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
export { soundReportHtml } from './sounds/html-report.js';
export { type Section, sectionsOf } from './sounds/sections.js';
export { STATE_WORDS } from './sounds/states.js';
export { formatDuration, formatSize, UNKNOWN } from './sounds/units.js';
export { topicReportHtml } from './topics/html-report.js';
