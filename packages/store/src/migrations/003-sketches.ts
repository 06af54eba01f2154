import type { Database } from '../database.js';

export async function createSketches(db: Database): Promise<void> {
  const { identifier, bytes } = db.engine.types;
  await db.query`
    create table sketches (
      key integer not null references contents (key) on delete cascade,
      recipe ${identifier} not null,
      fingerprint text not null,
      minima ${bytes} not null,
      constraint sketches_key_recipe primary key (key, recipe)
    )`;
}
