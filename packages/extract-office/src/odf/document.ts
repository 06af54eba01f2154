import type { Output } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { boxOf } from '../flow/fields.js';
import { Flow, type NoteKind, Section } from '../flow/flow.js';
import type { ElementReader, Ending, Whole, XmlNode } from '../package/xml-tree.js';
import { Lists } from './lists.js';
import { writeMetadata } from './metadata.js';
import { Sheet } from './sheet.js';
import { Styles } from './styles.js';
import { type Entered, enterFlow, enterText, type Scope } from './text.js';
import { formulaOfMath } from './values.js';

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

/** Fields whose stored text is only an example, such as `???` for the sheet's name. */
const MASTER_FIELDS = /^text:(?:page-number|page-count|sheet-name|file-name|title|date|time)$/;
const STATES = ['form:current-state', 'form:current-selected', 'form:state', 'form:selected'];
const MARGIN = /^style:(header|footer)(?:-left|-first)?$/;

/** Reads the parts of a packaged OpenDocument file in turn, or all of a flat one. */
export class DocumentReader implements ElementReader {
  /** Pictures and objects that a flat file holds in Base64. */
  readonly binaries: Uint8Array[] = [];
  /** The addresses of the charts, formulas and documents that a packaged file holds. */
  readonly objects: string[] = [];
  readonly flow: Flow;
  readonly #output: Output;
  readonly #formulaAt: ((address: string) => string | undefined) | undefined;
  readonly #styles = new Styles();
  readonly #definitions = { styles: this.#styles, lists: new Lists(this.#styles) };
  /** The characters of check boxes, by the ids that place them. */
  readonly #boxes = new Map<string | undefined, string>();
  /** Headers, footers and the fixed text of master slides, which are stored ahead of the body. */
  readonly #masterTexts: { master?: string; section: Section }[] = [];
  readonly #usedMasters = new Set<string | undefined>();
  #master: string | undefined;
  #scope: Scope;
  #depth = 0;
  #noteKind: NoteKind = 'footnote';
  #citation: string | undefined;
  #isSpreadsheet = false;
  #isChartData = false;
  #sheet: Sheet | undefined;
  /** Inside the body, a flat file can hold other documents. */
  #isInBody = false;

  /** `formulaAt` gives the LaTeX of an object in the package, if it is a formula. */
  constructor(output: Output, formulaAt?: (address: string) => string | undefined) {
    this.#output = output;
    this.#formulaAt = formulaAt;
    this.flow = new Flow(output);
    this.#scope = { flow: this.flow };
  }

  skips(name: string, attributes: XmlAttributes): boolean {
    if (this.#isInBody && name.startsWith('office:') && /(?:meta|styles)$/.test(name)) return true;
    // A chart's cells are described by their addresses, and a slide's number is only an example.
    if (name === 'svg:desc' && this.#isChartData) return true;
    if (attributes['presentation:class'] === 'page-number') return true;
    return SKIPPED.has(name) || (this.#master !== undefined && isHiddenOnMaster(name, attributes));
  }

  enter(name: string, attributes: XmlAttributes): Ending | Whole {
    const whole = this.#useOf(name);
    if (whole) return { whole };
    const outer = this.#scope;
    const { scope, leave } = this.#enter(name, attributes, outer);
    this.#scope = scope;
    this.#depth++;
    return () => {
      this.#scope = outer;
      this.#depth--;
      leave?.();
    };
  }

  text(text: string): void {
    const { flow, run } = this.#scope;
    if (run) flow.text(text.replace(/[ \t\n]+/g, ' '), run);
  }

  /** For the elements that are read whole before they are used. */
  #useOf(name: string): Whole['whole'] | undefined {
    switch (name) {
      case 'office:meta':
        return (meta) => writeMetadata(meta, this.#output);
      case 'office:styles':
      case 'office:automatic-styles':
      case 'office:font-face-decls':
        return (styles) => this.#styles.add(styles);
      case 'office:binary-data':
        return ({ text }) => this.binaries.push(Buffer.from(text, 'base64'));
      case 'office:forms':
        return (forms) => this.#readBoxes(forms);
      case 'field:fieldmark':
        return (field) => this.#scope.flow.text(valueOfFieldMark(field));
      case 'math:math':
        return (math) => (this.#scope.anchor ?? this.#scope.flow).formula(formulaOfMath(math));
      default:
        return name.endsWith('note-citation') ? ({ text }) => (this.#citation = text) : undefined;
    }
  }

  #readBoxes(forms: XmlNode): void {
    for (const { attributes } of forms.find('form:checkbox', 'form:radio')) {
      const { 'form:id': id = attributes['xml:id'] ?? '', 'form:label': label } = attributes;
      const state = STATES.map((key) => attributes[key]).find((value) => value !== undefined);
      const box = boxOf(state === 'checked' || state === 'true');
      this.#boxes.set(id, label ? `${box} ${label} ` : box);
    }
  }

  #enter(name: string, attributes: XmlAttributes, scope: Scope): Entered {
    const { flow, anchor = flow } = scope;
    const kind = attributes['office:class'] ?? (name === 'office:spreadsheet' && 'spreadsheet');
    // OpenOffice 1.0 names the kind of document on its root; OpenDocument, just inside its body.
    if (kind === 'spreadsheet' && flow === this.flow && this.#depth <= 2)
      this.#isSpreadsheet = true;
    if (name === 'table:table' && attributes['table:name'] === 'local-table') {
      this.#isChartData = true;
      return andThen(
        enterText(name, attributes, scope, this.#definitions),
        () => (this.#isChartData = false),
      );
    }
    const margin = this.#master !== undefined && MARGIN.exec(name)?.[1];
    const address = name === 'draw:object' && attributes['xlink:href'];
    if (address) {
      const formula = this.#formulaAt?.(address);
      if (formula === undefined) this.objects.push(address);
      else anchor.formula(formula);
    } else if (name === 'draw:page') this.#useMaster(attributes['draw:master-page-name']);
    else if (name === 'draw:control') flow.text(this.#boxes.get(attributes['draw:control']) ?? '');
    else if (name === 'text:note')
      this.#noteKind = attributes['text:note-class'] === 'endnote' ? 'endnote' : 'footnote';
    else if (name.endsWith('note-body')) return this.#enterNote(name, flow);
    else if (name === 'office:body' && !this.#isInBody) return this.#enterBody(scope);
    else if (name === 'table:table' && this.#isSpreadsheet)
      return this.#enterTable(attributes, scope);
    else if (name === 'style:master-page')
      return this.#enterMaster(attributes['style:name'] ?? '', 'slide-master-content');
    else if (margin) return this.#enterMaster(this.#master, margin);
    return (
      this.#sheet?.enter(name, attributes, scope) ??
      enterText(name, attributes, scope, this.#definitions)
    );
  }

  #enterNote(name: string, flow: Flow): Entered {
    const mark = flow.markNote(
      name === 'text:endnote-body' ? 'endnote' : this.#noteKind,
      this.#citation,
    );
    this.#citation = undefined;
    return enterFlow(flow.note(mark));
  }

  #enterMaster(master: string | undefined, kind: string): Entered {
    const outer = this.#master;
    const section = new Section(kind);
    this.#master = master;
    this.#masterTexts.push({ master, section });
    return andThen(enterFlow(section), () => (this.#master = outer));
  }

  #useMaster(master: string | undefined): void {
    if (master) this.#usedMasters.add(master);
  }

  #enterBody(scope: Scope): Entered {
    this.#isInBody = true;
    const leave = (): void => {
      this.flow.finish();
      // A text document does not name the masters that it uses, so it shows them all.
      const used = this.#usedMasters;
      for (const { master, section } of this.#masterTexts)
        if (used.size === 0 || used.has(master)) section.playTo(this.#output);
      this.#isInBody = false;
    };
    return { scope, leave };
  }

  /** In a spreadsheet, a table is a sheet unless it is inside one, as a chart's data is. */
  #enterTable(attributes: XmlAttributes, scope: Scope): Entered {
    const outer = this.#sheet;
    this.#sheet = undefined;
    if (scope.flow !== this.flow) {
      const table = enterText('table:table', attributes, scope, this.#definitions);
      return andThen(table, () => (this.#sheet = outer));
    }
    const sheet = new Sheet(this.#output, this.#styles);
    this.#sheet = sheet;
    this.#useMaster(this.#styles.get(attributes['table:style-name']).masterPage);
    this.flow.open('div', { class: 'page' });
    this.flow.paragraph(attributes['table:name'] ?? '', { heading: 1 });
    return andThen(enterFlow(this.flow.aside('drawing')), () => {
      sheet.table.close();
      this.flow.finish();
      this.#sheet = undefined;
    });
  }
}

function andThen({ scope, leave: first }: Entered, second: () => void): Entered {
  const leave = (): void => {
    first?.();
    second();
  };
  return { scope, leave };
}

/** Whether an element of a master page is hidden, or only prompts the author. */
function isHiddenOnMaster(name: string, attributes: XmlAttributes): boolean {
  const { 'presentation:class': role, 'style:display': display } = attributes;
  if (role) return role !== 'header' && role !== 'footer';
  return display === 'false' || name === 'presentation:notes' || MASTER_FIELDS.test(name);
}

function valueOfFieldMark({ attributes, children }: XmlNode): string {
  const valuesOf = (name: string): string[] =>
    children.flatMap((it) =>
      it.attributes['field:name'] === name ? (it.attributes['field:value'] ?? '') : [],
    );
  if (attributes['field:type']?.endsWith('CHECKBOX'))
    return boxOf(valuesOf('Checkbox_Checked')[0] === 'true');
  return valuesOf('Dropdown_ListEntry')[Number(valuesOf('Dropdown_Selected')[0] ?? 0)] ?? '';
}
