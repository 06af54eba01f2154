import type { Pdf } from './document.js';

const MAX_KEPT = 12;

/**
 * PDFium forgets a font when the last page that uses it closes, and reading it again costs more
 * than most pages do. So the last page stays open, and so do those that first used a font.
 */
export class OpenPages {
  readonly #pdf: Pdf;
  readonly #kept: number[] = [];
  #last = 0;

  constructor(pdf: Pdf) {
    this.#pdf = pdf;
  }

  /** A handle that is valid until the next call; 0 if the page cannot be read. */
  open(index: number): number {
    const { api } = this.#pdf.pdfium;
    const handle = api.FPDF_LoadPage(this.#pdf.document, index);
    api.FPDF_ClosePage(this.#last);
    this.#last = handle;
    return handle;
  }

  /** Keeps the last page open for longer. */
  keep(): void {
    this.#kept.push(this.#last);
    this.#last = this.#kept.length > MAX_KEPT ? (this.#kept.shift() ?? 0) : 0;
  }

  close(): void {
    for (const handle of [this.#last, ...this.#kept]) this.#pdf.pdfium.api.FPDF_ClosePage(handle);
  }
}
