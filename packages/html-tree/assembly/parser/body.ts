// The "in body" insertion mode, which the others fall back on.

import { asksForQuirks } from '../host';
import { mergeLists } from './attributes';
import { openForeignTag } from './foreign';
import {
  activate,
  addMarker,
  clearToMarker,
  closeFormatting,
  deactivate,
  findActive,
  reopenFormatting,
} from './formatting';
import { giveUp } from './memory';
import type { Name } from './names';
import { Space } from './nodes';
import {
  addText,
  addVoidTag,
  current,
  depth,
  findKind,
  findTag,
  open,
  openAt,
  openTag,
  placeOf,
  pop,
  popImplied,
  popThrough,
  removeAt,
} from './open-elements';
import { readRawText, scanner, skipLineFeed } from './scanner';
import { Mode, resetMode, state } from './state';
import {
  A,
  BR,
  BUTTON,
  BUTTON_SCOPE,
  DEFINITION,
  FORM,
  HEADING,
  HTML,
  IMAGE,
  IMG,
  LI,
  LIST,
  NOBR,
  OPTION,
  P,
  RB,
  RTC,
  RUBY,
  Rule,
  SCOPE,
  SPECIAL,
  SVG,
  TEMPLATE,
  TEXTAREA,
  WITHIN_ITEM,
  XMP,
} from './tags';

export function textInBody(): void {
  reopenFormatting();
  addText(scanner.start, scanner.end);
}

export function startInBody(): void {
  const name = scanner.name;
  switch (name.rule) {
    case Rule.Ordinary:
      openInline();
      break;
    case Rule.Formatting:
      startFormatting(name);
      break;
    case Rule.Block:
      openBlock();
      break;
    case Rule.Heading:
      closeParagraph();
      if (current.kinds & HEADING) pop();
      openTag();
      break;
    case Rule.Item:
      closeItemBefore(name);
      openBlock();
      break;
    case Rule.Listing:
      openBlock();
      skipLineFeed();
      break;
    case Rule.Form:
      if (state.form && !isInTemplate()) break;
      openBlock();
      if (!isInTemplate()) state.form = current;
      break;
    case Rule.Button:
      popThrough(findTag(BUTTON));
      openInline();
      break;
    case Rule.Marker:
      openInline();
      addMarker();
      break;
    case Rule.Table:
      if (findParagraph() >= 0 && !isInQuirksMode()) closeParagraph();
      openTag();
      state.mode = Mode.Table;
      break;
    case Rule.InlineVoid:
      if (name === IMAGE) scanner.name = IMG;
      reopenFormatting();
      addVoidTag();
      break;
    case Rule.Ruler:
      closeParagraph();
      addVoidTag();
      break;
    case Rule.Void:
      addVoidTag();
      break;
    case Rule.RawText:
    case Rule.EscapableText:
      addRawText(name);
      break;
    case Rule.Template:
      openTag().mode = Mode.Template as u8;
      addMarker();
      state.mode = Mode.Template;
      break;
    case Rule.Select:
      openInline();
      state.mode = state.mode === Mode.Body ? Mode.Select : Mode.SelectInTable;
      break;
    case Rule.Option:
      if (current.tag === OPTION) pop();
      openInline();
      break;
    case Rule.Ruby:
      if (findTag(RUBY) >= 0) popImplied(name === RB || name === RTC ? null : RTC);
      openTag();
      break;
    case Rule.Foreign:
      reopenFormatting();
      openForeignTag(name === SVG ? Space.Svg : Space.Math);
      break;
    case Rule.Root:
      addToRoot(name);
      break;
    case Rule.Rare:
      giveUp();
  }
}

export function endInBody(): void {
  const name = scanner.name;
  switch (name.rule) {
    case Rule.Formatting:
      closeFormatting(name);
      break;
    case Rule.Block:
    case Rule.Listing:
    case Rule.Button:
      if (name !== P) popThrough(findTag(name));
      else if (findParagraph() >= 0) closeParagraph();
      else addEmpty(P);
      break;
    case Rule.Heading:
      popThrough(findKind(HEADING));
      break;
    case Rule.Item:
      popThrough(findTag(name, name === LI ? SCOPE | LIST : SCOPE));
      break;
    case Rule.Form:
      closeForm();
      break;
    case Rule.Marker:
      if (findTag(name) < 0) break;
      popThrough(findTag(name));
      clearToMarker();
      break;
    case Rule.Template:
      if (!isInTemplate()) break;
      popThrough(findTag(TEMPLATE, 0));
      clearToMarker();
      resetMode();
      break;
    case Rule.Root:
      break;
    default:
      if (name !== BR) popThrough(findTag(name, SPECIAL));
      else {
        reopenFormatting();
        addEmpty(BR);
      }
  }
}

export function isInTemplate(): bool {
  return TEMPLATE.openCount > 0;
}

function openInline(): void {
  reopenFormatting();
  openTag();
}

function openBlock(): void {
  closeParagraph();
  openTag();
}

function addEmpty(name: Name): void {
  open(name);
  pop();
}

function findParagraph(): i32 {
  return findTag(P, SCOPE | BUTTON_SCOPE);
}

function closeParagraph(): void {
  popThrough(findParagraph());
}

function startFormatting(name: Name): void {
  const link = name === A ? findActive(A) : null;
  if (link) {
    closeFormatting(A);
    if (link.isOpen) removeAt(placeOf(link));
    deactivate(link);
  }
  reopenFormatting();
  if (name === NOBR && findTag(NOBR) >= 0) {
    closeFormatting(NOBR);
    reopenFormatting();
  }
  activate(openTag());
}

function closeItemBefore(name: Name): void {
  for (let place = depth - 1; place > 0; place--) {
    const kinds = openAt(place).kinds;
    const isItem = name === LI ? openAt(place).tag === LI : (kinds & DEFINITION) !== 0;
    if (isItem) popThrough(place);
    if (kinds & SPECIAL && !(kinds & WITHIN_ITEM)) return;
  }
}

function addRawText(name: Name): void {
  if (name === XMP) {
    closeParagraph();
    reopenFormatting();
  }
  openTag();
  if (name === TEXTAREA) skipLineFeed();
  readRawText(name, name.rule === Rule.EscapableText);
  addText(scanner.start, scanner.end);
  pop();
}

function addToRoot(name: Name): void {
  const element = name === HTML ? openAt(0) : state.body;
  if (element && !isInTemplate())
    element.attributes = mergeLists(element.attributes, scanner.attributes);
}

function closeForm(): void {
  if (isInTemplate()) {
    popThrough(findTag(FORM));
    return;
  }
  const form = state.form;
  state.form = null;
  if (!form || findTag(FORM) < 0) return;
  popImplied();
  if (form.isOpen) removeAt(placeOf(form));
}

function isInQuirksMode(): bool {
  if (state.doctypeStart === 0) return true;
  const answer = asksForQuirks(state.doctypeStart, state.doctypeEnd);
  if (answer < 0) giveUp();
  return answer === 1;
}
