import type { ReactNode } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { MineReport, MineRequest, PatternRow } from '../../api/types.js';
import { CsvDownload, HtmlDownload } from '../../components/download.js';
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
        <HtmlDownload name="patterns" make={(reports) => reports.patternReportHtml(report)} />
      </div>
      <div className="explorer">
        <Plot report={report} chosen={chosen} names={names} />
        <PatternList report={report} chosen={chosen} names={names} />
      </div>
      <Matches key={chosen.pattern} request={request} report={report} row={chosen} />
    </>
  );
}

function recordOf({ example, ...row }: PatternRow): object {
  const { rank, pattern, score, positives, negatives, foldedUnder } = row;
  const figures = { rank, pattern, score, positives, negatives, foldedUnder };
  return { ...figures, example: example?.text, exampleId: example?.id };
}
