import { findWithin, valueOf as textOf } from '../navigation.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';

const PERMALINK_SIGN = /^[\s\u200b]*(?:[¶§#🔗⚓∞\p{Co}]\ufe0f?)[\s\u200b]*$/u;
const PERMALINK_CLASS = /headerlink|permalink|(?:hash|anchor|heading)-?(?:link|anchor)|^anchor$/i;
const PERMALINK_WORDS =
  /^[\s\u200b]*(?:(?:permalink|(?:direct |permanent )?link to|section titled).*|link|anchor)?[\s\u200b]*$/is;
/** Pages open their menus with a box that a style sheet hides. */
const SWITCH = /toggle|hidden|menu|nav|drawer|dropdown|collaps|switch|sr-only/i;
const NOTE_ID = /^(?:fn|footnote|endnote|cite_note|ftn)[-_:\d]/i;
const SMALL = 8;

/** False for a link that can be neither a permalink nor the mark of a note. */
export function mayBeMark(attributes: ElementNode['attributes']): boolean {
  return attributes.href?.includes('#') || isNoteReference(attributes);
}

export function isNamedAsPermalink(classes: string): boolean {
  return PERMALINK_CLASS.test(classes);
}

/** Whether a link is only the sign by which a heading offers its own address. */
export function isPermalink(tree: Tree, { attributes, end }: ElementNode, id: number): boolean {
  const { href = '', class: classes = '' } = attributes;
  if (end - id > SMALL || !href.includes('#') || isNoteReference(attributes)) return false;
  const text = textOf(tree, id);
  if (PERMALINK_SIGN.test(text))
    return href[0] === '#' || text.includes('¶') || PERMALINK_CLASS.test(classes);
  return PERMALINK_CLASS.test(classes) && PERMALINK_WORDS.test(text);
}

/** The character for a check box or a radio button, with a space on each side. */
export function boxOf({ attributes }: ElementNode): string {
  const { type = '', checked, id, class: classes } = attributes;
  if (!/^(?:checkbox|radio)$/i.test(type) || attributes['aria-hidden'] === 'true') return '';
  if (SWITCH.test(`${id} ${classes}`)) return '';
  return checked === undefined ? ' ☐ ' : ' ☒ ';
}

/** Whether a link to a note is a bare mark that only a style sheet raises. */
export function isBareNoteMark(tree: Tree, element: ElementNode, id: number): boolean {
  if (!isNoteReference(element.attributes) || element.end - id > SMALL) return false;
  const parent = tree.nodes[element.parent];
  if (parent && isElement(parent) && parent.name === 'sup') return false;
  const isRaised = findWithin(tree, id, SMALL, ({ name }) => name === 'sup') >= 0;
  return !isRaised && /^\s*\w+\s*$/.test(textOf(tree, id));
}

/** Whether an item of a list is a footnote, whose number is its only mark. */
export function isNoteItem({ attributes }: ElementNode): boolean {
  const kind = attributes.role ?? attributes['epub:type'] ?? '';
  return (
    /(?:end|foot|rear)note/.test(kind) ||
    NOTE_ID.test(attributes.id?.replace(/^user-content-/, '') ?? '')
  );
}

export function isNoteReference(attributes: ElementNode['attributes']): boolean {
  const kind = attributes.role ?? attributes['epub:type'];
  return (
    kind?.includes('noteref') || /footnote-?(?:ref|anchor)|noteref/i.test(attributes.class ?? '')
  );
}
