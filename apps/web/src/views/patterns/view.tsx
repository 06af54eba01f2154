import './patterns.css';
import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { Heading } from '../../components/heading.js';
import { Chip } from '../../components/links.js';
import { Empty } from '../../components/states.js';
import { WithDocuments } from '../../components/with-documents.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { facetsOf } from '../../text/selectors.js';
import { Explorer } from './explorer.js';
import { requestOf } from './request.js';
import { SetsForm } from './sets-form.js';

const MOST_SUGGESTIONS = 6;

export function PatternsView(): ReactNode {
  const request = requestOf(useAddress().parameters);
  return (
    <>
      <Heading title="Patterns">
        Find the phrases, and the tags around them, that tell two sets of pages apart.
      </Heading>
      <WithDocuments>
        {(status) => (
          <>
            <SetsForm status={status} />
            {request ? <Explorer request={request} /> : <Suggestions status={status} />}
          </>
        )}
      </WithDocuments>
    </>
  );
}

function Suggestions({ status }: { status: Status }): ReactNode {
  const sets = (['label', 'category', 'lang', 'mime'] as const)
    .flatMap((kind) => facetsOf(status, kind))
    .filter(({ count }) => count > 1 && count < 0.9 * status.documents);
  return (
    <Empty icon="patterns" title="Choose two sets">
      <p>
        Set the pages that hold a word against the rest, or one part of a site, such as{' '}
        <code>*/blog/*</code>, against another.
      </p>
      <div className="row">
        {sets.slice(0, MOST_SUGGESTIONS).map(({ name, selector }) => (
          <Chip key={selector} href={addressOf('patterns', { positive: selector })}>
            {selector.startsWith('category:') ? `Sorted as ${name}` : name} against the rest
          </Chip>
        ))}
      </div>
    </Empty>
  );
}
