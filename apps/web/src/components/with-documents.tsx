import type { ReactNode } from 'react';
import type { Status } from '../api/types.js';
import { useStatus } from '../api/use-resource.js';
import { addressOf } from '../navigation/address.js';
import { countGone } from '../text/selectors.js';
import { Empty, Loaded } from './states.js';

/** For views that need documents: while there are none, it shows how to get some. */
export function WithDocuments({ children }: { children(status: Status): ReactNode }): ReactNode {
  return (
    <Loaded query={useStatus()}>
      {(status) => (status.documents + countGone(status) > 0 ? children(status) : <NoDocuments />)}
    </Loaded>
  );
}

function NoDocuments(): ReactNode {
  return (
    <Empty icon="overview" title="No documents yet">
      <p>
        Collect some here, or store a whole folder with <code>weblode add FOLDER</code>.
      </p>
      <div className="row">
        <a className="button primary" href={addressOf('crawl')}>
          Crawl a site
        </a>
        <a className="button" href={addressOf('files')}>
          Add files
        </a>
      </div>
    </Empty>
  );
}
