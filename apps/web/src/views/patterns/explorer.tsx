import type { ReactNode } from 'react';
import type { MineReport, MineRequest, PatternRow } from '../../api/types.js';
import { useAnalysis } from '../../api/use-analysis.js';
import { CsvDownload, Download } from '../../components/download.js';
import { Empty, Loaded, Warnings } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { Matches } from './matches.js';
import { PatternList } from './pattern-list.js';
import { Plot } from './plot.js';
import { nameOfSet } from './request.js';

const INEXACT = 'The search was cut short, so there may be better patterns than these.';

export function Explorer({ request }: { request: MineRequest }): ReactNode {
  return (
    <Loaded {...useAnalysis<MineReport>('mine', request)} doing="Mining">
      {(report) => (
        <>
          <Warnings messages={report.exact ? report.warnings : [...report.warnings, INEXACT]} />
          <Findings request={request} report={report} />
        </>
      )}
    </Loaded>
  );
}

function Findings({ request, report }: { request: MineRequest; report: MineReport }): ReactNode {
  const wanted = useAddress().parameters.get('pattern');
  const chosen = report.rows.find(({ pattern }) => pattern === wanted) ?? report.rows.at(0);
  const names = { positive: nameOfSet(request.positive), negative: nameOfSet(request.negative) };
  if (!chosen) {
    return (
      <Empty icon="patterns" title="No patterns">
        <p>No phrase is commoner in the first set than in the second. Try other sets.</p>
      </Empty>
    );
  }
  return (
    <>
      <div className="row">
        <CsvDownload name="patterns" rows={report.rows.map(recordOf)} />
        <Download
          fileName="patterns.html"
          make={async () => [(await import('@weblode/reports')).patternReportHtml(report)]}
        >
          HTML report
        </Download>
      </div>
      <div className="explorer">
        <Plot report={report} chosen={chosen} names={names} />
        <PatternList report={report} chosen={chosen} names={names} />
      </div>
      <Matches key={chosen.pattern} request={request} report={report} row={chosen} />
    </>
  );
}

function recordOf({
  rank,
  pattern,
  score,
  positives,
  negatives,
  foldedUnder,
  example,
}: PatternRow): object {
  return {
    rank,
    pattern,
    score,
    positives,
    negatives,
    foldedUnder,
    example: example?.text,
    exampleId: example?.id,
  };
}
