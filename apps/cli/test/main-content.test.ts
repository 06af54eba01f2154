import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { weblode } from './weblode.js';

const PLEA =
  'Our guides are written by volunteers, and we would be glad of your help with the next.';
const story = (n) =>
  `Knot number ${n} is among the first that a sailor learns, and holds in wet rope.`;
const page = (n) => `<title>Knot ${n} | Guides</title><meta name=author content="Bo Li">
  <meta property=article:published_time content=2024-03-05><nav><a href=/>Contents</a></nav>
  <article><h1>Knot ${n}</h1><p>${story(n)}<p>${PLEA}</article>`;

test("a corpus drops the site's template, which one page alone keeps", async () => {
  const folder = temporaryFolder(
    Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.html`, page(n)])),
  );
  const run = async (...args) => (await weblode(folder, [...args, '--json'])).rows;
  const form = ['--main', '--to', 'markdown'];
  const byline = { title: 'Knot 1', author: 'Bo Li', published: '2024-03-05' };
  const [[extracted]] = await Promise.all([run('extract', '1.html', ...form), run('add', '.')]);
  expect(extracted).toMatchObject({ ...byline, text: `# Knot 1\n\n${story(1)}\n\n${PLEA}` });

  const [exported, inMain, anywhere] = await Promise.all([
    run('export', '--where', 'url:*1.html', ...form),
    run('filter', 'p # glad'),
    run('filter', 'p # glad', '--whole-page'),
  ]);
  expect(exported).toMatchObject([{ ...byline, text: `# Knot 1\n\n${story(1)}` }]);
  expect([inMain.length, anywhere.length]).toEqual([0, 5]);
});
