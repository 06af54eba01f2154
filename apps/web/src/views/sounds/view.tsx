import type { ReactNode } from 'react';
import { useAnswer } from '../../api/queries.js';
import type { SoundReport } from '../../api/request.js';
import { createTask, useShared } from '../../background/notices.js';
import { Button, SearchBox } from '../../components/controls.js';
import { Facts } from '../../components/figures.js';
import { Chip } from '../../components/links.js';
import { Empty, Loaded } from '../../components/states.js';
import { addressOf, useAddress } from '../../navigation/address.js';
import { counted, formatCount, percent } from '../../text/format.js';
import { Report } from './report.js';
import { SoundList } from './sound-list.js';

const analysis = createTask('POST /sounds/analyze', {
  doing: 'Analysing sounds',
  view: 'sounds',
  summarize({ states }): string {
    const { analyzed = 0, undecoded = 0, 'needs-decoder': undecodable = 0, ...faults } = states;
    const lost = Object.values(faults).reduce((sum, count) => sum + count, 0);
    const read = `Analysed ${counted(analyzed + undecoded + undecodable, 'sound file')}`;
    return lost > 0 ? `${read}; ${formatCount(lost)} could not be fetched as sound.` : `${read}.`;
  },
});

export function SoundsView(): ReactNode {
  const query = useAnswer('GET /sounds/report', {});
  const { parameters } = useAddress();
  const isReport = parameters.get('show') === 'report';
  const density = query.data?.density;
  if (density?.links === 0) {
    const advice = (
      <>
        No link to a sound file was found in {counted(density.pages, 'document')}.{' '}
        <a href={addressOf('crawl')}>Crawl a site</a> that has some.
      </>
    );
    return <Empty icon="sounds" title="No sounds yet" advice={advice} />;
  }
  return (
    <>
      {density && <Density {...density} />}
      {query.data && <AnalysisOffer states={query.data.states} />}
      <nav className="row" aria-label="Sounds">
        <Chip href={addressOf('sounds')} isCurrent={!isReport} text="Listen" />
        <Chip href={addressOf('sounds', { show: 'report' })} isCurrent={isReport} text="Report" />
      </nav>
      {isReport ? (
        <Loaded query={query}>{(report) => <Report report={report} />}</Loaded>
      ) : (
        <>
          <SearchBox label="Search the sounds" placeholder='words, "a phrase", prefix*, -not' />
          <SoundList key={`${parameters.get('q')} ${parameters.get('page')}`} />
        </>
      )}
    </>
  );
}

function Density({ files, links, pagesWithSound, share }: SoundReport['density']): ReactNode {
  const figures = {
    'Sound files': files,
    'Links to them': links,
    'Pages with sound': pagesWithSound,
    'Share of all pages': percent(share),
  };
  return (
    <div className="card">
      <Facts kind="figures" of={figures} />
    </div>
  );
}

/** A file's tags and length are known only once it has been fetched. */
function AnalysisOffer({ states }: Pick<SoundReport, 'states'>): ReactNode {
  const { isRunning, answer } = useShared(analysis.state);
  const unread = states.filter(({ state }) => state === 'not-fetched' || state === 'failed');
  const left = unread.reduce((sum, { files }) => sum + files, 0) - (answer?.unfetchable ?? 0);
  const elsewhere = answer?.outOfScope ?? 0;
  if (left <= 0) return null;
  return (
    <div className="notice row apart">
      <p>
        {counted(left, 'file has', 'files have')} not been analysed, so their tags, such as title
        and artist, are not searched.
        {elsewhere > 0 &&
          ` Of them, ${counted(elsewhere, 'is', 'are')} on other hosts than the pages.`}
      </p>
      <Button
        aria-disabled={isRunning}
        text={elsewhere > 0 ? 'Fetch from other hosts too' : 'Fetch and analyse'}
        onClick={() => analysis.start({ scope: elsewhere > 0 ? 'any' : 'host' })}
      />
    </div>
  );
}
