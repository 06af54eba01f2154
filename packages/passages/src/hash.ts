/** FNV-1a, then the finish of MurmurHash3. Each odd multiplier gives another function. */
export function hash32(text: string, multiplier = 0x01000193): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), multiplier);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** 32 hex digits. Users keep them, so this must never change. It is no defence against forgery. */
export function hash128(text: string): string {
  return [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f]
    .map((multiplier) => hash32(text, multiplier).toString(16).padStart(8, '0'))
    .join('');
}
