import { findWithin, valueOf as textOf } from '../navigation.js';
import { isBlock } from '../rendering.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';

const PERMALINK_SIGN = /^[\s\u200b]*(?:[¶§#🔗⚓∞\p{Co}]\ufe0f?)[\s\u200b]*$/u;
const PERMALINK_CLASS = /headerlink|permalink|(?:hash|anchor|heading)-?(?:link|anchor)|^anchor$/i;
const PERMALINK_WORDS =
  /^[\s\u200b]*(?:(?:permalink|(?:direct |permanent )?link to|section titled).*|link|anchor)?[\s\u200b]*$/is;
/** Pages open their menus with a box that a style sheet hides. */
const SWITCH = /toggle|hidden|menu|nav|drawer|dropdown|collaps|switch|sr-only/i;
const NOTE_ID = /^(?:fn|footnote|endnote|cite_note|ftn)[-_:\d]/i;
const SMALL = 8;
const LONGEST_SCRIPT = 16;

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
export function boxOf({ name, attributes }: ElementNode): string {
  const { type, role, checked, 'aria-checked': state, id, class: classes } = attributes;
  const kind = name === 'input' ? type : state && role;
  if (!kind || !/^(?:checkbox|radio)$/i.test(kind)) return '';
  if (attributes['aria-hidden'] === 'true' || SWITCH.test(`${id} ${classes}`)) return '';
  return (name === 'input' ? checked !== undefined : state === 'true') ? ' ☒ ' : ' ☐ ';
}

/** Whether an element with the role of a box shows its state itself, by a real box or a sign. */
export function holdsBox(tree: Tree, id: number): boolean {
  const inner = tree.nodes.slice(id + 1, Math.min((tree.nodes[id] as ElementNode).end, id + SMALL));
  return inner.some((it) => (isElement(it) ? boxOf(it) !== '' : /[☐-☒✓✔]/.test(it.text)));
}

/** A script is short, and no word unless it hangs on other text. An icon's name or a label is only nudged. */
export function mayBeScript(tree: Tree, element: ElementNode, id: number): boolean {
  const text = element.end - id > SMALL ? '' : textOf(tree, id).trim();
  if (!text || text.length > LONGEST_SCRIPT) return false;
  return !/\p{L}{3}/u.test(text) || /\S/.test(characterBefore(tree, element, id));
}

/** The last character of the text, or of the simple span, just before an element in its line. */
function characterBefore({ nodes }: Tree, { parent }: ElementNode, id: number): string {
  const before = nodes[id - 1];
  if (!before || isElement(before)) return '';
  const holder = nodes[before.parent] as ElementNode;
  const isSpan = holder.parent === parent && holder.name !== 'a' && !isBlock(holder.name);
  return before.parent === parent || isSpan ? before.text.slice(-1) : '';
}

/** Whether a link to a note is a bare mark that nothing here raises. */
export function isBareNoteMark(tree: Tree, element: ElementNode, id: number): boolean {
  if (element.end - id > SMALL) return false;
  if (!isNoteReference(element.attributes) && !hangsOnText(tree, element, id)) return false;
  const parent = tree.nodes[element.parent];
  if (parent && isElement(parent) && parent.name === 'sup') return false;
  const isRaised = findWithin(tree, id, SMALL, ({ name }) => name === 'sup') >= 0;
  return !isRaised && /^\s*\w+\s*$/.test(textOf(tree, id));
}

/** A link to a fragment is a mark if it is a number that touches another, or touches a word and names a note. */
function hangsOnText(tree: Tree, link: ElementNode, id: number): boolean {
  const fragment = link.attributes.href?.split('#')[1];
  if (!fragment) return false;
  const touching = NOTE_ID.test(fragment.replace(/^_/, '')) ? /[\p{L}\d.,)”]/u : /\d/;
  return touching.test(characterBefore(tree, link, id)) && /^\d{1,3}$/.test(textOf(tree, id));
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
