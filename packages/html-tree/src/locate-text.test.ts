import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isElement, locateText, parseHtml, visibleText } from './index.js';

test('leads from each character of the visible text to its node', () => {
  const tags = [
    '<p>',
    '<pre>',
    '</pre>',
    '<b>',
    '</b>',
    '<table><td>',
    '<i hidden>',
    '</i>',
    '<br>',
  ];
  const scraps = fc.array(fc.constantFrom(...tags, ' ', '\n ', '\u00a0', '?', '??'), {
    size: 'medium',
  });
  fc.assert(
    fc.property(scraps, (some) => {
      // No two characters are alike, so the oracle can look for each.
      let code = 0x4e00;
      const tree = parseHtml(some.join('').replace(/\?/g, () => String.fromCharCode(code++)));
      const text = visibleText(tree);
      const locate = locateText(tree);
      for (let at = 0; at <= text.length; at++) {
        const [character] = text.slice(at).trim();
        const node = tree.nodes.findIndex((one) => !isElement(one) && one.text.includes(character));
        const place = character ? { node, offset: tree.nodes[node].text.indexOf(character) } : null;
        expect(locate(at)).toEqual(place);
      }
    }),
  );
});
