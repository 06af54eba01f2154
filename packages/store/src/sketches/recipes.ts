import type { Session } from '../session.js';

/** Starts the stored recipe of a sketch of main content. */
export const MAIN = 'main ';

/** For when a document's title or boilerplate may have changed, in the transaction that locks it. */
export async function forgetMainSketches({ db }: Session, key: number): Promise<void> {
  const own = db.deleteFrom('sketches').where('key', '=', key);
  await own.where('recipe', 'like', `${MAIN}%`).execute();
}
