import type { Database } from '../database.js';

/** Its deriver is new too, so opening the database then fills it in. */
export async function addJunk(db: Database): Promise<void> {
  await db.query`alter table documents add column junk ${db.engine.types.identifier}`;
}
