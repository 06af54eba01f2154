export interface Token {
  readonly kind: 'literal' | 'digit' | 'symbol' | 'exponent' | 'general' | 'date' | 'elapsed';
  readonly text: string;
}

/** One of the parts of a format code between semicolons. */
export interface Section {
  readonly tokens: Token[];
  condition?: (value: number) => boolean;
}

/** Excel's own limit is 255 characters. */
const MAX_CODE_LENGTH = 512;
const LEXEME =
  /"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am\/pm|a\/p|e[+-]|y+|m+|d+|h+|s+|e+|g+|a{3,}|./gisu;
const CONDITION = /^\[(<=|>=|<>|<|>|=)\s*(-?[\d.]+(?:e[+-]?\d+)?)\]$/i;

/** Splits a number format (ECMA-376 part 1, 18.8.31) into sections of tokens. */
export function parseFormatCode(code: string): Section[] {
  const sections: Section[] = [{ tokens: [] }];
  for (const lexeme of code.slice(0, MAX_CODE_LENGTH).match(LEXEME) ?? []) {
    const section = sections[sections.length - 1];
    const condition = CONDITION.exec(lexeme);
    if (lexeme === ';') sections.push({ tokens: [] });
    else if (condition) section.condition = comparison(condition[1], Number(condition[2]));
    else section.tokens.push(tokenOf(lexeme));
  }
  return sections;
}

function comparison(operator: string, bound: number): (value: number) => boolean {
  return (value: number): boolean =>
    operator.includes(value < bound ? '<' : value > bound ? '>' : '=');
}

function tokenOf(lexeme: string): Token {
  const lower = lexeme.toLowerCase();
  if (lexeme[0] === '"') return literal(lexeme.replaceAll('"', ''));
  if (lexeme[0] === '\\') return literal(lexeme.slice(1));
  if (lexeme[0] === '_') return literal(' ');
  if (lexeme[0] === '*' || /^g+$/.test(lower)) return literal('');
  if (/^\[(h+|m+|s+)\]$/.test(lower)) return { kind: 'elapsed', text: lower.slice(1, -1) };
  // Of a colour, locale or currency in brackets, only the currency's symbol shows.
  if (lexeme[0] === '[') return literal(/^\[\$([^\]-]*)/.exec(lexeme)?.[1] ?? '');
  if (lower === 'general' || lower === '@') return { kind: 'general', text: lower };
  if (lower === 'e+' || lower === 'e-') return { kind: 'exponent', text: lexeme };
  if (/^([ymdhse]|a..)/.test(lower)) return { kind: 'date', text: lower };
  if ('0#?'.includes(lexeme)) return { kind: 'digit', text: lexeme };
  return /[.,%/1-9]/.test(lexeme) ? { kind: 'symbol', text: lexeme } : literal(lexeme);
}

function literal(text: string): Token {
  return { kind: 'literal', text };
}
