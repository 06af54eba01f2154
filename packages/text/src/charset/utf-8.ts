/** Legacy charsets form valid sequences by chance, but never this many for each invalid one. */
const VALID_PER_INVALID = 4;
/** Anything this long may be the head of a stream, cut in the middle of a character. */
const SHORTEST_HEAD = 512;

const decoder = /* @__PURE__ */ new TextDecoder();

/** Whether the bytes are UTF-8, perhaps cut short or with a few stray bytes of another charset. */
export function looksLikeUtf8(bytes: Uint8Array, validPerInvalid = VALID_PER_INVALID): boolean {
  const text = decoder.decode(bytes);
  if (!text.includes('\ufffd')) return true;
  let valid = 0;
  let invalid = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 0xfffd) invalid++;
    else if (code >= 0x80) valid++;
  }
  // A replacement character that the text itself spells out is as valid as any other.
  const spelled = countSpelledReplacements(bytes);
  valid += spelled;
  invalid -= spelled;
  const mayBeCut = valid > 0 || bytes.length >= SHORTEST_HEAD;
  if (mayBeCut && endsMidCharacter(bytes)) invalid--;
  return valid >= validPerInvalid * invalid;
}

function countSpelledReplacements(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(0xef); at !== -1; at = bytes.indexOf(0xef, at + 1)) {
    if (bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) count++;
  }
  return count;
}

function endsMidCharacter(bytes: Uint8Array): boolean {
  const ending = new TextDecoder();
  ending.decode(bytes.subarray(-3), { stream: true });
  return ending.decode() !== '';
}
