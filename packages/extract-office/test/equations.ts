import { join, u8, u16, zeros } from '@weblode/test-support/bytes';

const TYPEFACES = [
  [/\d/, 8],
  [/[A-Z]/i, 3],
  [/./, 6],
];

/** Writes the records of MTEF 3 or 5. A string stands for its characters. */
export function mtef(version: 3 | 5) {
  const tag = (type, options = 0) =>
    version === 3 ? u8(type | (options << 4)) : u8(type, options);
  const character = (sign, typeface, options = 0) =>
    join(tag(2, options), u8(128 + typeface), u16(sign.charCodeAt(0)));
  const inTypeface = (typeface, text) => join([...text].map((sign) => character(sign, typeface)));
  const plain = (sign) => character(sign, TYPEFACES.find(([kind]) => kind.test(sign))[1]);
  const list = (items) =>
    join(
      items.map((it) => (typeof it === 'string' ? [...it].map(plain) : it)),
      u8(0),
    );
  const line = (...items) => (items.length > 0 ? join(tag(1), list(items)) : tag(1, 1));
  const header = join(
    u16(28),
    zeros(26),
    u8(version, 1, 0, 3, 0),
    version === 5 ? 'DSMT6\0\0' : [],
  );
  return {
    line,
    inTypeface,
    marked: (sign, code) => join(character(sign, 3, version === 3 ? 2 : 1), tag(6), u8(code, 0)),
    template: (selector, variation, ...items) =>
      join(tag(3), u8(selector, variation, 0), list(items)),
    pile: (...lines) => join(tag(4), u8(1, 1), list(lines)),
    matrix: (rows, columns, ...lines) =>
      join(tag(5), u8(0, 0, 0, rows, columns, 0, 0), list(lines)),
    /** The streams of an object. */
    object: (...items) => ({ 'Equation Native': join(header, list(items)) }),
  };
}

const { object, line, template } = mtef(3);

export const X_SQUARED = object(line('x', template(15, 0, line(), line('2'))));
