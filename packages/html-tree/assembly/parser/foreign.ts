// Drawings and formulas.
import { findAttribute } from './attributes';
import { giveUp } from './memory';
import { named } from './names';
import { createElement, Space } from './nodes';
import { add, current, depth, openAt, pop, popThrough, push } from './open-elements';
import { scanner } from './scanner';
import {
  BR,
  FONT,
  FOREIGN,
  HTML_IN_MATH,
  HTML_IN_SVG,
  LEAVES_FOREIGN,
  P,
  RARE_IN_MATH,
  SCOPE,
  SPECIAL,
} from './tags';

const COLOR = named('color');
const FACE = named('face');
const SIZE = named('size');

/** Not within an element, such as `foreignObject`, that holds HTML. */
export function isInForeignContent(): bool {
  return current.tag === FOREIGN && current.kinds === 0;
}

export function openForeignTag(space: Space): void {
  const element = createElement(scanner.name, scanner.attributes);
  const holdsHtml = element.kinds & (space === Space.Svg ? HTML_IN_SVG : HTML_IN_MATH);
  element.tag = FOREIGN;
  element.kinds = holdsHtml ? SPECIAL | SCOPE : 0;
  element.space = space as u8;
  add(element);
  if (!scanner.isSelfClosing) push(element);
}

/** False if the rules of HTML must take the tag. */
export function startInForeignElement(): bool {
  if (scanner.name.kinds & RARE_IN_MATH) giveUp();
  if (!isInForeignContent()) return false;
  if (scanner.name.kinds & LEAVES_FOREIGN || isFontOfHtml()) {
    while (isInForeignContent()) pop();
    return false;
  }
  openForeignTag(current.space);
  return true;
}

export function endInForeignElement(): bool {
  const name = scanner.name;
  if (name === P || name === BR) {
    while (isInForeignContent()) pop();
    return false;
  }
  for (let place = depth - 1; openAt(place).tag === FOREIGN; place--) {
    if (openAt(place).name !== name) continue;
    popThrough(place);
    return true;
  }
  return false;
}

function isFontOfHtml(): bool {
  const list = scanner.attributes;
  if (scanner.name !== FONT) return false;
  return !!findAttribute(list, COLOR) || !!findAttribute(list, FACE) || !!findAttribute(list, SIZE);
}
