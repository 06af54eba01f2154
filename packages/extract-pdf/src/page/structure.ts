// Tagged PDF: ISO 32000-1, 14.8.
import type { Attributes } from '@weblode/extract-core';
import type { Pdfium } from '../pdfium.js';
import type { Tag } from './line.js';

const MAX_DEPTH = 64;

const ELEMENTS = new Map(
  Object.entries({
    Title: 'h1',
    H: 'h2',
    H1: 'h1',
    H2: 'h2',
    H3: 'h3',
    H4: 'h4',
    H5: 'h5',
    H6: 'h6',
    L: 'ul',
    LI: 'li',
    Table: 'table',
    TR: 'tr',
    TH: 'th',
    TD: 'td',
    BlockQuote: 'blockquote',
  }),
);
/** Roles that hold blocks of their own. Any other is part of the block around it. */
const BLOCKS =
  /^(?:Document|Part|Art|Sect|Div|Aside|TOCI?|Index|Caption|Note|FENote|P|THead|TBody|TFoot)$/;

export interface Structure {
  readonly root: Tag;
  /** The block that each piece of marked content belongs to, by its number. */
  readonly owners: Map<number, Tag>;
}

/** The part of the document's tag tree that is on this page; empty if it is not tagged. */
export function readStructure(pdfium: Pdfium, page: number): Structure {
  const { api } = pdfium;
  const structure: Structure = { root: { name: null, children: [] }, owners: new Map() };
  const seen = new Set([0]);
  const visit = (element: number, parent: Tag, depth: number): void => {
    if (seen.has(element) || depth > MAX_DEPTH) return;
    seen.add(element);
    const role = pdfium.text((...buffer) => api.FPDF_StructElement_GetType(element, ...buffer));
    const name = ELEMENTS.get(role) ?? null;
    const isBlock = name !== null || BLOCKS.test(role) || parent === structure.root;
    const tag = isBlock
      ? {
          name,
          attributes: name === 'td' || name === 'th' ? readSpans(pdfium, element) : undefined,
          children: [],
        }
      : parent;
    if (isBlock) parent.children.push(tag);
    for (let i = 0, count = api.FPDF_StructElement_CountChildren(element); i < count; i++) {
      const child = api.FPDF_StructElement_GetChildAtIndex(element, i);
      const content = child ? -1 : api.FPDF_StructElement_GetChildMarkedContentID(element, i);
      if (child) visit(child, tag, depth + 1);
      else if (content >= 0) structure.owners.set(content, tag);
      // PDFium leaves out a cell that has nothing on this page.
      else if (name === 'tr') tag.children.push({ name: 'td', children: [] });
    }
  };
  const tree = api.FPDF_StructTree_GetForPage(page);
  if (!tree) return structure;
  for (let i = 0, count = api.FPDF_StructTree_CountChildren(tree); i < count; i++) {
    visit(api.FPDF_StructTree_GetChildAtIndex(tree, i), structure.root, 0);
  }
  api.FPDF_StructTree_Close(tree);
  return structure;
}

function readSpans(pdfium: Pdfium, cell: number): Attributes {
  const { api } = pdfium;
  const spans: Record<string, string> = {};
  for (let i = 0, count = api.FPDF_StructElement_GetAttributeCount(cell); i < count; i++) {
    const attributes = api.FPDF_StructElement_GetAttributeAtIndex(cell, i);
    for (const key of ['RowSpan', 'ColSpan']) {
      const value = api.FPDF_StructElement_Attr_GetValue(attributes, pdfium.name(key));
      const isNumber = value && api.FPDF_StructElement_Attr_GetNumberValue(value, pdfium.scratch);
      if (isNumber && pdfium.floats[0] > 1) spans[key.toLowerCase()] = String(pdfium.floats[0]);
    }
  }
  return spans;
}
