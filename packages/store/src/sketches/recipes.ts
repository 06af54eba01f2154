import type { Session } from '../session.js';
import { run } from '../statements.js';

/** Starts the stored recipe of a sketch of main content. */
export const MAIN = 'main ';

/** For when a document's title or boilerplate may have changed, in the transaction that locks it. */
export async function forgetMainSketches(session: Session, key: number): Promise<void> {
  await run(session, `delete from sketches where key = ? and recipe like '${MAIN}%'`, key);
}
