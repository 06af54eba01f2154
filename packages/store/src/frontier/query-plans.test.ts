import { expect, onTestFinished, test, vi } from 'vitest';
import { drain, found, STORED, takeOne } from '../../../crawler/test/frontier-contract.js';
import { openStore } from '../index.js';
import { SqliteConnection } from '../sqlite/connection.js';
import { openFrontier } from './index.js';

test('reads no finished URL, and sorts nothing, to start or to pick the next URL', async () => {
  const store = await openStore(':memory:', { create: true });
  onTestFinished(() => store.close());
  const executed = vi.spyOn(SqliteConnection.prototype, 'run');
  const frontier = await openFrontier(store);
  await frontier.add([found('a/1'), found('b/1')]);
  await frontier.reopen({ kind: 'failures' });
  await frontier.complete(await takeOne(frontier), {
    ...STORED,
    links: [found('a/2'), found('b/1')],
  });
  await Promise.all([frontier.pending(), frontier.rerank(() => 1), drain(frontier)]);
  const queries = executed.mock.calls
    .map(([sql, parameters]) => ({ sql, parameters }))
    .filter(({ sql }) => sql.includes('crawl_'));
  executed.mockRestore();

  const costly = new Set();
  for (const { sql, parameters } of queries) {
    const { rows } = await store.db.engine.lend((connection) =>
      connection.run(`explain query plan ${sql}`, parameters),
    );
    for (const { detail } of rows) {
      if (
        /SCAN crawl_urls(?! USING .*INDEX crawl_urls_(?:due|waiting))|PRIMARY KEY \(rowid>|FOR ORDER BY/.test(
          detail,
        )
      )
        costly.add(`${detail}: ${sql}`);
    }
  }
  expect(queries.length).toBeGreaterThan(20);
  expect([...costly]).toEqual([]);
});
