/**
 * Node 20 has no middle compiler, and while it collects documents a quarter of its CPU goes to
 * optimising code that is only warm. These flags make it wait a little longer, and then inline
 * less, which is most of that cost. Call it once the libraries are loaded, since any change of
 * flags voids the cached code of Node's own modules.
 */
export function tuneForManyDocuments(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--interrupt-budget=200000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
