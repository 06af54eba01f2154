import { fromSymbolFont, isSymbolFont } from '@weblode/extract-core';

/** Mends a character that PDFium gives as its code in the font, for want of its meaning. */
export type Decode = (character: string) => string;

/** TeX's font of signs has no digits or small letters, so one of those is the code of a sign. */
const TEX_CODES = '0123456789abcdefghijklmnopqrstuvwxyz';
const TEX_SIGNS = '′∞∈∋△▽/↦∀∃⊣⌊⌋⌈⌉{}⟨⟩|‖↕⇕\\≀√⨿∇∫⊔⊓⊑⊒§†‡';
/** Its font of large signs has each in two sizes. */
const LARGE_CODES = 'HIPQRSTXYZ';
const LARGE_SIGNS = '∮∮∑∏∫⋃⋂∑∏∫';

/** Undefined for a font whose letters are letters. */
export function decoderOf(fontName: string): Decode | undefined {
  if (/^CMB?SY\d/.test(fontName))
    return (character: string): string => TEX_SIGNS[TEX_CODES.indexOf(character)] ?? character;
  if (/^CMEX\d|Math.*Extension/.test(fontName))
    return (character: string): string => LARGE_SIGNS[LARGE_CODES.indexOf(character)] ?? character;
  const name = fontName.replace(/[-,](?:Bold|Italic|Identity).*/, '');
  if (!isSymbolFont(name)) return undefined;
  // Symbol has signs of Latin-1, such as × and °, which PDFium has then named rightly.
  const code = /symbol/i.test(name) ? /[A-Za-z\uf020-\uf0ff]/ : /[^·]/;
  return (character: string): string =>
    code.test(character) ? fromSymbolFont(name, character) : character;
}
