// Characters that only stand in for others, for want of a font's map to Unicode.
import { changed, type Run } from './line.js';

/** TeX's bitmap fonts name no glyphs. These are the signs that its encodings, OT1 and T1, put below the space. */
const TEX_SIGNS: Readonly<Record<string, string>> = {
  '\x0b': 'ff',
  '\x0c': 'fi',
  '\x0d': 'fl',
  '\x0e': 'ffi',
  '\x0f': 'ffl',
  '\x10': '“',
  '\x11': '”',
  '\x12': '„',
  '\x13': '«',
  '\x14': '»',
  '\x15': '–',
  '\x16': '—',
  '\x17': '',
  '\x19': 'ß',
  '\x1b': 'ff',
  '\x1c': 'fi',
  '\x1d': 'fl',
  '\x1e': 'ffi',
  '\x1f': 'ffl',
};
/** Adobe's glyph list puts the parts of tall brackets in the private area, from U+F8E5 on. */
const FIRST_PART = 0xf8e5;
const PARTS = '‾⏐⎯®©™⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭';
/** So it does old-style digits and small capitals, this far above their plain forms. */
const VARIANTS = 0xf700;

const CONTROL = /[^ -\uffff]/g;
const PRIVATE = /[\uf730-\uf739\uf761-\uf77a\uf7e0-\uf7ff\uf8e5-\uf8fe]/g;
/** PDFium gives a pair as two characters, and a font's faulty map may give only one of them. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

export function withoutStandIns(runs: readonly Run[]): Run[] {
  return runs.map((run, i) => {
    // A font of formulas has other signs at TeX's codes, which stand alone beside variables.
    const isInText = run.text.length > 1 || ![runs[i - 1], runs[i + 1]].some(isBitmapVariable);
    const text = run.text
      .replace(CONTROL, (code) => (isInText ? TEX_SIGNS[code] : null) ?? '\ufffd')
      .replace(PRIVATE, plainFormOf)
      .replace(LONE_SURROGATE, '\ufffd');
    return changed(run, { text: text || '\ufffd' });
  });
}

function isBitmapVariable(run: Run | undefined): boolean {
  return run?.style.font.name === '' && /^[b-zB-HJ-Z]$/.test(run.text);
}

function plainFormOf(character: string): string {
  const code = character.charCodeAt(0);
  return PARTS[code - FIRST_PART] ?? String.fromCharCode(code - VARIANTS);
}
