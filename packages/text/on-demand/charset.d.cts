export function encodings(): typeof import('@exodus/bytes/encoding.js');
export function htmlSniffer(): (
  bytes: Uint8Array,
  options: { xml: boolean; transportLayerEncodingLabel?: string; defaultEncoding: null },
) => string | null;
export function charsetGuesser(): typeof import('jschardet');
export function urlEncoding(): typeof import('@exodus/bytes/whatwg.js');
