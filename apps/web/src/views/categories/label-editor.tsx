import { type ReactNode, useState } from 'react';
import { refreshAll, useAction } from '../../api/queries.js';
import { hasCode, request } from '../../api/request.js';
import { forgetChanges, offerUndo } from '../../background/notices.js';
import { Button, Prompt } from '../../components/controls.js';
import { Failure } from '../../components/states.js';

interface Props {
  label: string;
  labels: string[];
  /** With null, it was deleted. */
  onRenamed(to: string | null): void;
}

/** Renames or deletes a label. It asks first where that cannot be undone. */
export function LabelEditor({ label, labels, onRenamed }: Props): ReactNode {
  const [doubted, setDoubted] = useState<{ to: string | null }>();
  const isFinal = (to: string | null): boolean => to === null || labels.includes(to);
  const renaming = useAction(async (to: string | null) => {
    const text = to === null ? `Deleted the label “${label}”.` : `Renamed “${label}” to “${to}”.`;
    await rename(label, to);
    if (to === null || isFinal(to)) forgetChanges(text);
    else offerUndo({ text, revert: () => rename(to, label) });
    onRenamed(to);
    await refreshAll();
  });

  function propose(to: string | null): void {
    if (to === '' || to === label || renaming.isPending) return;
    if (isFinal(to)) setDoubted({ to });
    else renaming.run(to);
  }

  return (
    <details className="small" onToggle={() => setDoubted(undefined)}>
      <summary aria-label={`Edit ${label}`}>Edit</summary>
      <div className="stack">
        <Prompt name="to" label="New name" value={label} action="Rename" onSubmit={propose} />
        <Button className="chip" text="Delete label" onClick={() => propose(null)} />
        {doubted && (
          <div className="notice stack" role="alert">
            <p>
              {doubted.to === null
                ? 'Its documents are kept, with no label.'
                : `Its documents will join those labelled “${doubted.to}”.`}{' '}
              This cannot be undone.
            </p>
            <button type="button" onClick={() => renaming.run(doubted.to)}>
              {doubted.to === null ? 'Delete it' : 'Join them'}
            </button>
          </div>
        )}
        <Failure error={renaming.error} />
      </div>
    </details>
  );
}

/** A label that no document has yet is only in the address. */
async function rename(label: string, to: string | null): Promise<void> {
  const body = to === null ? { label, delete: true } : { label, to };
  await request('POST /relabel', body).catch((error): void => {
    if (!hasCode(error, 'not-found')) throw error;
  });
}
