import type { Pdfium } from '../pdfium.js';
import type { Pieces } from './pieces.js';
import { hasFixedPitch } from './pitch.js';
import { type Decode, decoderOf } from './symbols.js';

export interface Font {
  /** Without the prefix of a subset. */
  readonly name: string;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly isMonospaced: boolean;
  readonly isMathematical: boolean;
  readonly decode: Decode | undefined;
}

// ISO 32000-1, 9.8.2. Many writers leave these flags out, so names count too, TeX's among them.
const FIXED_PITCH = 1;
const ITALIC = 1 << 6;
const FORCE_BOLD = 1 << 18;
const BOLD_NAME =
  /bold|black|heavy|demi|-medi(?:ital)?$|[-.,](?:bd|b|bi|blk|sb)(?:it|cn)?$|^(?:cm|ec|sf)(?:ss)?(?:bx|b\d|sx)|-w[6-9]/i;
const ITALIC_NAME = /ital|obli|slant|[-.,](?:bd)?(?:it|i|bi)$|^(?:cm|ec|sf)(?:bx)?(?:ti|sl)\d/i;
const MONOSPACED_NAME =
  /courier|mono(?!type)|consol|menlo|monaco|typewriter|nimbusmon|code(?:pro|-|$)|^(?:cm|ec|sf|tx|t1x)(?:sl|i)?tt/i;
const MATHEMATICAL_NAME = /math|^(?:cm|lm|r?tx|r?px|mt)(?:mi|sy|ex)|^ms[ab]m/i;
/** These have one width for Latin letters, but are no sign of code. */
const EAST_ASIAN_NAME = /gothic|mincho|sim(?:sun|hei)|ming|song|kai|batang|gulim|dotum|cjk|[^ -~]/i;

/** The fonts of a document. Equal ones are the same object, on any page. */
export class Fonts {
  readonly #pdfium: Pdfium;
  readonly #known = new Map<string, Font>();

  constructor(pdfium: Pdfium) {
    this.#pdfium = pdfium;
  }

  /** `field` is the font as the page's pieces give it. */
  read(field: number, pieces: Pieces): Font {
    const { api } = this.#pdfium;
    const [handle, isOutlined] = [Math.abs(field), field < 0];
    const name = this.#pdfium
      .text((...buffer) => api.FPDFFont_GetBaseFontName(handle, ...buffer), 'latin1')
      .replace(/^[A-Z]{6}\+/, '');
    const flags = Math.max(0, api.FPDFFont_GetFlags(handle));
    const isHeavy = api.FPDFFont_GetWeight(handle) >= 600;
    const description = `${name || this.#heightsOf(handle)} ${flags} ${isHeavy} ${isOutlined}`;
    const known = this.#known.get(description);
    if (known) return known;
    const isFixed = isCodeName(name) && hasFixedPitch(pieces, field);
    const font = this.#share(
      fontOf(name, isFixed ? flags | FIXED_PITCH : flags, isHeavy, isOutlined),
    );
    // Otherwise a later page may tell.
    if (isFixed !== undefined) this.#known.set(description, font);
    return font;
  }

  /** All that tells one font without a name from another. */
  #heightsOf(handle: number): string {
    const { api, scratch } = this.#pdfium;
    api.FPDFFont_GetAscent(handle, 1, scratch);
    api.FPDFFont_GetDescent(handle, 1, scratch + 4);
    return this.#pdfium.floats.subarray(0, 2).join();
  }

  #share(font: Font): Font {
    const look = [font.name, font.isBold, font.isItalic, font.isMonospaced].join();
    const known = this.#known.get(look) ?? font;
    this.#known.set(look, known);
    return known;
  }
}

/** Such as "F3" or "CIDFont+F1", which say nothing of the look. */
function isCodeName(name: string): boolean {
  return !/[a-z]{3}.*[a-z]{2}|^(?:CM|SF|EC)/.test(name.replace('CIDFont', ''));
}

export function fontOf(name: string, flags = 0, isHeavy = false, isOutlined = false): Font {
  // The weight is guessed from the width of stems, so it serves only where the name is a code.
  const isStout = isHeavy && isCodeName(name);
  return {
    name,
    isBold: isOutlined || isStout || (flags & FORCE_BOLD) > 0 || BOLD_NAME.test(name),
    isItalic: (flags & ITALIC) > 0 || ITALIC_NAME.test(name),
    isMonospaced:
      MONOSPACED_NAME.test(name) || ((flags & FIXED_PITCH) > 0 && !EAST_ASIAN_NAME.test(name)),
    isMathematical: MATHEMATICAL_NAME.test(name),
    decode: decoderOf(name),
  };
}
