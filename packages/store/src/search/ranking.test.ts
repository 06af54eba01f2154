import { readEvents } from '@weblode/extract-core';
import { parseHtml } from '@weblode/html-tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';
import { findMatches, openStore, packDocument } from '../index.js';
import { packParts } from '../pack/index.js';
import { raw } from '../sql.js';

const marks = (query, text, language) =>
  findMatches(query, text, language).map(({ start, end }) => text.slice(start, end));

async function memoryOf(documents) {
  const store = await openStore(':memory:', { create: true });
  await store.documents.put(documents);
  return store;
}

async function order(query, texts, options) {
  const store = await memoryOf(Object.entries(texts).map(([id, html]) => page(id, html)));
  const ids = await idsOf(store.documents.search(query, options));
  await store.close();
  return ids;
}

test.each([
  ['en', 'Who is running?', 'He runs, and who is he', 'runs'],
  ['de', 'Haus', 'in den Häusern', 'Häusern'],
  ['de', 'STRASSE', 'die Straße', 'Straße'],
  ['es', 'generacion', 'la generación', 'generación'],
  ['fr', 'cheval', "l'écurie des chevaux", 'chevaux'],
  ['ro', 'şcoală', 'lângă școala', 'școala'],
  ['ru', 'книга ёлка', 'о книгах', 'книгах'],
  ['ru', 'ёлка', 'у елки', 'елки'],
  ['ru', 'tables', 'команда TABLE', 'TABLE'],
  ['el', 'ΑΝΘΡΩΠΟΣ', 'των ανθρώπων', 'ανθρώπων'],
  ['tr', 'KİTAP', 'onun kitaplarından', 'kitaplarından'],
  ['tr', 'IŞIK', 'bir ışık', 'ışık'],
  ['ar', 'مكتبة', 'في والمَكْتَبات', 'والمَكْتَبات'],
  ['ar', '1990', 'عام ١٩٩٠', '١٩٩٠'],
  ['fa', 'کتاب', 'این کتاب\u200cها', 'کتاب\u200cها'],
  ['hi', 'लड़का', 'उन लड़कों ने', 'लड़कों'],
  ['vi', 'tieng', 'nói tiếng', 'tiếng'],
  ['pl', 'biblioteka', 'w bibliotece', 'bibliotece'],
  ['bg', 'защита', 'защищена със защитата', 'защитата'],
  ['cs', 'hrad', 'na hradech', 'hradech'],
  ['ko', '학교', '그는 학교에서', '학교'],
  ['ja', '天気はどうですか？', '明日の天気', '天気'],
  ['zh', '猫', '黑猫警长', '猫'],
  ['th', 'โรงเรียน', 'ฉันไปโรงเรียนทุกวัน', 'โรงเรียน'],
  [null, 'shoe', 'Shoes', 'Shoes'],
  ['en', 'element', 'call getElementById()', 'getElementById'],
  ['en', 'pg_stat', 'pg stat, pg_stat', 'pg_stat'],
  ['en', '"sea wall" wal*', 'sea, a Sea wall', 'Sea wall'],
])('in %s, %s finds and marks its word', async (language, query, text, marked) => {
  expect(marks(query, text, language)).toEqual([marked]);
  const store = await memoryOf([page('a', text, { language }), page('b', 'other')]);
  expect(await idsOf(store.documents.search(query))).toEqual(['a']);
  await store.close();
});

test('stems and stop words are those of each document', async () => {
  const store = await memoryOf([
    page('de', 'Die Katze', { language: 'de' }),
    page('en', 'A die is cast'),
    page('lin', 'Mr Lin'),
  ]);
  expect(await idsOf(store.documents.search('die casting lines'))).toEqual(['en']);
  await store.close();
});

test.each([
  ['a rare word', 'Is it common or rare?', 'rare x', 'common x'],
  ['all of a few words', 'common rare', `common rare ${'x '.repeat(300)}`, 'rare rare rare'],
  ['nearness', 'red wine', 'x red wine x x x x x', 'x red x x x x x wine'],
  ['the exact form', 'universe', 'universe', 'university'],
  ['the accents asked for', 'má', 'má', 'ma'],
  ['a heading', 'tide', '<h2>tide</h2><p>x y', '<h2>x</h2><p>tide y'],
  ['a compound', 'Which harbour has a tide?', 'tide oldharbour', 'tide oldstation'],
  ['a part of a compound', 'Which oldharbour has a tide?', 'tide harbour', 'tide station'],
  ['a commoner completion', 'tid*', 'tide tide tide', 'tide x y'],
])('credits %s', async (_, query, better, worse) => {
  const others = { c: 'common y', d: 'common z' };
  expect((await order(query, { a: worse, b: better, ...others }))[0]).toBe('b');
});

test('reads OR, stop words, options and quotes in a question', async () => {
  const texts = { a: 'sea wall', b: 'the dyke', c: 'the sea --json', d: 'wall sea dyke' };
  const found = async (query, all) => (await order(query, texts, { all })).sort().join('');
  expect(await found('"sea wall" OR dyke')).toBe('abd');
  expect(await found('sea wall OR dyke', true)).toBe('ad');
  expect(await found('"sea wall" dyke')).toBe('a');
  expect(await found('the wall')).toBe('ad');
  expect(await found('the')).toBe('bc');
  expect(await found('Where is the wall by the sea?', true)).toBe('ad');
  expect(await found('--json')).toBe('c');
  expect(await found('"dyke wall"')).toBe('');
  expect(await found('What is a "dyke wall"?')).toBe('abd');
  expect(await found('walls -dykes')).toBe('ad');
});

test('a passage that is a list of links ranks below one that says something', async () => {
  const store = await memoryOf([
    page('contents', '<ul><li><a href="/a">Curlew calls</a><li><a href="/b">Curlew calls, II</a>'),
    page('answer', '<p>At dusk the curlew often calls from the mud, with a long, bubbling trill.'),
  ]);
  const { items } = await store.documents.searchPassages('When does the curlew call?');
  expect(items.map(({ id }) => id)).toEqual(['answer', 'contents']);
  await store.close();
});

test('text outside the main content is found, but last, and gives no passage', async () => {
  const prose = '<p>The marsh floods at every spring tide, and the birds move up the shore.'.repeat(
    8,
  );
  const web = (id, menu, more) => {
    const html = `<nav><a href="/">${menu}</a> <a href="/b">Home</a></nav><article>${prose}<p>${more}</article>`;
    return packDocument({
      id,
      tree: parseHtml(html),
      mime: 'text/html',
      language: 'en',
      metadata: {},
    });
  };
  const store = await memoryOf([
    web('menu', 'Curlew prices, curlew', 'That is all that there is to say of it.'),
    web('main', 'Shop', 'Among them there is sometimes a curlew, in the winter.'),
  ]);
  const hits = await store.documents.search('curlew prices');
  expect(hits.map(({ id }) => id)).toEqual(['main', 'menu']);
  expect(hits[1].snippet).toContain('Curlew prices');
  expect((await store.documents.searchPassages('curlew')).items).toMatchObject([{ id: 'main' }]);
  await store.close();
});

test('a name finds its file, but is no word of it', async () => {
  const store = await memoryOf([
    page('/home/reports/Budget_2024.xlsx', 'x'),
    page('https://example.org/caf%C3%A9.html?q=z', 'x'),
    page('17', 'x', { metadata: { 'Message-From': 'Ada <ada@example.org>' } }),
  ]);
  const count = (query) => store.documents.countHits(query);
  const queries = ['budget', 'Budget_2024.xlsx', 'café', 'ada', 'html', 'reports', '17'];
  expect(await Promise.all(queries.map(count))).toEqual([1, 1, 1, 1, 0, 0, 0]);
  expect(await store.documents.count({ where: ['word:ada'] })).toBe(0);
  await store.close();
});

test('a huge table gives the same passages to a search as to an export, each with its header', async () => {
  const rows = Array.from({ length: 22_000 }, (_, i) => `bird${i},${i}`);
  const content = Buffer.from(['name,count', ...rows].join('\n'));
  const store = await memoryOf([]);
  const events = readEvents({ name: 'birds.csv', content });
  await store.documents.putInPieces(packParts(events, { id: 'birds.csv' }));
  const sections = await store.db.query`select id from pieces where markup is not null`;
  expect(sections.length).toBeGreaterThan(1);
  const all = [];
  for await (const passage of store.documents.passages()) all.push(passage);
  expect(all.filter(({ text }) => !text.startsWith('| name | count |\n'))).toEqual([]);
  expect(
    all
      .flatMap(({ text }) => text.match(/bird\d+ \| \d+/g))
      .join()
      .replaceAll(' | ', ','),
  ).toBe(rows.join());
  expect((await store.documents.searchPassages('bird21999')).items).toMatchObject([all.at(-1)]);
  await store.close();
});

onEachEngine('the ranking index', ({ newStore }) => {
  test('after any history, ranks as a new SQLite database of the same documents', async () => {
    const words = fc.constantFrom('oak', 'oaks', 'elm', 'ash', 'yew', 'fir', 'the', '東京');
    const text = fc.array(words, { minLength: 1, maxLength: 9 }).map((all) => all.join(' '));
    const step = fc.tuple(fc.integer({ min: 0, max: 24 }), fc.option(text, { freq: 4 }));
    const store = await newStore();
    const live = new Map();
    for (const [place, [id, html]] of fc.sample(step, { numRuns: 60, seed: 1 }).entries()) {
      if (html === null) await store.documents.remove({ ids: [`d${id}`] });
      else await store.documents.put([page(`d${id}`, html)]);
      live.set(`d${id}`, html);
      if (place % 15 < 14) continue;
      const kept = [...live].filter(([, html]) => html !== null);
      const fresh = await memoryOf(kept.map(([id, html]) => page(id, html)));
      for (const query of ['oak elm', 'Is the ash a yew or a fir?', 'oa* -fir', '東京']) {
        const ask = ({ documents }) => documents.search(query, { limit: 99 });
        expect(await ask(store)).toEqual(await ask(fresh));
      }
      const holders = kept.filter(([, html]) => html.includes('oak'));
      expect(await store.documents.countHits('oak')).toBe(holders.length);
      await fresh.close();
    }
    await store.documents.remove({ where: ['url:*'] });
    for (const table of ['search_entries', 'search_segments', 'search_blocks']) {
      expect(await store.db.query`select * from ${raw(table)}`).toEqual([]);
    }
  });

  test('pages make up the whole list, and writers at once lose nothing', async () => {
    const { documents } = await newStore();
    const ids = Array.from({ length: 45 }, (_, i) => i);
    await Promise.all(
      ids.map((i) => documents.put([page(`d${i}`, `oak ${'elm '.repeat(i % 9)}`)])),
    );
    const query = 'Which oak is an elm?';
    const whole = await documents.search(query, { limit: 99 });
    const pages = [0, 20, 40].map((offset) => documents.search(query, { limit: 20, offset }));
    expect(whole).toHaveLength(45);
    expect((await Promise.all(pages)).flat()).toEqual(whole);
    expect(whole.toSorted((a, b) => b.score - a.score)).toEqual(whole);
  });
});
