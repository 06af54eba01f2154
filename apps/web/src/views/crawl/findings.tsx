import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DocumentSummary, Page, Status } from '../../api/types.js';
import { useResource, useStatus } from '../../api/use-resource.js';
import { DocumentLink } from '../../components/links.js';
import { formatCount } from '../../text/format.js';

const SHOWN = 6;
const POLL_MS = 1000;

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
              <span className="quiet small">{mime}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Omissions(): ReactNode {
  const reasons: Status['reasons'] = useStatus().data?.reasons ?? [];
  if (reasons.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>Addresses that no crawl has stored</th>
        </tr>
      </thead>
      <tbody>
        {reasons.map(({ state, reason, message, count }) => (
          <tr key={`${state} ${reason}`}>
            <td className="row apart">
              <span>{message}</span>
              <span className="quiet small">
                {formatCount(count)} {state}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
