import type { ReactNode } from 'react';
import type { Facets, Status } from '../../api/types.js';
import { useAddress } from '../../navigation/use-address.js';
import { formatCount } from '../../text/format.js';
import {
  countGone,
  type FacetKind,
  facetsOf,
  nameOfFacet,
  splitSelector,
} from '../../text/selectors.js';

const FILTERS: [name: string, kind: FacetKind][] = [
  ['Format', 'mime'],
  ['Language', 'lang'],
  ['Label', 'label'],
  ['Category', 'category'],
];

const STATES = new Map([
  ['state:gone', 'Gone from the source'],
  ['state:any', 'Current or gone'],
]);

const OTHERS: Record<string, string> = {
  url: 'Address',
  word: 'Word',
  words: 'Length in words',
  since: 'Changed since',
  has: 'Has',
  is: 'Is',
  junk: 'Junk',
  topic: 'Topic',
};

/** Sets `where` in the address. Each selector there is shown, in a menu or else as a chip. */
export function Filters({
  status,
  facets,
}: {
  status: Status;
  facets: Facets | undefined;
}): ReactNode {
  const { parameters, changed, go } = useAddress();
  const where = parameters.getAll('where');
  const without = (selector?: string): string[] => where.filter((other) => other !== selector);
  const firstOf = (kind: string): string | undefined =>
    where.find((selector) => splitSelector(selector).kind === kind);
  const inMenus = [...FILTERS.map(([, kind]) => firstOf(kind)), firstOf('state')];

  function menu(name: string, kind: string, none: string, options: Map<string, string>): ReactNode {
    const chosen = firstOf(kind);
    return (
      <label key={kind} className="field">
        {name}
        <select
          value={chosen ?? ''}
          onChange={({ target }) =>
            go({ where: [...without(chosen), target.value], page: undefined })
          }
        >
          <option value="">{none}</option>
          {chosen && !options.has(chosen) && <option value={chosen}>{nameOfFacet(chosen)}</option>}
          {Array.from(options, ([selector, text]) => (
            <option key={selector} value={selector}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  function filter([name, kind]: [string, FacetKind]): ReactNode {
    if (facetsOf(status, kind).length === 0 && !firstOf(kind)) return null;
    const counted = facets ? facetsOf(facets, kind) : [];
    return menu(
      name,
      kind,
      'Any',
      new Map(counted.map((it) => [it.selector, `${it.name} (${formatCount(it.count)})`])),
    );
  }

  const chips = where
    .filter((selector) => !inMenus.includes(selector))
    .map((selector) => {
      const { kind } = splitSelector(selector);
      const name = FILTERS.find((each) => each[1] === kind)?.[0] ?? OTHERS[kind];
      const text = name ? `${name}: ${nameOfFacet(selector)}` : selector;
      return (
        <a
          key={selector}
          className="chip"
          aria-label={`Remove the filter ${text}`}
          href={changed({ where: without(selector), page: undefined })}
        >
          {text} ×
        </a>
      );
    });

  return (
    <>
      <div className="fields">
        {FILTERS.map(filter)}
        {(countGone(status) > 0 || firstOf('state')) && menu('State', 'state', 'Current', STATES)}
      </div>
      {chips.length > 0 && <div className="row">{chips}</div>}
    </>
  );
}
