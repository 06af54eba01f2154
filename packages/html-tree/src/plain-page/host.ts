import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { type Kernel, nameAt, textAt, writeText } from '../kernel-memory.js';
import { isBlock, isHidden, isPreformatted } from '../rendering.js';
import { isCodeLine, isNamedAsGutter, mayBeCodeBox } from '../shown/code.js';
import { mayBeFormula } from '../shown/formulas.js';
import { changesText } from '../shown/inline-style.js';
import {
  boxOf,
  isNamedAsPermalink,
  isNoteItem,
  isNoteReference,
  isPermalink,
} from '../shown/marks.js';
import { nameShown } from '../shown/stand-ins.js';
import { isStrike, spellHeld } from '../text-marks.js';
import { type Attributes, type ElementNode, NO_ATTRIBUTES } from '../tree.js';
import { Trait } from './portable/traits.js';

/** The sizes of `AttributeList` and `Attribute` in the kernel, in 32-bit numbers. */
const LIST_NUMBERS = 5;
const ATTRIBUTE_NUMBERS = 4;

/** Answers, by the rules that `visibleText` follows, what the kernel asks in assembly/host.ts. */
export function textHost(kernel: () => Kernel): Record<string, (...args: number[]) => number> {
  const numbersAt = (address: number): Int32Array =>
    new Int32Array(kernel().memory.buffer, address);
  const between = (start: number, end: number): string => textAt(kernel(), start, end - start);
  const answer = (to: number, text: string): number => {
    writeText(kernel(), to, text);
    return to + 2 * text.length;
  };
  const nameOf = (address: number): string => nameAt(kernel(), numbersAt(0), address);
  function attributesAt(address: number): Attributes {
    const numbers = numbersAt(address);
    const attributes: Record<string, string> = {};
    for (let left = numbers[0], at = LIST_NUMBERS; left > 0; left--, at += ATTRIBUTE_NUMBERS) {
      const value = between(numbers[at + 1], numbers[at + 2]);
      attributes[nameOf(numbers[at])] = numbers[at + 3] ? decodeHTMLAttribute(value) : value;
    }
    return attributes;
  }
  return {
    traitsOfName: (name) => traitsOfName(nameOf(name)),
    traitsOfElement: (name, list) =>
      traitsOfElement({ name: nameOf(name), attributes: attributesAt(list), parent: -1, end: 1 }),
    isPermalink(list, start, end) {
      const link = { name: 'a', attributes: attributesAt(list), parent: -1, end: 2 };
      const text = { text: decodeHTML(between(start, end)), parent: 0 };
      return Number(isPermalink({ nodes: [link, text] }, link, 0));
    },
    decode: (start, end, to) => answer(to, decodeHTML(between(start, end))),
    spellHeld(isRaised, start, end, before, next, nextEnd, to) {
      const touching = before ? String.fromCharCode(before).trim() : '';
      const following = between(next, Math.min(nextEnd, next + 4));
      const script = isRaised ? 'sup' : 'sub';
      return answer(to, spellHeld(script, between(start, end), touching, following));
    },
  };
}

function traitsOfName(name: string): number {
  const isHard = name === 'math' || name.endsWith(':math') || isStrike(name);
  return (
    Trait.Known |
    (isHard ? Trait.Hard : 0) |
    (isHidden({ name, attributes: NO_ATTRIBUTES }) ? Trait.Hidden : 0) |
    (isBlock(name) ? Trait.Block : 0) |
    (isPreformatted(name) ? Trait.Preformatted : 0)
  );
}

/** What a class alone leads to must not depend on the name, since the kernel remembers it for all. */
function traitsOfElement(element: ElementNode): number {
  const { name, attributes } = element;
  const { class: classes = '', type = '' } = attributes;
  if (name === 'script') return type.startsWith('math/tex') ? Trait.Hard : Trait.Hidden;
  const isGutter = isNamedAsGutter(attributes);
  const gutter = isGutter ? Trait.Gutter | Trait.HardInCode : 0;
  if (isHidden(element)) return Trait.Hidden | gutter;
  const isHard =
    mayBeFormula(classes) ||
    classes === 'item-label' ||
    changesText(element) ||
    mayBeCodeBox(attributes) ||
    nameShown(element) !== name ||
    (name === 'li' && isNoteItem(element)) ||
    ((name === 'input' || attributes.role !== undefined) && boxOf(element) !== '');
  return (
    gutter |
    (isNoteReference(attributes) ? Trait.NoteMark : 0) |
    (isHard ? Trait.Hard : 0) |
    (isCodeLine({ ...element, name: 'span' }) ? Trait.HardInCode : 0) |
    (isNamedAsPermalink(classes) ? Trait.Permalink : 0)
  );
}
