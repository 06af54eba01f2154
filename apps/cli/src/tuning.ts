/**
 * Node 20 has no middle compiler, and while it collects documents a quarter of its CPU goes to
 * optimising code that is only warm. This makes it wait for code to be hot. Call it once the
 * libraries are loaded, since any change of flags voids the cached code of Node's own modules.
 */
export function tuneForManyDocuments(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
}
