import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useResource } from '../../api/queries.js';
import type { CrawlReport, DocumentSummary, Page, UnstoredUrl } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { DocumentLink, OutsideLink } from '../../components/links.js';
import { Loaded } from '../../components/states.js';
import { formatCount, shortName } from '../../text/format.js';
import { formatName } from '../../text/format-names.js';
import { inPageTerms } from '../../text/messages.js';

const FIELDS = 'url,state,reason,status,message,referrer';
const MOST_LISTED = 100;
const SHOWN = 6;
const POLL_MS = 1000;

type OmissionProps = Pick<CrawlReport, 'reasons'> & { crawl: string };

export function NewestPages({ isLive }: { isLive: boolean }): ReactNode {
  const live = { refetchInterval: isLive && POLL_MS, placeholderData: keepPreviousData };
  const total = useResource<Page<unknown>>('documents', { limit: 0 }, live).data?.total ?? 0;
  const last = { limit: SHOWN, offset: Math.max(0, total - SHOWN) };
  const items = useResource<Page<DocumentSummary>>('documents', last, live).data?.items ?? [];
  if (items.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>Newest in the corpus</th>
        </tr>
      </thead>
      <tbody>
        {items.toReversed().map(({ id, title, mime }) => (
          <tr key={id}>
            <td className="row apart">
              <DocumentLink id={id} title={title} />
              <span className="quiet small">{formatName(mime)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Omissions({ crawl, reasons }: OmissionProps): ReactNode {
  if (reasons.length === 0) return null;
  return (
    <section className="stack" aria-label="Not stored">
      <header className="row apart">
        <h3>Not stored</h3>
        <CsvDownload name="not-stored" path="urls" query={{ crawl, fields: FIELDS }} />
      </header>
      {Array.from(
        Map.groupBy(reasons, ({ reason }) => reason),
        ([reason, alike]) => (
          <Omission key={reason} crawl={crawl} reasons={alike} />
        ),
      )}
    </section>
  );
}

/** The addresses that have one reason. */
function Omission({ crawl, reasons }: OmissionProps): ReactNode {
  const [{ reason, message }] = reasons;
  const [isOpen, setIsOpen] = useState(false);
  const wanted = { crawl, only: reason ?? undefined, limit: MOST_LISTED };
  const query = useResource<Page<UnstoredUrl>>('urls', wanted, { enabled: isOpen });
  const counts = reasons.map(
    ({ state, count }) =>
      `${formatCount(count)} ${/ing$|lent/.test(state) ? 'to try again' : state}`,
  );
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {counts.join(', ')}: {inPageTerms(message)}
      </summary>
      {isOpen && (
        <Loaded query={query}>
          {({ items, total }) => (
            <ul className="small stack tight">
              {items.map(({ url, status, referrer }) => (
                <li key={url}>
                  <OutsideLink address={url} />
                  <span className="quiet">
                    {status !== null && ` status ${status}`}
                    {referrer && ` from ${shortName(referrer)}`}
                  </span>
                </li>
              ))}
              {total > items.length && (
                <li className="quiet">
                  The CSV has the other {formatCount(total - items.length)}.
                </li>
              )}
            </ul>
          )}
        </Loaded>
      )}
    </details>
  );
}
