import type { TestProject } from 'vitest/node';
import { hasPostgres, startPostgres } from './postgres.js';

/** One server for all the test files: making one costs more than most suites' queries. */
export async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const server = hasPostgres() ? await startPostgres() : undefined;
  project.provide('postgres', server?.origin);
  return server?.destroy;
}
