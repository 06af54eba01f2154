// Office Math (ECMA-376 part 1, 22.1), by way of MathML. RTF has the same elements.

import { formulaOf, type MathNode } from '@weblode/extract-core';
import { element, marked, operation, token } from '../flow/math-nodes.js';
import type { XmlNode } from '../package/xml-tree.js';

const LIMITS = ['sub', 'sup'];
const TOKENS = /\d+(?:\.\d+)?|\S/gu;

/** An `m:oMath` or `m:oMathPara` as LaTeX between dollar signs. */
export function formulaOfOmml(node: XmlNode): string {
  const isDisplay = node.name === 'm:oMathPara' || node.child('m:oMathPara') !== undefined;
  return formulaOf(element('math', [convert(node)], { display: isDisplay ? 'block' : undefined }));
}

function convert(node: XmlNode): MathNode {
  const all = (name: string): XmlNode[] => node.children.filter((child) => child.name === name);
  const part = (name: string): MathNode => element('mrow', all(`m:${name}`).map(convert));
  const of = (name: string, ...parts: string[]): MathNode => element(name, parts.map(part));
  const option = (name: string, fallback: string): string => {
    const property = node.child(`${node.name}Pr`, `m:${name}`);
    return property ? (property.attributes['m:val'] ?? property.text.trim()) : fallback;
  };

  const table = (rows: XmlNode[][]): MathNode =>
    element(
      'mtable',
      rows.map((cells) => element('mtr', cells.map(convert))),
    );
  switch (node.name) {
    case 'm:r':
    case 'w:r':
      return runOf(node, option('scr', ''));
    case 'm:f':
      return element('mfrac', [part('num'), part('den')], {
        linethickness: option('type', '') === 'noBar' ? '0' : undefined,
      });
    case 'm:rad':
      return node.child('m:deg')?.find('m:r').length ? of('mroot', 'e', 'deg') : of('msqrt', 'e');
    case 'm:sSup':
      return of('msup', 'e', 'sup');
    case 'm:sSub':
    case 'm:sSubSup':
      return of('msubsup', 'e', 'sub', 'sup');
    case 'm:sPre':
      return element('mmultiscripts', [part('e'), element('mprescripts', []), ...LIMITS.map(part)]);
    case 'm:nary':
      return operation(token('mo', option('chr', '') || '∫'), [...LIMITS, 'e'].map(part));
    case 'm:d':
      return element('mfenced', all('m:e').map(convert), {
        open: option('begChr', '('),
        close: option('endChr', ')'),
        separators: option('sepChr', '|'),
      });
    case 'm:limLow':
      return of('munder', 'e', 'lim');
    case 'm:limUpp':
      return of('mover', 'e', 'lim');
    case 'm:acc':
      return marked(part('e'), option('chr', '^'), true);
    case 'm:bar':
      return marked(part('e'), '¯', option('pos', 'bot') === 'top');
    case 'm:groupChr':
      return marked(part('e'), option('chr', '⏟'), option('pos', 'bot') === 'top');
    case 'm:borderBox':
      return of('menclose', 'e');
    case 'm:m':
      return table(all('m:mr').map((row) => row.find('m:e')));
    case 'm:eqArr':
    case 'm:oMathPara':
      return table([...all('m:e'), ...all('m:oMath')].map((line) => [line]));
    default:
      return element('mrow', node.name.endsWith('Pr') ? [] : node.children.map(convert));
  }
}

function runOf(run: XmlNode, mathvariant: string): MathNode {
  const text = [run, ...run.find('m:t', 'w:t')].map((piece) => piece.text).join('');
  if (run.name === 'w:r' || run.child('m:rPr', 'm:nor')) return token('mtext', text);
  const isName =
    /^[a-z]{2,}$/i.test(text) &&
    (run.child('m:rPr', 'm:sty')?.attributes['m:val'] === 'p' ||
      /^(?:sin|cos|tan|log|ln|lim|exp|max|min)$/.test(text));
  if (isName) return token('mi', text);
  // An ampersand only aligns the lines of an array.
  const signs = text.replaceAll('&', '').match(TOKENS) ?? [];
  const tokens = signs.map((sign) => token(/\d/.test(sign) ? 'mn' : 'mi', sign, { mathvariant }));
  return element('mrow', tokens);
}
