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

// Tests stay on loopback, and each Node that they start would spend 50 ms loading these.
delete process.env.NODE_EXTRA_CA_CERTS;
