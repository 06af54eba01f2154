export function encodings(): typeof import('@exodus/bytes/encoding.js');
export function htmlSniffer(): (
  bytes: Uint8Array,
  options: { defaultEncoding: null },
) => string | null;
export function charsetGuesser(): typeof import('jschardet');
