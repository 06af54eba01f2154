// Cuts pages into words once, so that both sides are timed on the same ones.
// Writes a page a line: {positive, weight, segments: [[tags, words]]}.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { balanceLengths, indexPages, labelByKeyword } from '@weblode/association-paths';
import { parseHtml, pathOf, select, valueOf as textOf } from '@weblode/html-tree';
import { words } from '@weblode/text';

const SKIPPED = /^(?:script|style|noscript|template)$/;
const TRANSPARENT = /^(?:html|head|body|div|span|tbody|tr)$/;

const [list, output] = process.argv.slice(2);
const paths = JSON.parse(readFileSync(list, 'utf8'));

function* trees() {
  for (const path of paths) yield parseHtml(readFileSync(path, 'utf8'));
}

function segmentsOf(tree) {
  return select(tree, '#text').flatMap((id) => {
    const path = pathOf(tree, id);
    const found = path.some((name) => SKIPPED.test(name)) ? [] : words(textOf(tree, id));
    const tags = path.filter((name) => !TRANSPARENT.test(name));
    return found.length > 0 ? [[tags.join(' '), found.join(' ')]] : [];
  });
}

const index = await indexPages(trees());
const { positive, weights } = balanceLengths(index, labelByKeyword(index, 'trigger'));
writeFileSync(output, '');
let page = 0;
for (const tree of trees()) {
  const line = { positive: positive[page], weight: weights[page++], segments: segmentsOf(tree) };
  appendFileSync(output, `${JSON.stringify(line)}\n`);
}
