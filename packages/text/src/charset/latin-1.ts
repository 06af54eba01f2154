const MOST_ARGUMENTS = 4096;

/** One character for each byte, so that patterns can search bytes of an unknown charset. */
export function asLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + MOST_ARGUMENTS));
  }
  return text;
}
