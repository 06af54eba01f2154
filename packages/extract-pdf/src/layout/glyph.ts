import type { Pdfium } from '../pdfium.js';
import type { Box, Link, Tag } from './line.js';

/** A cursor over the characters of a page. One object serves them all, since there are so many. */
export class Glyph implements Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  size = 0;
  turn = 0;
  tag: Tag | undefined;
  href: string | null = null;
  readonly #pdfium: Pdfium;
  readonly #text: number;
  readonly #links: readonly Link[];
  readonly #owners: ReadonlyMap<number, Tag>;
  #object = -1;

  constructor(
    pdfium: Pdfium,
    text: number,
    links: readonly Link[],
    owners: ReadonlyMap<number, Tag>,
  ) {
    this.#pdfium = pdfium;
    this.#text = text;
    this.#links = links;
    this.#owners = owners;
  }

  moveTo(index: number): void {
    const pdfium = this.#pdfium;
    const object = pdfium.api.FPDFText_GetTextObject(this.#text, index);
    if (object !== this.#object) this.#readStyle(object, index);
    pdfium.api.FPDFText_GetLooseCharBox(this.#text, index, pdfium.scratch);
    const left = pdfium.float(0);
    const top = pdfium.float(1);
    const right = pdfium.float(2);
    const bottom = pdfium.float(3);
    if (this.#links.length > 0) this.href = this.#linkAt((left + right) / 2, (top + bottom) / 2);
    if (this.turn === 0) this.#place(left, -top, right, -bottom);
    else if (this.turn === 1) this.#place(bottom, left, top, right);
    else if (this.turn === 2) this.#place(-right, bottom, -left, top);
    else this.#place(-top, -right, -bottom, -left);
  }

  #place(left: number, top: number, right: number, bottom: number): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  #readStyle(object: number, index: number): void {
    const pdfium = this.#pdfium;
    const { api } = pdfium;
    this.#object = object;
    api.FPDFText_GetMatrix(this.#text, index, pdfium.scratch);
    const fontSize = api.FPDFText_GetFontSize(this.#text, index);
    const angle = Math.atan2(pdfium.float(1) * fontSize, pdfium.float(0) * fontSize);
    this.turn = Math.round(angle / (Math.PI / 2)) & 3;
    this.size = Math.abs(fontSize) * Math.hypot(pdfium.float(2), pdfium.float(3));
    if (this.#owners.size > 0)
      this.tag = this.#owners.get(api.FPDFPageObj_GetMarkedContentID(object));
  }

  #linkAt(x: number, y: number): string | null {
    for (const link of this.#links) {
      if (Math.abs(y - link.y) * 2 <= link.height && Math.abs(x - link.x) * 2 <= link.width)
        return link.href;
    }
    return null;
  }
}
