import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../../api/cache.js';
import { request } from '../../api/request.js';
import type { DocumentSummary } from '../../api/types.js';
import { Failure } from '../../components/states.js';
import { shortName } from '../../text/format.js';

/** More buttons than this would crowd a row, so they become a menu. */
const MOST_BUTTONS = 5;

interface Props {
  document: DocumentSummary;
  labels: string[];
}

export function LabelPicker({ document, labels }: Props): ReactNode {
  const labelling = useMutation({
    mutationFn: (label: string | null) => request('label', { body: { label, ids: [document.id] } }),
    onSuccess: refreshAll,
    // In turn, so that the last choice is the one that stays.
    scope: { id: document.id },
  });
  const chosen = labelling.isPending ? labelling.variables : document.label;
  const name = `Label of ${document.title ?? shortName(document.id)}`;

  const buttons = labels.map((label) => (
    <button
      key={label}
      type="button"
      className="chip"
      aria-pressed={label === chosen}
      onClick={() => labelling.mutate(label === chosen ? null : label)}
    >
      {label}
    </button>
  ));
  const menu = (
    <select
      aria-label={name}
      value={chosen ?? ''}
      onChange={({ target }) => labelling.mutate(target.value || null)}
    >
      <option value="">No label</option>
      {labels.map((label) => (
        <option key={label} value={label}>
          {label}
        </option>
      ))}
    </select>
  );

  return (
    <fieldset className="row" aria-label={name}>
      {labels.length > MOST_BUTTONS ? menu : buttons}
      <Failure error={labelling.error} />
    </fieldset>
  );
}
