import { expect, test } from 'vitest';
import { LineBuilder } from './line-builder.js';

const style = { font: {}, size: 10, baseline: 8, href: null, isStruck: false };
const GLYPH = { left: 0, top: 0, right: 5, bottom: 10, turn: 0, style };

test('joins the halves of a surrogate pair, and replaces a half that is alone', () => {
  const builder = new LineBuilder();
  for (const unit of ['\ud800', '\ud800', '\udf30', 'a', '\udf30'])
    builder.add({ ...GLYPH, text: unit, separator: 'none' });
  expect(builder.finish().map(({ text }) => text)).toEqual(['\ufffd\u{10330}a\ufffd']);
});
