import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { describe, onTestFinished } from 'vitest';
import { openStore } from '../src/index.js';

/** Runs a suite on both databases. It gets functions that make a new location, and a new store. */
export function onEachEngine(name, suite) {
  describe(`${name} on SQLite`, () => {
    suite(makers(async () => join(temporaryFolder(), 'test.db')));
  });

  describe.skipIf(!needsPostgres())(`${name} on PostgreSQL`, () => {
    const postgres = usePostgres();
    suite(makers(() => postgres.createDatabase()));
  });
}

function makers(newLocation) {
  async function newStore() {
    const store = await openStore(await newLocation(), { create: true });
    onTestFinished(() => store.close());
    return store;
  }
  return { newLocation, newStore };
}
