import { elementsIn } from '../navigation.js';
import { isBlock, isHidden, isPreformatted, setOf } from '../rendering.js';
import { type ElementNode, isElement, NO_ATTRIBUTES, type Tree } from '../tree.js';
import { type ShownHandler, type Visitor, walk } from '../walk.js';
import {
  isBesideCode,
  isCodeBox,
  isCodeInLines,
  isCodeLine,
  isCodeTable,
  languageOf,
  mayBeCodeBox,
} from './code.js';
import { formulaAt, mayBeFormula } from './formulas.js';
import {
  elementsImitated,
  isStyledAsCode,
  isUnbolded,
  PLAIN,
  styleOf,
  styleWithin,
} from './inline-style.js';
import {
  boxOf,
  holdsBox,
  isBareNoteMark,
  isNoteItem,
  isPermalink,
  mayBeMark,
  mayBeScript,
} from './marks.js';
import { nameShown } from './stand-ins.js';
import { fromSymbolFont } from './symbol-fonts.js';
import { type WordItem, WordLists, wordItemAt } from './word-lists.js';

/** An open element that is not ordinary. */
class Frame {
  id = 0;
  /** The element that was started for it, if any, and then those that its style imitates. */
  name: string | undefined;
  imitated: string[] | undefined;
  /** The style outside it. */
  style = PLAIN;
  /** In code: how many texts had been written when this line began. */
  lineStart: number | undefined;
  /** In a numbered list: the number of the last item. */
  count = 0;
}

const ORDINARY = setOf(`abbr acronym article aside b blockquote body br button caption cite col
  colgroup dd div dl dt em figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html i img kbd
  label main nav option p path samp section small span strong sub sup svg tbody td th thead time tr
  tt u ul var`);
const HOLDS_LINES = setOf('table tbody tr ol ul');
const WRAPPERS = new Set(['div', 'p', 'section', 'code', 'span']);

/**
 * Visits what a reader sees of the node `from`, in plain markup that means what the page means.
 * Hidden elements, permalink signs and line numbers are left out. A formula is one `math` element
 * of LaTeX between dollar signs, code is a `pre` with line feeds and a `data-language`, inline
 * styles become `sup`, `sub`, `del`, `b` and `i`, and check boxes and symbol fonts become Unicode.
 * Takes linear time.
 *
 * @throws {HtmlTreeError} `no-such-node`
 */
export function walkShown(tree: Tree, handler: ShownHandler, from = 0): void {
  walk(tree, new ShownVisitor(tree, handler, from), from);
}

class ShownVisitor implements Visitor {
  readonly #tree: Tree;
  readonly #handler: ShownHandler;
  readonly #from: number;
  readonly #frames: Frame[] = [];
  /** By the id of the element whose paragraphs they are made of. */
  #wordLists: Map<number, WordLists> | undefined;
  /** The id of the last frame, or -1. */
  #framed = -1;
  #style = PLAIN;
  /** The id of the block of code that is open, or -1. */
  #code = -1;
  #isLineStart = true;
  #hasLineJustEnded = false;
  /** The id after the last line that was no block. A `br` there is that line's own end. */
  #afterInlineLine = -1;
  #textCount = 0;
  #labelId = -1;

  constructor(tree: Tree, handler: ShownHandler, from: number) {
    this.#tree = tree;
    this.#handler = handler;
    this.#from = from;
  }

  start(element: ElementNode, id: number): boolean {
    if (this.#code >= 0 || !isOrdinary(element, id)) return this.#startWithCare(element, id);
    this.#wordLists?.get(element.parent)?.close();
    this.#handler.start(element.name, element.attributes, id);
    return true;
  }

  text(own: string, id: number): void {
    if (this.#wordLists && own.trim()) this.#wordLists.get(this.#tree.nodes[id].parent)?.close();
    if (this.#style !== PLAIN) this.#writeStyled(own, id);
    else if (this.#code >= 0) this.#writeCode(own, id);
    else this.#handler.text(own, id);
  }

  end(element: ElementNode, id: number): void {
    this.#wordLists?.get(id)?.close();
    if (id === this.#framed) this.#endFrame(id);
    else this.#handler.end(element.name, id);
  }

  #startWithCare(element: ElementNode, id: number): boolean {
    const mayBeItem = element.name === 'p' && id !== this.#from && this.#code < 0;
    const item = mayBeItem ? wordItemAt(this.#tree, element, id) : undefined;
    if (!item) this.#wordLists?.get(element.parent)?.close();
    if (id === this.#labelId || this.#replaces(element, id)) return false;
    const frame = new Frame();
    frame.id = id;
    frame.style = this.#style;
    this.#style = styleWithin(element, this.#style);
    if (item) this.#startWordItem(item, element.parent, frame);
    else if (this.#code >= 0) this.#startInCode(element, id, frame);
    else if (this.#isCode(element, id)) this.#startCode(element, id, frame);
    else this.#startProse(element, id, frame);
    this.#frames.push(frame);
    this.#framed = id;
    return true;
  }

  #endFrame(id: number): void {
    const frames = this.#frames;
    const { name, imitated, style, lineStart } = frames.pop() as Frame;
    this.#framed = frames.length > 0 ? frames[frames.length - 1].id : -1;
    this.#style = style;
    if (imitated) for (const inner of imitated.reverse()) this.#handler.end(inner, id);
    if (name) this.#handler.end(name, id);
    if (id === this.#code) this.#code = -1;
    if (lineStart === undefined) return;
    if (!this.#isLineStart || lineStart === this.#textCount) this.#breakLine(id);
    this.#hasLineJustEnded = true;
  }

  #writeStyled(own: string, id: number): void {
    const { isStruck, symbolFont, keepsLines } = this.#style;
    const text = symbolFont ? fromSymbolFont(symbolFont, own) : own;
    const handler = this.#handler;
    const isMarked = isStruck && text.trim() !== '';
    if (isMarked) handler.start('del', NO_ATTRIBUTES, id);
    if (this.#code >= 0) this.#writeCode(text, id);
    else if (!keepsLines) handler.text(text, id);
    else {
      for (const [at, line] of text.split('\n').entries()) {
        if (at > 0) this.#element('br', '', id);
        handler.text(line, id);
      }
    }
    if (isMarked) handler.end('del', id);
  }

  #startWordItem(item: WordItem, parent: number, frame: Frame): void {
    this.#wordLists ??= new Map();
    const lists = this.#wordLists.get(parent) ?? new WordLists(this.#handler);
    this.#wordLists.set(parent, lists);
    lists.startItem(item, frame.id);
    frame.name = 'li';
    this.#labelId = item.labelId;
  }

  /** Writes what stands for an element whose contents are not to be visited. */
  #replaces(element: ElementNode, id: number): boolean {
    const tree = this.#tree;
    const { name } = element;
    const isUnseen = id !== this.#from && isHidden(element);
    const formula = isUnseen && name !== 'script' ? undefined : formulaAt(tree, element, id);
    if (formula) this.#element('math', formula, id);
    if (formula !== undefined || isUnseen) return true;
    if (name === 'input') this.#handler.text(boxOf(element), id);
    if (this.#code < 0) return name === 'a' && id !== this.#from && isPermalink(tree, element, id);
    if (name === 'br' && id !== this.#afterInlineLine) this.#breakLine(id);
    return name === 'br' || isBesideCode(tree, element, id);
  }

  #isCode(element: ElementNode, id: number): boolean {
    const { name, attributes } = element;
    if (name === 'table') return isCodeTable(this.#tree, id);
    if (name === 'code' && isCodeInLines(this.#tree, id)) return true;
    if (name === 'div' && isCodeBox(this.#tree, element, id)) return true;
    if (attributes.style && WRAPPERS.has(name) && isStyledAsCode(element)) {
      const first = this.#tree.nodes[id + 1];
      const hasLines = first && !isElement(first) && first.text.includes('\n');
      return isBlock(name) || hasLines || (name === 'code' && element.end > id + 2);
    }
    return isPreformatted(name);
  }

  #startCode({ name, attributes }: ElementNode, id: number, frame: Frame): void {
    const language = languageOf(this.#tree, id);
    const own = isPreformatted(name) ? attributes : NO_ATTRIBUTES;
    this.#handler.start('pre', language ? { ...own, 'data-language': language } : own, id);
    frame.name = 'pre';
    this.#code = id;
    this.#isLineStart = true;
    this.#hasLineJustEnded = name === 'table';
  }

  #startInCode(element: ElementNode, id: number, frame: Frame): void {
    const { name, attributes } = element;
    if (isCodeLine(element)) {
      if (!this.#isLineStart) this.#breakLine(id);
      frame.lineStart = this.#textCount;
      if (!isBlock(name)) this.#afterInlineLine = element.end;
    } else if (name === 'td') {
      if (!this.#isLineStart) this.#writeCode('\t', id);
    } else {
      this.#handler.start(name, attributes, id);
      frame.name = name;
    }
  }

  #startProse(element: ElementNode, id: number, frame: Frame): void {
    const handler = this.#handler;
    let { attributes } = element;
    let name = nameShown(element);
    const style = styleOf(attributes);
    if (name === 'b' && style && isUnbolded(style)) name = 'span';
    if (name === 'ol') {
      if (attributes.reversed !== undefined && attributes.start === undefined) {
        attributes = { ...attributes, start: String(elementsIn(this.#tree, id).length) };
      }
      frame.count = Number.parseInt(attributes.start ?? '1', 10) - 1;
    }
    handler.start(name, attributes, id);
    frame.name = name;
    if (name === 'li') this.#labelNote(element, id);
    else if (style && !isBlock(name) && name !== 'img') {
      const imitated = elementsImitated(style, () => mayBeScript(this.#tree, element, id));
      frame.imitated = imitated.filter((inner) => inner !== name);
    }
    if (name === 'a' && !frame.imitated?.includes('sup') && isBareNoteMark(this.#tree, element, id))
      frame.imitated = [...(frame.imitated ?? []), 'sup'];
    const box = attributes.role && name !== 'input' && boxOf(element);
    if (box && !holdsBox(this.#tree, id)) handler.text(box, id);
    if (frame.imitated) for (const inner of frame.imitated) handler.start(inner, NO_ATTRIBUTES, id);
  }

  #labelNote(item: ElementNode, id: number): void {
    const list = this.#frames.at(-1);
    if (list?.name !== 'ol' || list.id !== item.parent) return;
    list.count = Number(item.attributes.value) || list.count + 1;
    const isLabelled =
      (this.#tree.nodes[id + 1] as ElementNode | undefined)?.attributes?.class === 'item-label';
    if (isLabelled || !isNoteItem(item)) return;
    this.#element('span', `${list.count}. `, id, { class: 'item-label' });
  }

  #writeCode(text: string, id: number): void {
    const parent = this.#tree.nodes[this.#tree.nodes[id].parent] as ElementNode | undefined;
    const isBetweenLines =
      HOLDS_LINES.has(parent?.name ?? '') || (this.#hasLineJustEnded && text.includes('\n'));
    this.#hasLineJustEnded = false;
    if (isBetweenLines && text !== '\t' && text.trim() === '') return;
    this.#handler.text(text, id);
    this.#textCount++;
    this.#isLineStart = text.endsWith('\n');
  }

  #breakLine(id: number): void {
    this.#handler.text('\n', id);
    this.#textCount++;
    this.#isLineStart = true;
  }

  #element(name: string, text: string, id: number, attributes = NO_ATTRIBUTES): void {
    this.#handler.start(name, attributes, id);
    if (text) this.#handler.text(text, id);
    this.#handler.end(name, id);
  }
}

/** Most of a page is elements that mean what they are called, and need none of the questions. */
function isOrdinary({ name, attributes, end }: ElementNode, id: number): boolean {
  if (name === 'a') {
    if (mayBeMark(attributes)) return false;
  } else if (name === 'code' ? end !== id + 2 : !ORDINARY.has(name)) return false;
  if (attributes === NO_ATTRIBUTES) return true;
  for (const key in attributes) {
    if (key === 'style' || key === 'hidden' || key === 'role') return false;
  }
  const classes = attributes.class;
  return !classes || !(mayBeFormula(classes) || styleOf(attributes) || mayBeCodeBox(attributes));
}
