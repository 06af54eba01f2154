import type { Output } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { boxOf } from '../flow/fields.js';
import { Flow } from '../flow/flow.js';
import type { NoteKind } from '../flow/notes.js';
import type { SkippingHandler } from '../package/skipping.js';
import { Capture, type XmlNode } from '../package/xml-tree.js';
import { Lists } from './lists.js';
import { Masters } from './masters.js';
import { writeMetadata } from './metadata.js';
import { Sheet } from './sheet.js';
import { Styles } from './styles.js';
import { type Entered, enterText, type Scope } from './text.js';
import { formulaOfObject } from './values.js';

/** Deleted text, ruby readings, patterns of indexes, and what only the editor shows. */
const SKIPPED = new Set([
  'text:tracked-changes',
  'table:tracked-changes',
  'text:ruby-text',
  'text:number',
  'text:index-title-template',
  'office:settings',
  'office:scripts',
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
  'office:font-face-decls',
  'office:forms',
  'field:fieldmark',
  'math:math',
  'text:note-citation',
  'text:footnote-citation',
  'text:endnote-citation',
]);

/** Reads the parts of a packaged OpenDocument file in turn, or all of a flat one. */
export class DocumentHandler implements SkippingHandler {
  /** Pictures and objects that a flat file holds in Base64. */
  readonly binaries: Uint8Array[] = [];
  /** The addresses of the charts, formulas and documents that a packaged file holds. */
  readonly objects = new Set<string>();
  readonly #output: Output;
  readonly #held: Capture;
  readonly #formulaAt: (address: string) => string | undefined;
  readonly #styles = new Styles();
  readonly #definitions = { styles: this.#styles, lists: new Lists(this.#styles) };
  /** The characters of check boxes, by the ids that place them. */
  readonly #boxes = new Map<string | undefined, string>();
  #noteKind: NoteKind = 'footnote';
  #citation: string | undefined;
  readonly #masters = new Masters();
  readonly #flow: Flow;
  readonly #open: Entered[];
  #isSpreadsheet = false;
  #sheet: Sheet | undefined;
  #tableDepth = 0;
  /** Inside the body, a flat file can hold other documents. */
  #isInBody = false;

  /** `formulaAt` gives the LaTeX of an object in the package, if it is a formula. */
  constructor(
    output: Output,
    hold: (bytes: number) => void,
    formulaAt: (address: string) => string | undefined = () => undefined,
  ) {
    this.#output = output;
    this.#held = new Capture(hold);
    this.#formulaAt = formulaAt;
    this.#flow = new Flow(output);
    this.#open = [{ scope: { flow: this.#flow } }];
  }

  skips(name: string, attributes: XmlAttributes): boolean {
    if (this.#isInBody && name.startsWith('office:') && /(?:meta|styles)$/.test(name)) return true;
    return SKIPPED.has(name) || this.#masters.skips(name, attributes);
  }

  start(name: string, attributes: XmlAttributes): void {
    if (this.#held.isOpen || HELD.has(name)) this.#held.start(name, attributes);
    else this.#open.push(this.#enter(name, attributes, this.#scope));
  }

  text(text: string): void {
    const { flow, run } = this.#scope;
    if (this.#held.isOpen) this.#held.text(text);
    else if (run) flow.text(text.replace(/[ \t\n]+/g, ' '), run);
  }

  end(name: string): void {
    if (!this.#held.isOpen) this.#open.pop()?.leave?.();
    const whole = this.#held.end(name);
    if (whole) this.#use(whole);
  }

  finish(): void {
    this.#flow.finish();
  }

  get #scope(): Scope {
    return this.#open[this.#open.length - 1].scope;
  }

  #use(node: XmlNode): void {
    const { flow, anchor = flow } = this.#scope;
    if (node.name === 'office:meta') writeMetadata(node, this.#output);
    else if (node.name === 'math:math') anchor.formula(formulaOfObject(node));
    else if (node.name.endsWith('-citation')) this.#citation = node.text;
    else if (node.name === 'office:forms') this.#readBoxes(node);
    else if (node.name === 'field:fieldmark') {
      const isTicked = node.children.some(
        ({ attributes }) =>
          attributes['field:name'] === 'Checkbox_Checked' && attributes['field:value'] === 'true',
      );
      if (node.attributes['field:type']?.endsWith('CHECKBOX')) flow.text(boxOf(isTicked));
    } else if (node.name === 'office:binary-data')
      this.binaries.push(Buffer.from(node.text, 'base64'));
    else this.#styles.add(node);
  }

  #readBoxes(forms: XmlNode): void {
    for (const { attributes } of forms.find('form:checkbox', 'form:radio')) {
      const state =
        attributes['form:current-state'] ??
        attributes['form:current-selected'] ??
        attributes['form:state'] ??
        attributes['form:selected'];
      const label = attributes['form:label'];
      const box = boxOf(state === 'checked' || state === 'true');
      this.#boxes.set(
        attributes['form:id'] ?? attributes['xml:id'] ?? '',
        label ? `${box} ${label} ` : box,
      );
    }
  }

  #placeObject(address: string, { flow, anchor = flow }: Scope): void {
    const formula = this.#formulaAt(address);
    if (formula === undefined) this.objects.add(address);
    else anchor.formula(formula);
  }

  #enterNote(name: string, { flow }: Scope): Entered {
    const kind = name === 'text:endnote-body' ? 'endnote' : this.#noteKind;
    const note = flow.note(flow.markNote(kind, this.#citation));
    this.#citation = undefined;
    return { scope: { flow: note }, leave: (): void => note.finish() };
  }

  #enter(name: string, attributes: XmlAttributes, scope: Scope): Entered {
    const kind = attributes['office:class'] ?? (name === 'office:spreadsheet' && 'spreadsheet');
    // OpenOffice 1.0 names the kind of document on its root; OpenDocument, just inside its body.
    if (kind === 'spreadsheet' && scope.flow === this.#flow && this.#open.length <= 3)
      this.#isSpreadsheet = true;
    if (name === 'draw:page') this.#masters.use(attributes['draw:master-page-name']);
    else if (name === 'draw:object' && attributes['xlink:href'])
      this.#placeObject(attributes['xlink:href'], scope);
    else if (name === 'draw:control')
      scope.flow.text(this.#boxes.get(attributes['draw:control']) ?? '');
    else if (name === 'text:note')
      this.#noteKind = attributes['text:note-class'] === 'endnote' ? 'endnote' : 'footnote';
    else if (name.endsWith('note-body')) return this.#enterNote(name, scope);
    else if (name === 'office:body' && !this.#isInBody) return this.#enterBody(scope);
    else if (name === 'table:table' && this.#isSpreadsheet)
      return this.#enterTable(attributes, scope);
    return (
      (this.#tableDepth === 1
        ? this.#sheet?.enter(name, attributes, scope)
        : this.#masters.enter(name, attributes)) ??
      enterText(name, attributes, scope, this.#definitions)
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
        ? enterText('table:table', attributes, scope, this.#definitions)
        : this.#enterSheet(attributes);
    const leave = (): void => {
      this.#tableDepth--;
      entered.leave?.();
    };
    return { scope: entered.scope, leave };
  }

  #enterSheet(attributes: XmlAttributes): Entered {
    const flow = this.#flow;
    const sheet = new Sheet(this.#output, this.#styles);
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
