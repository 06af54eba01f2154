import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Status } from '../../api/types.js';
import { facetsOf, isFacetKind, splitSelector } from '../../text/selectors.js';

const KINDS = new Map([
  ['word', { name: 'with the word', example: 'refund, or refund*' }],
  ['url', { name: 'at the address', example: '*/blog/*' }],
  ['label', { name: 'labelled', example: 'A label' }],
  ['category', { name: 'sorted as', example: 'A category' }],
  ['lang', { name: 'in the language', example: 'en' }],
  ['mime', { name: 'of the type', example: 'application/pdf' }],
]);

const LEGENDS = { positive: 'Pages', negative: 'Against pages' };

interface Props {
  side: keyof typeof LEGENDS;
  /** Empty for the rest of the pages. */
  selector: string;
  status: Status;
}

/** Builds a selector, which the form receives under the name of the side. */
export function SetField({ side, selector, status }: Props): ReactNode {
  const [{ kind, value }, setDraft] = useState(splitSelector(selector));
  useEffect(() => setDraft(splitSelector(selector)), [selector]);
  const listId = useId();
  return (
    <fieldset className={side}>
      <legend className="key small">{LEGENDS[side]}</legend>
      <input type="hidden" name={side} value={kind && `${kind}:${value.trim()}`} />
      <div className="joined">
        <select
          aria-label={`${LEGENDS[side]} chosen by`}
          value={kind}
          onChange={({ target }) => setDraft({ kind: target.value, value: '' })}
        >
          {side === 'negative' && <option value="">not in the first set</option>}
          {Array.from(KINDS, ([option, { name }]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
        {kind && (
          <input
            aria-label={`${LEGENDS[side]} ${KINDS.get(kind)?.name ?? kind}`}
            placeholder={KINDS.get(kind)?.example}
            list={isFacetKind(kind) ? listId : undefined}
            value={value}
            onChange={({ target }) => setDraft({ kind, value: target.value })}
            required
          />
        )}
      </div>
      <datalist id={listId}>
        {(isFacetKind(kind) ? facetsOf(status, kind) : []).map((facet) => (
          <option key={facet.selector} value={splitSelector(facet.selector).value} />
        ))}
      </datalist>
    </fieldset>
  );
}
