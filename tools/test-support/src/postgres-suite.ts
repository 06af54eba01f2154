import { afterAll, beforeAll, inject } from 'vitest';
import { type Databases, databasesAt, startPostgres } from './postgres.js';

declare module 'vitest' {
  interface ProvidedContext {
    postgres?: string;
  }
}

/**
 * Databases that last as long as the enclosing suite. Use it inside tests only. The server is the
 * one that all of `npm test` shares, or in a lone package's run the suite's own.
 */
export function usePostgres(): Databases {
  const postgres = {} as Databases;
  let end: () => Promise<void>;
  beforeAll(async () => {
    const origin = inject('postgres');
    const own = origin ? undefined : await startPostgres();
    Object.assign(postgres, origin ? databasesAt(origin) : own);
    end = own?.destroy ?? postgres.dropDatabases;
  });
  afterAll(() => end());
  return postgres;
}
