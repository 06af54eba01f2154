import './patterns.css';
import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Status } from '../../api/request.js';
import { Checkbox, Form, NumberField, Options, Submit } from '../../components/controls.js';
import { Chip } from '../../components/links.js';
import { Empty } from '../../components/states.js';
import { addressOf, type Parameters, useAddress } from '../../navigation/address.js';
import { facetsOf, isFacetKind, splitSelector } from '../../text/selectors.js';
import { Explorer } from './explorer.js';
import { LIMITS, requestOf, SWITCHES } from './request.js';

const MOST_SUGGESTIONS = 6;
const LEGENDS = { positive: 'Pages', negative: 'Against pages' };
const KINDS = new Map([
  ['word', { name: 'with the word', example: 'refund, or refund*' }],
  ['url', { name: 'at the address', example: '*/blog/*' }],
  ['label', { name: 'labelled', example: 'A label' }],
  ['category', { name: 'sorted as', example: 'A category' }],
  ['lang', { name: 'in the language', example: 'en' }],
  ['mime', { name: 'of the type', example: 'application/pdf' }],
]);

export function PatternsView({ status }: { status: Status }): ReactNode {
  const request = requestOf(useAddress().parameters);
  return (
    <>
      <SetsForm status={status} />
      {request ? <Explorer request={request} /> : <Suggestions status={status} />}
    </>
  );
}

function Suggestions({ status }: { status: Status }): ReactNode {
  const sets = (['label', 'category', 'lang', 'mime'] as const)
    .flatMap((kind) => facetsOf(status, kind))
    .filter(({ count }) => count > 1 && count < 0.9 * status.documents);
  const advice = (
    <>
      Set the pages that hold a word against the rest, or one part of a site, such as{' '}
      <code>*/blog/*</code>, against another.
    </>
  );
  return (
    <Empty icon="patterns" title="Choose two sets" advice={advice}>
      {sets.slice(0, MOST_SUGGESTIONS).map(({ name, selector }) => {
        const text = `${selector.startsWith('category:') ? 'Sorted as ' : ''}${name} against the rest`;
        return (
          <Chip key={selector} href={addressOf('patterns', { positive: selector })} text={text} />
        );
      })}
    </Empty>
  );
}

function SetsForm({ status }: { status: Status }): ReactNode {
  const { parameters } = useAddress();
  const search = (fields: Parameters): void => location.assign(addressOf('patterns', fields));
  return (
    <Form className="card sets" onSubmit={search}>
      <SetField side="positive" selector={parameters.get('positive') ?? 'word:'} status={status} />
      <SetField side="negative" selector={parameters.get('negative') ?? ''} status={status} />
      <Submit text="Find patterns" />
      <details className="small">
        <summary>Options</summary>
        <div className="fields">
          {Object.entries(LIMITS).map(([name, { label, usual, least }]) => (
            <NumberField
              key={name}
              {...{ name, label, min: least }}
              placeholder={String(usual)}
              value={parameters.get(name) ?? ''}
            />
          ))}
        </div>
        {Object.entries(SWITCHES).map(([name, label]) => {
          const isOn = parameters.has(name);
          return (
            <Checkbox key={`${name} ${isOn}`} name={name} label={label} defaultChecked={isOn} />
          );
        })}
      </details>
    </Form>
  );
}

interface Props {
  side: keyof typeof LEGENDS;
  /** Empty for the rest of the pages. */
  selector: string;
  status: Status;
}

/** Builds a selector, which the form receives under the name of the side. */
function SetField({ side, selector, status }: Props): ReactNode {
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
          <Options of={Object.fromEntries(Array.from(KINDS, ([each, { name }]) => [each, name]))} />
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
