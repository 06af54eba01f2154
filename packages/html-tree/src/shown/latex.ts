// Presentation MathML (MathML 3, chapter 3) as LaTeX.
import { ACCENTS, joinLatex, latexOfSigns, latexOfWords } from './latex-signs.js';

/** An element of MathML, named without a prefix. The caller bounds the depth. */
export interface MathNode {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly MathNode[];
  readonly text: string;
}

const TEX_ENCODING = /^(?:application\/x-)?(?:la)?tex$/i;
const TAKES_LIMITS =
  /^\\(?:sum|prod|coprod|i+nt|oint|big[a-z]+|lim|max|min|sup|inf|(?:ov|und)erbrace\{.*)$/;
const ONE_ATOM = /^(?:.|[\d.]+|\\[a-z]+(?:\{[^{}]*\})?|\\left.*\\right\S{1,8})$/iu;
const VARIANTS = new Map([
  ['bold', 'mathbf'],
  ['bold-italic', 'boldsymbol'],
  ['double-struck', 'mathbb'],
  ['script', 'mathcal'],
  ['fraktur', 'mathfrak'],
]);

/** A `math` element as LaTeX between dollar signs, two for a display. An empty one gives ''. */
export function formulaOf(math: MathNode): string {
  const { alttext = '', display } = math.attributes;
  const isLatex = /[\\^_]/.test(alttext) || math.children.length === 0;
  return delimit((isLatex && (alttext || math.text)) || latexOf(math), display === 'block');
}

/** Puts LaTeX on one line between dollar signs, in place of any delimiters that it has. */
export function delimit(source: string, isDisplay: boolean): string {
  const trimmed = source.trim();
  const [, open = '', inner = trimmed] =
    /^(\$\$|\$|\\[([])(.*?)(?:\$\$|\$|\\[)\]])$/s.exec(trimmed) ?? [];
  const latex = inner
    .replace(/(?<!\\)%.*\n/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^\{\\(?:display|text)style (.*)\}$/, '$1')
    .replace(/(?<!\\)\\ ?$/, '')
    .trim();
  const dollars = isDisplay || open === '$$' || open === '\\[' ? '$$' : '$';
  return latex && dollars + latex + dollars;
}

function latexOf(node: MathNode): string {
  const { name, attributes, children, text } = node;
  if (name === 'semantics') {
    const source = children.find((child) => TEX_ENCODING.test(child.attributes.encoding ?? ''));
    if (source?.text.trim()) return source.text;
  }
  const parts = children.map(latexOf);
  const [first = '', second = '', third = ''] = parts;
  switch (name) {
    case 'mi':
    case 'mn':
    case 'mo':
      return tokenOf(node) + joinLatex(parts);
    case 'mtext':
    case 'ms':
      return latexOfWords(text) + joinLatex(parts);
    case 'mspace':
      return '\\ ';
    case 'mfrac':
      return /^0(?![.\d])/.test(attributes.linethickness ?? '')
        ? `{${first} \\atop ${second}}`
        : `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return `\\sqrt{${joinLatex(parts)}}`;
    case 'mroot':
      return `\\sqrt[${second}]{${first}}`;
    case 'msub':
    case 'msubsup':
      return baseOf(first) + scriptsOf(second, third);
    case 'msup':
      return baseOf(first) + scriptsOf('', second);
    case 'munder':
    case 'munderover':
      if (TAKES_LIMITS.test(first)) return first + scriptsOf(second, third);
      return stack(stack(first, 'under', children[1], second), 'over', children[2], third);
    case 'mover':
      if (TAKES_LIMITS.test(first)) return first + scriptsOf('', second);
      return stack(first, 'over', children[1], second);
    case 'mmultiscripts':
      return multiscriptsOf(children, parts);
    case 'mfenced':
      return fence(attributes, parts);
    case 'menclose':
      return `\\${/strike/.test(attributes.notation ?? '') ? 'cancel' : 'boxed'}{${joinLatex(parts)}}`;
    case 'mtable': {
      if (children.length === 1 && children[0].children.length === 1) return first;
      const kind = attributes.columnalign === 'right left' ? 'aligned' : 'matrix';
      return `\\begin{${kind}}${parts.join(' \\\\ ')}\\end{${kind}}`;
    }
    case 'mtr':
    case 'mlabeledtr':
      return parts.join(' & ');
    case 'maction':
      return first;
    case 'annotation':
    case 'annotation-xml':
    case 'mphantom':
      return '';
    default:
      return latexOfSigns(text) + rowOf(children, parts);
  }
}

function tokenOf({ name, attributes, text }: MathNode): string {
  const latex = latexOfSigns(text);
  const isWord = name === 'mi' && /^[a-z]{2,}$/i.test(latex);
  const font = VARIANTS.get(attributes.mathvariant ?? '') ?? (isWord && 'mathrm');
  return font && latex ? `\\${font}{${latex}}` : latex;
}

/** Two numbers side by side stay two. */
function rowOf(children: readonly MathNode[], parts: readonly string[]): string {
  const isNumber = (at: number): boolean => children[at]?.name === 'mn';
  return joinLatex(
    parts.map((part, at) => (isNumber(at) && isNumber(at - 1) ? `\\,${part}` : part)),
  );
}

function baseOf(latex: string): string {
  return ONE_ATOM.test(latex) ? latex : `{${latex}}`;
}

function scriptsOf(lower: string, upper: string): string {
  return (lower && `_{${lower}}`) + (upper && `^{${upper}}`);
}

/** Puts a mark, whose LaTeX is given too, under or over a base. */
function stack(base: string, side: string, mark: MathNode | undefined, latex: string): string {
  const accent = ACCENTS.get(mark?.text.trim() ?? '');
  if (accent) return `${accent.replace('overline', `${side}line`)}{${base}}`;
  return latex ? `\\${side}set{${latex}}{${base}}` : base;
}

function multiscriptsOf(children: readonly MathNode[], parts: readonly string[]): string {
  const cut = children.findIndex(({ name }) => name === 'mprescripts');
  const pairsOf = (scripts: readonly string[]): string[] =>
    scripts.flatMap((lower, at) => (at % 2 ? [] : scriptsOf(lower, scripts[at + 1] ?? '')));
  const before = cut < 0 ? '' : `{}${pairsOf(parts.slice(cut + 1)).join('{}')}`;
  const after = pairsOf(parts.slice(1, cut < 0 ? undefined : cut)).join('{}');
  return before + baseOf(parts[0] ?? '') + after;
}

function fence(
  { open = '(', close = ')', separators = ',' }: MathNode['attributes'],
  parts: readonly string[],
): string {
  const separator = latexOfSigns(separators.trim().slice(0, 1));
  const inner = parts.flatMap((part, at) => (at > 0 ? [separator, part] : part));
  const [left, right] = [open, close].map((sign) => latexOfSigns(sign) || '.');
  return joinLatex([`\\left${left}`, ...inner, `\\right${right}`]);
}
