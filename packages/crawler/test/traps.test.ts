import { hash, randomBytes } from 'node:crypto';
import { linksTo, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { crawled, crawledWithSkips } from './results.js';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const nameOf = (month) => `${MONTHS[((month % 12) + 12) % 12]} ${Math.floor(month / 12)}`;
const dateOf = (month) => [Math.floor(month / 12), String((month % 12) + 1).padStart(2, '0')];
const grid = (month) => Array.from({ length: 28 + (month % 4) }, (_, day) => day + 1).join(' ');
const word = (number) =>
  `topic ${number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))}`;
const token = () => `a1${randomBytes(8).toString('hex')}`;
const NOW = 2024 * 12;

function calendar(addressOf, monthAt, steps, events = () => '') {
  return (url) => {
    const month =
      url.pathname === '/'
        ? NOW
        : monthAt(url.href.slice(url.origin.length).match(/-?\d+/g).map(Number));
    return `<h1>${nameOf(month)}</h1>${grid(month)} ${events(month)} ${linksTo('/', ...steps.map((step) => addressOf(month + step)))}`;
  };
}
const fromDate = ([year, month]) => year * 12 + month - 1;

/** Months that all look alike, each a grid of links to its days. */
const monthsAndDays =
  (entryOf, first = Number.NEGATIVE_INFINITY) =>
  ({ pathname }) => {
    const [year = 2024, month = 1, day] = (pathname.match(/\d+/g) ?? []).map(Number);
    const at = fromDate([year, month]);
    if (day) return entryOf(31 * at + day);
    const days = [1, 2, 3, 4, 5].map((each) => `/on/${dateOf(at).join('/')}/${each}`);
    return `${nameOf(at)} ${linksTo(...days, ...(at > first ? [`/on/${dateOf(at - 1).join('/')}`] : []))}`;
  };

const TRAPS = [
  ['a calendar with a page for each empty day', 100, monthsAndDays(() => 'Nothing today')],
  ['a growing query', 10, ({ search }) => linksTo(`/s${search ? `${search}&` : '?'}q=`)],
  ['a growing path', 10, () => linksTo('more/')],
  ['a path that branches', 300, () => linksTo('a/', 'b/')],
  [
    'a calendar in the path',
    40,
    calendar((month) => `/cal/${dateOf(month).join('/')}`, fromDate, [1]),
  ],
  [
    'a calendar in the query, both ways',
    80,
    calendar((month) => `/v?year=${dateOf(month).join('&month=')}`, fromDate, [-1, 1]),
  ],
  [
    'a calendar that also steps by years',
    300,
    calendar((month) => `/e/${dateOf(month).join('-')}`, fromDate, [-12, -1, 1, 12]),
  ],
  [
    'a calendar that counts months',
    40,
    calendar(
      (month) => `/v?m=${month}`,
      ([month]) => month,
      [1],
    ),
  ],
  [
    'a calendar with a new advert on every page',
    500,
    calendar((month) => `/calendar/${dateOf(month).join('/')}`, fromDate, [1], word),
  ],
  [
    'well-known session ids',
    5,
    () => linksTo(`/a?PHPSESSID=${token()}`, `/b;jsessionid=${token()}`),
  ],
  ['session ids by another name', 40, () => linksTo(`/a?visit=${token()}`, `/b?visit=${token()}`)],
  ['session ids in the path', 40, () => linksTo(`/${token()}/a`, `/${token()}/b`)],
  [
    'session ids that the page shows',
    60,
    () => ((id) => `You are ${id}. ${linksTo(`/a?v=${id}`, `/b?v=${id}`)}`)(token()),
  ],
  [
    'empty result pages',
    250,
    ({ searchParams }) =>
      `No results. ${linksTo(`/s?page=${Number(searchParams.get('page')) + 1}`)}`,
  ],
];

const siteOf = (page) =>
  serveSite((url) => (url.pathname === '/robots.txt' ? undefined : page(url)));

test.each(TRAPS)('ends %s within %i pages, and reports it', async (_, most, page) => {
  const site = await siteOf(page);
  const { skips, stored } = await crawledWithSkips(site.origin, { maxPages: most, perHost: 4 });
  expect(stored.length).toBeLessThan(most);
  expect(Object.values(skips)).toContain('trap');
});

/** 300 pages in a row. */
function series(addressOf, body) {
  const numbers = new Map(Array.from({ length: 300 }, (_, n) => [n === 0 ? '/' : addressOf(n), n]));
  return (url) => {
    const n = numbers.get(url.pathname + url.search);
    return n === undefined ? 'an item' : `${body(n)} ${n < 299 ? linksTo(addressOf(n + 1)) : ''}`;
  };
}

test.each([
  ['an archive whose months look alike', 360, monthsAndDays(word, NOW - 59)],
  [
    'pages that differ only in their number',
    300,
    series(
      (n) => `/list?page=${n}`,
      (n) => `Page ${n} out of 300`,
    ),
  ],
  [
    'a list whose only news is its links',
    600,
    series(
      (n) => `/list/${n}`,
      (n) => linksTo(`/item/${n}`),
    ),
  ],
  [
    'a monthly archive',
    300,
    series(
      (n) => `/archive/${dateOf(NOW - n).join('/')}`,
      (n) => `${nameOf(NOW - n)}: ${word(n)}`,
    ),
  ],
  [
    'daily readings',
    300,
    series(
      (n) => `/day/${new Date(n * 864e5).toISOString().slice(0, 10)}`,
      (n) => `Rain: ${n % 7}.${n % 3} mm`,
    ),
  ],
  [
    'pages named by hashes',
    300,
    series(
      (n) => `/c/${hash('sha1', String(n))}`,
      (n) => `Commit ${hash('sha1', String(n))}`,
    ),
  ],
])('crawls the whole of %s', async (_, count, page) => {
  const site = await siteOf(page);
  expect((await crawled(site.origin, { perHost: 2 })).stored).toHaveLength(count);
});
