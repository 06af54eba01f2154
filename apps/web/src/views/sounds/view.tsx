import type { ReactNode } from 'react';
import { useResource } from '../../api/queries.js';
import type { SoundReport } from '../../api/types.js';
import { Figures } from '../../components/figures.js';
import { SearchBox } from '../../components/form.js';
import { Chip } from '../../components/links.js';
import { Empty, Loaded } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, percent } from '../../text/format.js';
import { AnalysisOffer } from './analysis-offer.js';
import { Report } from './report.js';
import { SoundList } from './sound-list.js';

export function SoundsView(): ReactNode {
  const query = useResource<SoundReport>('sounds/report');
  const isReport = useAddress().parameters.get('show') === 'report';
  const density = query.data?.density;
  if (density?.links === 0) {
    return (
      <Empty icon="sounds" title="No sounds yet">
        <p>
          No link to a sound file was found in {counted(density.pages, 'document')}.{' '}
          <a href={addressOf('crawl')}>Crawl a site</a> that has some.
        </p>
      </Empty>
    );
  }
  return (
    <>
      {density && <Density {...density} />}
      {query.data && <AnalysisOffer states={query.data.states} />}
      <nav className="row" aria-label="Sounds">
        <Chip href={addressOf('sounds')} isCurrent={!isReport}>
          Listen
        </Chip>
        <Chip href={addressOf('sounds', { show: 'report' })} isCurrent={isReport}>
          Report
        </Chip>
      </nav>
      {isReport ? (
        <Loaded query={query}>{(report) => <Report report={report} />}</Loaded>
      ) : (
        <>
          <SearchBox label="Search the sounds" placeholder='words, "a phrase", prefix*, -not' />
          <SoundList />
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
      <Figures of={figures} />
    </div>
  );
}
