import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { useAddress } from '../../navigation/use-address.js';
import { formatCount } from '../../text/format.js';
import { type FacetKind, facetsOf, splitSelector } from '../../text/selectors.js';

const FILTERS: [name: string, kind: FacetKind][] = [
  ['Format', 'mime'],
  ['Language', 'lang'],
  ['Label', 'label'],
  ['Category', 'category'],
];

/** Sets `where` in the address. */
export function Filters({ status }: { status: Status }): ReactNode {
  const { parameters, go } = useAddress();
  const where = parameters.getAll('where');

  function filter([name, kind]: [string, FacetKind]): ReactNode {
    const facets = facetsOf(status, kind);
    const chosen = where.find((selector) => splitSelector(selector).kind === kind);
    const others = where.filter((selector) => selector !== chosen);
    const isUnlisted = chosen && !facets.some(({ selector }) => selector === chosen);
    if (facets.length === 0 && !chosen) return null;
    return (
      <label key={kind} className="field">
        {name}
        <select
          value={chosen ?? ''}
          onChange={({ target }) => go({ where: [...others, target.value], page: undefined })}
        >
          <option value="">Any</option>
          {isUnlisted && <option>{chosen}</option>}
          {facets.map((facet) => (
            <option key={facet.selector} value={facet.selector}>
              {facet.name} ({formatCount(facet.count)})
            </option>
          ))}
        </select>
      </label>
    );
  }

  return <div className="fields">{FILTERS.map(filter)}</div>;
}
