import type { ParagraphStyle } from './paragraph-style.js';
import type { Run } from './runs.js';

const TYPED_LABEL = /^(?:(\d{1,3}[.)])|[•·▪◦]) *\t/;
const LONG_LINE = /^.{160}/m;
/** Running text, or what leads up to a listing. A title or a letterhead is neither. */
const PROSE = /^.{80}|^.{20,}\p{Sentence_Terminal}$|[:：]$/u;

/** Finds the code and the list items that an author made by hand, with a font or a tab. */
export class TypedStructure {
  /** A monospaced font marks code only after prose in another font, and where it sets none. */
  #hasOtherFont = false;
  #isTypewritten = false;

  /** The style of a paragraph that ends. A typed label is taken out of its runs. */
  styleOf(style: ParagraphStyle, runs: readonly Run[], isMonospaced?: boolean): ParagraphStyle {
    const textOf = (): string => runs.map(({ text }) => text).join('');
    this.#hasOtherFont ||= isMonospaced === false && !style.heading && PROSE.test(textOf().trim());
    if (style.heading || style.label || style.isCode) return style;
    if (isMonospaced && this.#hasOtherFont) {
      this.#isTypewritten ||= LONG_LINE.test(textOf());
      const isPlain = runs.every(
        ({ element, style: { href, script, struck } }) => !(element || href || script || struck),
      );
      if (isPlain && !this.#isTypewritten) return { ...style, isCode: true };
    }
    const [typed, label] = (!style.list && TYPED_LABEL.exec(runs[0].text)) || [];
    if (!typed || (runs.length === 1 && !runs[0].text.slice(typed.length).trim())) return style;
    runs[0].text = runs[0].text.slice(typed.length);
    return { label, list: { kind: label ? 'ol' : 'ul', level: 0 } };
  }
}
