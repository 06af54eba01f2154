import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { refreshAll } from '../api/queries.js';
import { type DocumentSummary, request } from '../api/request.js';
import { offerUndo } from '../background/notices.js';
import { shortName } from '../text/format.js';
import { Button, Prompt } from './controls.js';
import { Failure } from './states.js';

/** More buttons than this would crowd a row, so they fold into a menu. */
const MOST_IN_A_ROW = 5;

interface Props {
  document: DocumentSummary;
  labels: string[];
  /** Also offers a field for a label that is not in the list. */
  takesNew?: boolean;
}

export function LabelPicker({ document, labels, takesNew }: Props): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const labelling = useMutation({
    mutationFn: ({ before, label }: { before: DocumentSummary; label: string | null }) =>
      relabel(before, label),
    // In turn, so that the last choice is the one that stays.
    scope: { id: document.id },
  });
  const chosen = labelling.isPending ? labelling.variables.label : document.label;

  function choose(label: string | null): void {
    const before = labelling.isPending
      ? { ...labelling.variables.before, label: chosen }
      : document;
    labelling.mutate({ before, label });
    menu.current?.removeAttribute('open');
    menu.current?.querySelector('summary')?.focus();
  }

  const buttons = labels.map((label) => {
    const toggle = (): void => choose(label === chosen ? null : label);
    return (
      <Button
        key={label}
        className="chip"
        aria-pressed={label === chosen}
        text={label}
        onClick={toggle}
      />
    );
  });
  return (
    <fieldset className="row" aria-label={`Label of ${nameOf(document)}`}>
      {labels.length > MOST_IN_A_ROW ? (
        <details ref={menu}>
          <summary>{chosen ?? 'No label'}</summary>
          <div className="row">{buttons}</div>
        </details>
      ) : (
        buttons
      )}
      {takesNew && <NewLabel onAdd={choose} />}
      <Failure error={labelling.error} />
    </fieldset>
  );
}

export function NewLabel({ onAdd }: { onAdd(label: string): void }): ReactNode {
  function add(label: string, form: HTMLFormElement): void {
    if (label) onAdd(label);
    form.reset();
  }
  return <Prompt name="label" label="New label" action="Add" onSubmit={add} />;
}

async function relabel(before: DocumentSummary, label: string | null): Promise<void> {
  const { id, category, confidence } = before;
  const give = (label: string | null): Promise<unknown> =>
    request('POST /label', { label, ids: [id] });
  await give(label);
  const name = nameOf(before);
  offerUndo({
    text: label === null ? `Took the label from ${name}.` : `Labelled ${name} “${label}”.`,
    revert: () =>
      before.label === null && category !== null
        ? request('POST /document/category', { id, category, confidence: confidence ?? 0 })
        : give(before.label),
  });
  await refreshAll();
}

function nameOf({ id, title }: DocumentSummary): string {
  return title?.trim() || shortName(id);
}
