// Outlook often keeps an HTML body only inside RTF, from which it can be recovered ([MS-OXRTFEX] 2.2.3).
import { codePageOfFontCharset, decodeCodePage } from '@weblode/extract-core/binary';

interface Group {
  /** In a destination that holds no HTML, such as the font table. */
  isSkipped: boolean;
  /** In text that exists only for RTF readers. */
  isRtfOnly: boolean;
  /** How many characters stand in for each Unicode one. */
  fallbackLength: number;
  font: number;
}

const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^a-z])|([{}])|([^\\{}\r\n]+)/gi;
const SKIPPED = new Set(['fonttbl', 'colortbl', 'stylesheet', 'info', 'pict', 'pntext']);
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    par: '\n',
    line: '\n',
    tab: '\t',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    bullet: '•',
    endash: '–',
    emdash: '—',
    '~': '\u00a0',
    _: '\u2011',
  }),
);

/** The HTML that the RTF was made from, or undefined if it was not made from any. */
export function recoverHtml(bytes: Uint8Array): string | undefined {
  const rtf = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!rtf.slice(0, 200).includes('\\fromhtml')) return undefined;
  const recovery = new Recovery(Number(/\\ansicpg(\d+)/.exec(rtf)?.[1]));
  for (const [, word, number, hex, symbol, brace, text] of rtf.matchAll(TOKEN)) {
    if (brace) recovery.nest(brace === '{');
    else if (hex) recovery.addBytes(String.fromCharCode(Number.parseInt(hex, 16)));
    else if (text || '\\{}'.includes(symbol)) recovery.addBytes(text ?? symbol);
    else recovery.control(word ?? symbol, Number(number ?? 1));
  }
  return recovery.finish();
}

class Recovery {
  readonly #codePage: number;
  readonly #fontCodePages = new Map<number, number | undefined>();
  readonly #outer: Group[] = [];
  #group: Group = { isSkipped: false, isRtfOnly: false, fallbackLength: 1, font: 0 };
  #html = '';
  /** Not decoded yet, since a character may take several escapes. */
  #bytes = '';
  #toSkip = 0;
  #isStarred = false;

  constructor(codePage: number) {
    this.#codePage = codePage;
  }

  nest(isOpening: boolean): void {
    this.#flush();
    this.#toSkip = 0;
    if (isOpening) this.#outer.push({ ...this.#group });
    else this.#group = this.#outer.pop() ?? this.#group;
  }

  addBytes(raw: string): void {
    if (this.#isShown) this.#bytes += raw.slice(this.#toSkip);
    this.#toSkip = Math.max(0, this.#toSkip - raw.length);
  }

  control(word: string, value: number): void {
    this.#flush();
    const group = this.#group;
    if (SKIPPED.has(word) || (this.#isStarred && word !== 'htmltag')) group.isSkipped = true;
    this.#isStarred = word === '*';
    if (word === 'htmlrtf') group.isRtfOnly = value !== 0;
    else if (word === 'htmltag') Object.assign(group, { isRtfOnly: false, font: -1 });
    else if (word === 'uc') group.fallbackLength = Math.max(0, value);
    else if (word === 'f') group.font = value;
    else if (word === 'fcharset') this.#fontCodePages.set(group.font, codePageOfFontCharset(value));
    else if (word === 'u') this.#toSkip = group.fallbackLength;
    if (this.#isShown)
      this.#html += word === 'u' ? String.fromCharCode(value) : (CHARACTERS.get(word) ?? '');
  }

  finish(): string {
    this.#flush();
    return this.#html;
  }

  get #isShown(): boolean {
    return !this.#group.isSkipped && !this.#group.isRtfOnly;
  }

  #flush(): void {
    if (this.#bytes === '') return;
    this.#html += decodeCodePage(
      Buffer.from(this.#bytes, 'latin1'),
      this.#fontCodePages.get(this.#group.font) ?? this.#codePage,
    );
    this.#bytes = '';
  }
}
