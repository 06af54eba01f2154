import type { Output } from '@weblode/extract-core';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { Flow } from '../flow/flow.js';
import type { SkippingHandler } from '../package/skipping.js';
import { treeBuilder, XmlNode } from '../package/xml-tree.js';
import { Masters } from './masters.js';
import { writeMetadata } from './metadata.js';
import { Sheet } from './sheet.js';
import { Styles } from './styles.js';
import { type Entered, enterText, type Scope } from './text.js';

/** Deleted text, the marks of notes, ruby readings, patterns of indexes, and what only the editor shows. */
const SKIPPED = new Set([
  'text:tracked-changes',
  'table:tracked-changes',
  'text:note-citation',
  'text:footnote-citation',
  'text:endnote-citation',
  'text:ruby-text',
  'text:number',
  'text:index-title-template',
  'math:annotation',
  'office:settings',
  'office:scripts',
  'office:forms',
  'table:content-validations',
  'style:handout-master',
  'draw:layer-set',
]);

/** Elements that are read whole before they are used. */
const HELD = new Set([
  'office:meta',
  'office:styles',
  'office:automatic-styles',
  'office:binary-data',
]);

/** Reads the parts of a packaged OpenDocument file in turn, or all of a flat one. */
export class DocumentHandler implements SkippingHandler {
  /** Pictures and objects that a flat file holds in Base64. */
  readonly binaries: Uint8Array[] = [];
  /** The addresses of the charts, formulas and documents that a packaged file holds. */
  readonly objects = new Set<string>();
  readonly #output: Output;
  readonly #hold: (bytes: number) => void;
  readonly #styles = new Styles();
  readonly #masters = new Masters();
  readonly #flow: Flow;
  readonly #open: Entered[];
  #isSpreadsheet = false;
  #sheet: Sheet | undefined;
  #tableDepth = 0;
  /** Inside the body, a flat file can hold other documents. */
  #isInBody = false;
  #held: { holder: XmlNode; builder: XmlHandler; depth: number } | undefined;

  constructor(output: Output, hold: (bytes: number) => void) {
    this.#output = output;
    this.#hold = hold;
    this.#flow = new Flow(output);
    this.#open = [{ scope: { flow: this.#flow } }];
  }

  skips(name: string, attributes: XmlAttributes): boolean {
    if (this.#isInBody && name.startsWith('office:') && /(?:meta|styles)$/.test(name)) return true;
    return SKIPPED.has(name) || this.#masters.skips(name, attributes);
  }

  start(name: string, attributes: XmlAttributes, namespace: string): void {
    if (!this.#held && HELD.has(name)) {
      const holder = new XmlNode();
      this.#held = { holder, builder: treeBuilder(holder, this.#hold), depth: 0 };
    }
    if (this.#held) {
      this.#held.depth++;
      this.#held.builder.start?.(name, attributes, namespace);
    } else this.#open.push(this.#enter(name, attributes, this.#scope));
  }

  text(text: string): void {
    const { flow, run } = this.#scope;
    if (this.#held) this.#held.builder.text?.(text);
    else if (run) flow.text(text.replace(/[ \t\n]+/g, ' '), run);
  }

  end(name: string): void {
    if (!this.#held) this.#open.pop()?.leave?.();
    else {
      this.#held.builder.end?.(name);
      if (--this.#held.depth === 0) this.#use(this.#held.holder.children[0]);
    }
  }

  finish(): void {
    this.#flow.finish();
  }

  get #scope(): Scope {
    return this.#open[this.#open.length - 1].scope;
  }

  #use(node: XmlNode): void {
    this.#held = undefined;
    if (node.name === 'office:meta') writeMetadata(node, this.#output);
    else if (node.name === 'office:binary-data')
      this.binaries.push(Buffer.from(node.text, 'base64'));
    else this.#styles.add(node);
  }

  #enter(name: string, attributes: XmlAttributes, scope: Scope): Entered {
    const kind = attributes['office:class'] ?? (name === 'office:spreadsheet' && 'spreadsheet');
    // OpenOffice 1.0 names the kind of document on its root; OpenDocument, just inside its body.
    if (kind === 'spreadsheet' && scope.flow === this.#flow && this.#open.length <= 3)
      this.#isSpreadsheet = true;
    if (name === 'draw:page') this.#masters.use(attributes['draw:master-page-name']);
    else if (name === 'draw:object' && attributes['xlink:href'])
      this.objects.add(attributes['xlink:href']);
    else if (name === 'office:body' && !this.#isInBody) return this.#enterBody(scope);
    else if (name === 'table:table' && this.#isSpreadsheet)
      return this.#enterTable(attributes, scope);
    return (
      (this.#tableDepth === 1
        ? this.#sheet?.enter(name, attributes, scope)
        : this.#masters.enter(name, attributes)) ?? enterText(name, attributes, scope, this.#styles)
    );
  }

  #enterBody(scope: Scope): Entered {
    this.#isInBody = true;
    const leave = (): void => {
      this.finish();
      this.#masters.write(this.#output);
      this.#isInBody = false;
    };
    return { scope, leave };
  }

  /** In a spreadsheet, a table is a sheet unless it is inside one, as a chart's data is. */
  #enterTable(attributes: XmlAttributes, scope: Scope): Entered {
    const entered =
      this.#tableDepth++ > 0
        ? enterText('table:table', attributes, scope, this.#styles)
        : this.#enterSheet(attributes);
    const leave = (): void => {
      this.#tableDepth--;
      entered.leave?.();
    };
    return { scope: entered.scope, leave };
  }

  #enterSheet(attributes: XmlAttributes): Entered {
    const flow = this.#flow;
    const sheet = new Sheet(this.#output);
    this.#sheet = sheet;
    this.#masters.use(this.#styles.get(attributes['table:style-name']).masterPage);
    flow.open('div', { class: 'page' });
    flow.paragraph(attributes['table:name'] ?? '', { heading: 1 });
    const shapes = flow.aside('drawing');
    const leave = (): void => {
      sheet.close();
      shapes.finish();
      flow.finish();
    };
    return { scope: { flow: shapes }, leave };
  }
}
