import { scriptOfOffset } from '../flow/runs.js';
import type { Formatting, ParagraphFormatting } from './destination.js';

const PARAGRAPH_WORDS = new Map<string, keyof ParagraphFormatting>([
  ['s', 'style'],
  ['outlinelevel', 'outlineLevel'],
  ['ilvl', 'listLevel'],
  ['itap', 'tableDepth'],
]);

/** Applies a control word, if it is one of the few whose formatting shows in the output. */
export function applyFormatting(
  formatting: Formatting,
  word: string,
  parameter: number | undefined,
): void {
  const { paragraph } = formatting;
  const property = PARAGRAPH_WORDS.get(word);
  if (property) formatting.paragraph = { ...paragraph, [property]: parameter ?? 0 };
  else if (word === 'intbl')
    formatting.paragraph = { ...paragraph, tableDepth: paragraph.tableDepth || 1 };
  else if (word === 'pard') formatting.paragraph = {};
  else if (word === 'f') formatting.font = parameter;
  else if (word === 'b') formatting.bold = parameter !== 0;
  else if (word === 'i') formatting.italic = parameter !== 0;
  else if (word === 'strike' || word === 'striked') formatting.struck = parameter !== 0;
  else if (word === 'super' || word === 'sub')
    formatting.script = parameter === 0 ? null : word === 'sub' ? 'sub' : 'sup';
  else if (word === 'nosupersub') formatting.script = null;
  else if (word === 'up' || word === 'dn')
    formatting.script = scriptOfOffset((word === 'up' ? 1 : -1) * (parameter ?? 6));
  else if (word === 'deleted') formatting.deleted = parameter !== 0;
  else if (word === 'plain')
    Object.assign(formatting, {
      font: undefined,
      bold: false,
      italic: false,
      struck: false,
      script: null,
      deleted: false,
    });
}
