import { refreshAll } from '../api/cache.js';
import { announce } from './notices.js';

interface Change {
  /** What was done, as a sentence. */
  text: string;
  revert(): Promise<unknown>;
}

const changes: Change[] = [];
let isUndoing = false;

export function offerUndo(change: Change): void {
  changes.push(change);
  announce('undo', { text: change.text, undo });
}

/** For a change that cannot be undone, and that would make earlier ones mean something else. */
export function forgetChanges(text: string): void {
  changes.length = 0;
  announce('undo', { text });
}

/** Takes back the latest change, and then offers the one before. */
async function undo(): Promise<void> {
  const change = changes.at(-1);
  if (!change || isUndoing) return;
  isUndoing = true;
  try {
    await change.revert();
    changes.splice(changes.indexOf(change), 1);
    const earlier = changes.at(-1);
    announce(
      'undo',
      earlier ? { text: `Undone. Before that: ${earlier.text}`, undo } : { text: 'Undone.' },
    );
  } catch (error) {
    announce('undo', { text: `Not undone. ${(error as Error).message}`, isFailure: true, undo });
  }
  isUndoing = false;
  await refreshAll();
}
