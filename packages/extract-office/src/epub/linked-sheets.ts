import type { Package } from '../package/package.js';

const LINK = /<link\s[^<>]*>/gi;
const attribute = (name: string): RegExp => new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, 'i');
const [RELATION, HREF, MEDIA] = ['rel', 'href', 'media'].map(attribute);
/** Every chapter gets a copy, so a small book could otherwise make work without end. */
const MOST_COPIED = 2 ** 25;

/** Puts a book's style sheets into the chapters that link to them, where the HTML parser reads them. */
export class LinkedSheets {
  readonly #parts: Package;
  readonly #sheets = new Map<string, string>();
  #room = MOST_COPIED;

  constructor(parts: Package) {
    this.#parts = parts;
  }

  /** Latin-1 leaves the bytes of chapter and sheet as they are. */
  async putInto(name: string, content: Uint8Array): Promise<Uint8Array> {
    const chapter = Buffer.from(content).toString('latin1');
    let [whole, copied] = ['', 0];
    for (const { 0: link, index } of chapter.matchAll(LINK)) {
      if (RELATION.exec(link)?.[2].toLowerCase() !== 'stylesheet' || this.#room < 0) continue;
      const href = Buffer.from(HREF.exec(link)?.[2] ?? '', 'latin1').toString();
      const sheet = await this.#read(this.#parts.resolve(name, href));
      this.#room -= sheet.length;
      whole += `${chapter.slice(copied, index)}<style${MEDIA.exec(link)?.[0] ?? ''}>${sheet}</style>`;
      copied = index + link.length;
    }
    return copied === 0 ? content : Buffer.from(whole + chapter.slice(copied), 'latin1');
  }

  async #read(name: string): Promise<string> {
    if (!this.#sheets.has(name) && this.#parts.ifPresent(name)) {
      this.#sheets.set(name, '');
      await this.#parts.withBytes(name, async (bytes): Promise<void> => {
        const sheet = Buffer.from(bytes).toString('latin1');
        this.#sheets.set(name, sheet.replace(/^\xef\xbb\xbf|<(?=\/)/g, ' '));
      });
    }
    return this.#sheets.get(name) ?? '';
  }
}
