import type { ReactNode } from 'react';
import type { SoundReport } from '../../api/types.js';
import { useResource } from '../../api/use-resource.js';
import { Figures } from '../../components/figures.js';
import { Heading } from '../../components/heading.js';
import { Chip } from '../../components/links.js';
import { SearchBox } from '../../components/search-box.js';
import { Empty, Loaded } from '../../components/states.js';
import { WithDocuments } from '../../components/with-documents.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, percent } from '../../text/format.js';
import { AnalysisOffer } from './analysis-offer.js';
import { Report } from './report.js';
import { SoundList } from './sound-list.js';

export function SoundsView(): ReactNode {
  return (
    <>
      <Heading title="Sounds">
        The sound files that your pages link to, and the words around them.
      </Heading>
      <WithDocuments>{() => <Sounds />}</WithDocuments>
    </>
  );
}

function Sounds(): ReactNode {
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
