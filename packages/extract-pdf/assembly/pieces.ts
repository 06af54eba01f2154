import { mayPartWords } from './graphics';
import * as pdfium from './pdfium';

/** PDFium puts this for a hyphen that ends a line, and leaves the line break out. */
const LINE_END_HYPHEN: u32 = 0x02;
const LINE_FEED: u32 = 0x0a;
const SPACE: u32 = 0x20;
const COMMA: u32 = 0x2c;
const HYPHEN: u32 = 0x2d;
const FILL_AND_STROKE = 2;
// In font sizes.
const TIGHT: f32 = 0.05;
const NARROWEST_SPACE: f32 = 0.16;
const WORD_GAP: f32 = 0.2;
const WIDEST_SPACE: f32 = 0.54;
/** In points. A smaller font has a unit of its own, and its size says nothing of its spaces. */
const SMALLEST_SIZE: f32 = 3;
/** As in "is a b…": more wide joints in a row are letters that are spaced out. */
const MAX_WIDE_JOINTS = 2;
/** The scripts from here on have few spaces, and are spread to fill their lines. */
const UNSPACED: u32 = 0x2e80;

enum Separator {
  None,
  Gap,
  Space,
  Line,
}

/** As `Field` in src/page/pieces.ts describes it. */
@unmanaged
class Piece {
  index: i32;
  textEnd: i32;
  separator: Separator;
  left: f32;
  right: f32;
  object: i32;
  font: i32;
  contentId: i32;
  turn: i32;
  size: f32;
  baseline: f32;
}

/**
 * Cuts the `count` characters of a text page into pieces, writes their text as UTF-16, and
 * answers how many there are. `pieces` has room for `count + 1`, of which the first is not filled.
 */
export function readPieces(page: i32, count: i32, pieces: usize, text: usize, scratch: usize): i32 {
  let last = changetype<Piece>(pieces);
  let styled = last;
  let object = -1;
  let lastIndex = -1;
  let separator = Separator.Line;
  let isOpen = false;
  let units = 0;
  // How many characters the last piece has if they are all letters and spaces, but for commas.
  let letters = 0;
  let mayHoldPhrases = false;
  // How many wide joints there have been since a tight one in this word.
  let wideJoints = MAX_WIDE_JOINTS;
  styled.turn = -1;
  for (let index = 0; index < count; index++) {
    let code = pdfium.FPDFText_GetUnicode(page, index);
    const endsLine = code === LINE_END_HYPHEN && pdfium.FPDFText_IsHyphen(page, index) === 1;
    if (endsLine) code = HYPHEN;
    if (!isVisible(code) && !isUnnamedSign(code, page, index)) {
      if (code === LINE_FEED) separator = Separator.Line;
      else if (separator < Separator.Space && code > LINE_END_HYPHEN)
        separator =
          pdfium.FPDFText_IsGenerated(page, index) === 1 ? Separator.Gap : Separator.Space;
      continue;
    }
    const next = changetype<Piece>(changetype<usize>(last) + offsetof<Piece>());
    const owner = pdfium.FPDFText_GetTextObject(page, index);
    next.object = 0;
    const isSameObject = owner === object;
    if (!isSameObject) {
      object = owner;
      readStyle(next, page, index, object, scratch);
      if (haveOneStyle(next, styled)) next.object = 0;
      else {
        styled = next;
        mayHoldPhrases =
          next.turn === 0 && next.size >= SMALLEST_SIZE && !mayPartWords(next.baseline);
      }
    }
    measure(next, styled.turn, page, index, scratch);
    // Ghostscript kerns with spaces of no width, and parts words by the spacing of characters.
    const gap = (next.left - last.right) / styled.size;
    const isTight = abs(gap) < TIGHT;
    if (isSameObject && styled.size >= SMALLEST_SIZE && code < UNSPACED) {
      if (
        separator === Separator.Space &&
        isTight &&
        followsHiddenSpace(styled, page, index, scratch)
      )
        separator = Separator.None;
      else if (separator === Separator.None && gap > WORD_GAP && wideJoints++ < MAX_WIDE_JOINTS)
        separator = Separator.Gap;
    }
    if (separator === Separator.None && isTight) wideJoints = 0;
    else if (separator !== Separator.None && index > lastIndex + 1) wideJoints = MAX_WIDE_JOINTS;
    const isPlain = !isAccent(code) && code < 0xd800;
    const follows = isOpen && isPlain && styled !== next && next.left >= last.left;
    // No rule of layout looks at the spaces before small words in the middle of a sentence.
    const isInPhrase =
      mayHoldPhrases && letters > 2 && isSmallLetter(code) && gap > WORD_GAP && gap < WIDEST_SPACE;
    const isJoined =
      follows &&
      (separator === Separator.None
        ? index === lastIndex + 1 && gap <= WORD_GAP
        : index === lastIndex + 2 && separator !== Separator.Line && isInPhrase);
    if (isJoined && separator !== Separator.None) units = writeCode(SPACE, text, units);
    if (!isJoined) letters = 0;
    letters = letters >= 0 && (isSmallLetter(code | 0x20) || code === COMMA) ? letters + 1 : -1;
    lastIndex = index;
    if (isJoined) last.right = max(last.right, next.right);
    else {
      next.index = index;
      next.separator = separator;
      last = next;
    }
    units = writeCode(code, text, units);
    last.textEnd = units;
    separator = endsLine ? Separator.Line : Separator.None;
    isOpen = isPlain;
  }
  return <i32>((changetype<usize>(last) - pieces) / offsetof<Piece>());
}

function readStyle(piece: Piece, page: i32, index: i32, object: i32, scratch: usize): void {
  pdfium.FPDFText_GetMatrix(page, index, scratch);
  const fontSize = pdfium.FPDFText_GetFontSize(page, index);
  const turn = turnOf(floatAt(scratch, 0) * fontSize, floatAt(scratch, 1) * fontSize);
  const c = floatAt(scratch, 2);
  const d = floatAt(scratch, 3);
  const baseline = <f32>floatAt(scratch, turn & 1 ? 4 : 5);
  piece.object = object;
  const font = pdfium.FPDFTextObj_GetFont(object);
  piece.font = pdfium.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_STROKE ? -font : font;
  piece.contentId = pdfium.FPDFPageObj_GetMarkedContentID(object);
  piece.turn = turn;
  piece.size = <f32>(abs(fontSize) * sqrt(c * c + d * d));
  piece.baseline = turn === 1 || turn === 2 ? baseline : -baseline;
}

/** Ink can hang over a true space and close it, so this asks where the characters start. */
function followsHiddenSpace(style: Piece, page: i32, index: i32, scratch: usize): bool {
  pdfium.FPDFText_GetCharOrigin(page, index - 1, scratch, scratch + 8);
  pdfium.FPDFText_GetCharOrigin(page, index, scratch + 16, scratch + 24);
  const along = scratch + <usize>(style.turn & 1) * 8;
  return abs(load<f64>(along, 16) - load<f64>(along)) < NARROWEST_SPACE * style.size;
}

function haveOneStyle(a: Piece, b: Piece): bool {
  return (
    a.turn === b.turn &&
    a.font === b.font &&
    a.size === b.size &&
    a.baseline === b.baseline &&
    a.contentId === b.contentId
  );
}

/** Sets where a character starts and ends, as text with this turn sees it. */
export function measure(piece: Piece, turn: i32, page: i32, index: i32, scratch: usize): void {
  pdfium.FPDFText_GetLooseCharBox(page, index, scratch);
  // The box is left, top, right and bottom.
  const start = (4 - turn) & 3;
  const sign = turn < 2 ? 1.0 : -1.0;
  piece.left = <f32>(sign * floatAt(scratch, start));
  piece.right = <f32>(sign * floatAt(scratch, start ^ 2));
}

function writeCode(code: u32, text: usize, units: i32): i32 {
  const to = text + ((<usize>units) << 1);
  if (code <= 0xffff) {
    store<u16>(to, code);
    return units + 1;
  }
  store<u16>(to, 0xd7c0 + (code >> 10));
  store<u16>(to, 0xdc00 + (code & 0x3ff), 2);
  return units + 2;
}

function floatAt(floats: usize, index: i32): f64 {
  return load<f32>(floats + ((<usize>index) << 2));
}

function turnOf(x: f64, y: f64): i32 {
  if (abs(x) >= abs(y)) return x < 0 ? 2 : 0;
  return y < 0 ? 3 : 1;
}

function isSmallLetter(code: u32): bool {
  return code - 0x61 < 26;
}

function isVisible(code: u32): bool {
  const isControl = code <= 0x20 || (code >= 0x7f && code <= 0xa0);
  return !isControl && code <= 0x10ffff && (code & 0xfffe) !== 0xfffe;
}

/** A font with no name is drawn from bitmaps, and has glyphs at the codes of control characters. */
function isUnnamedSign(code: u32, page: i32, index: i32): bool {
  if (code <= LINE_FEED || code >= SPACE || pdfium.FPDFText_IsGenerated(page, index) === 1)
    return false;
  const font = pdfium.FPDFTextObj_GetFont(pdfium.FPDFText_GetTextObject(page, index));
  return pdfium.FPDFFont_GetBaseFontName(font, 0, 0) <= 1;
}

/** One that stands alone, and may belong over a letter. */
function isAccent(code: u32): bool {
  if (code < 0xa8) return code === 0x60;
  if (code <= 0xb8) return code === 0xa8 || code === 0xaf || code === 0xb4 || code === 0xb8;
  return code >= 0x2c6 && code <= 0x2dd;
}
