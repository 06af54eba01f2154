import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareOut } from './tasks.js';

test('never promises more pages than are left, nor none while there are any', () => {
  const count = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(fc.integer({ min: -5, max: 200 }), count, fc.nat(40), (pages, asking, busy) => {
      const tasks = Array.from({ length: asking }, (_, i) => ({ host: `host${i}` }));
      const quotas = shareOut(pages, tasks, asking + busy).map(({ quota }) => quota);
      expect(quotas.reduce((sum, quota) => sum + quota, 0)).toBeLessThanOrEqual(Math.max(0, pages));
      expect(quotas.every((quota) => Number.isInteger(quota) && quota > 0)).toBe(true);
      expect(quotas.length > 0).toBe(pages > 0);
    }),
  );
});
