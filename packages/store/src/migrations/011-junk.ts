import { sql } from 'kysely';
import type { Database, Engine } from '../engine.js';

/** Its deriver is new too, so opening the database then fills it in. */
export async function addJunk(db: Database, engine: Engine): Promise<void> {
  await sql`alter table documents add column junk ${engine.types.identifier}`.execute(db);
}
