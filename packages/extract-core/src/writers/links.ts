const SCRIPT_SCHEME = /^(?:javascript|vbscript|data):/i;

/** An address that is safe to pass on, or null for one that would run or carry its own content. */
export function inertAddress(address: string | undefined): string | null {
  if (!address) return null;
  // Browsers ignore spaces and control characters in a scheme.
  return SCRIPT_SCHEME.test(address.replace(/[\p{Cc} ]/gu, '')) ? null : address;
}
