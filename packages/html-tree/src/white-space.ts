// A lone space is left unmatched, so that ordinary prose is returned without being copied.
const UNTIDY_SPACE = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;

/** Replaces each run of HTML's white space with one space. No-break spaces stay. */
export function collapseSpace(text: string): string {
  return text.replace(UNTIDY_SPACE, ' ');
}

export function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13 || code === 12;
}
