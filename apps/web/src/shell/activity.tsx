import { type ReactNode, useEffect } from 'react';
import { announce, type Notice, notices } from '../background/notices.js';
import { useShared } from '../background/shared.js';
import { ProgressBar } from '../components/states.js';
import { parseAddress } from '../navigation/address.js';
import { useAddress } from '../navigation/use-address.js';
import { formatCount } from '../text/format.js';
import { inPageTerms } from '../text/messages.js';

/** Work in the background, how it ended, and what can be undone. */
export function Activity(): ReactNode {
  const all = useShared(notices);
  const isBusy = Object.values(all).some((notice) => notice?.progress);
  const undo = all.undo?.undo;

  useEffect(() => {
    const listening = new AbortController();
    if (isBusy) addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    addEventListener('keydown', (event) => isUndoKey(event) && undo?.(), listening);
    return () => listening.abort();
  }, [isBusy, undo]);

  return (
    <aside className="activity" aria-label="Activity">
      <ul aria-live="polite">
        {Object.entries(all).map(
          ([topic, notice]) => notice && <Item key={topic} topic={topic} notice={notice} />,
        )}
      </ul>
    </aside>
  );
}

function Item({ topic, notice }: { topic: string; notice: Notice }): ReactNode {
  const { text, progress, isFailure, href, undo } = notice;
  const { view } = useAddress();
  return (
    <li className={isFailure ? 'row failure' : 'row'}>
      <p>{inPageTerms(text)}</p>
      {progress?.total ? (
        <span className="quiet small" aria-hidden="true">
          {formatCount(progress.done)} of {formatCount(progress.total)}
        </span>
      ) : null}
      {progress && <ProgressBar label={text} {...progress} />}
      {href && parseAddress(href).view !== view && <a href={href}>Show</a>}
      {undo && (
        <button type="button" className="chip" aria-keyshortcuts="Control+Z" onClick={undo}>
          Undo
        </button>
      )}
      {!progress && (
        <button type="button" className="chip" onClick={() => announce(topic, null)}>
          Dismiss
        </button>
      )}
    </li>
  );
}

/** In a field, those keys undo typing. */
function isUndoKey({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('input, textarea');
  return key === 'z' && (ctrlKey || metaKey) && !shiftKey && !isTyping;
}
