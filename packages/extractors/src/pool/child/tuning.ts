import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 has no middle compiler, and over a mix of formats it spends a seventh of its CPU
 * optimising code that then hardly runs. This makes it wait for code to be far hotter. It is
 * left until a second file, since any change of flags voids the cached code of Node's own modules.
 */
export function tuneForManyFiles(): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=1000000');
}
