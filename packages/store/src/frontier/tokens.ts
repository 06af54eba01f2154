import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { sql } from 'kysely';
import type { Database } from '../engine.js';
import { rowsOf } from './rows.js';

/** Names the process that holds a lease, so that its death need not be waited out. */
export function newToken(): string {
  return `${hostname()} ${process.pid} ${randomUUID()}`;
}

/** Lets the leases of this machine's dead processes lapse now. A wrong guess costs one refetch. */
export async function expireOrphanedLeases(db: Database): Promise<void> {
  const held = await rowsOf<{ token: string }>(
    db,
    sql`select distinct token from crawl_urls where due_at is not null and state = 'lent'`,
  );
  for (const { token } of held) {
    const [machine, pid] = token.split(' ');
    if (machine !== hostname() || isRunning(Number(pid))) continue;
    await sql`update crawl_urls set due_at = 0 where due_at is not null and token = ${token}`.execute(
      db,
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
