import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

// A fixed seed keeps runs repeatable; set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

// In `npm test`, the process goes on to another file.
const folder = process.cwd();
afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs();
  process.chdir(folder);
});
