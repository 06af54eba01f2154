import { afterAll, beforeAll } from 'vitest';
import { type PostgresServer, startPostgres } from './postgres.js';

/** A server that lasts as long as the enclosing suite. Use it inside tests only. */
export function usePostgres(): PostgresServer {
  const postgres = {} as PostgresServer;
  beforeAll(async () => {
    Object.assign(postgres, await startPostgres());
  });
  afterAll(() => postgres.destroy());
  return postgres;
}
