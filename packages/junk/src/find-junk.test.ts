import { parseHtml, visibleText } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { findJunk } from './index.js';

const MENU =
  '<a href=/>Home</a> <a href=/shop>Shop</a> <a href=/news>News</a> <a href=/us>About</a>';
const SMALL_PRINT =
  'Marsh Press Ltd, registered in England. All rights reserved. Prices include tax.';
const BUTTONS = '<button>Accept all</button><button>Settings</button>';
const COOKIES =
  'We and our partners use cookies to store information on your device and to measure how the site is used.';
const BANNER = `<div><p>${COOKIES}</p>${BUTTONS}</div>`;
const LOGIN =
  '<form><label>Name <input></label><label>Password <input type=password></label><button>Go</button></form>';
const PROSE =
  'The avocet feeds by sweeping its upturned bill through shallow water. It nests in loose colonies on bare islands, where both parents defend four eggs against gulls and crows. Young birds walk within hours of hatching. In autumn most leave for estuaries further south, though mild winters now keep many on the marsh all year.';
const FRENCH =
  'L’été dernier, les élèves ont été très étonnés de découvrir à côté de l’école une forêt protégée.';
const RUSSIAN = 'Шилоклювка кормится на мелководье и гнездится колониями на голых островах.';

const bare = (body, title = '') => `<title>${title}</title><body>${body}`;
const onSite = (body, title = 'Marsh Press') =>
  bare(
    `<header>${MENU}</header><div>${body}</div><div class="site-footer">${SMALL_PRINT}</div>`,
    title,
  );

function judge(html) {
  const tree = parseHtml(html);
  return findJunk({ tree, text: visibleText(tree) });
}

const misread = (text, charset) => new TextDecoder(charset).decode(Buffer.from(text));
const noise = Buffer.from(
  Array.from({ length: 600 }, (_, i) => (i * i * 7919 + i * 104_729) % 257),
);

const JUNK_PAGES = {
  'error-page': [
    bare('<h1>404 Not Found</h1><hr><center>nginx</center>', '404 Not Found'),
    bare(
      '<h1>Service Unavailable</h1><p>The server is temporarily unable to service your request.',
    ),
    onSite(
      '<h1>Oops! That page can’t be found.</h1><p>It looks like nothing was found at this location. Maybe try a search?',
    ),
    onSite('<h2>Well, this is awkward</h2><p>Sorry, the page you are looking for does not exist.'),
    onSite('<h1>Seite nicht gefunden</h1><p>Bitte prüfen Sie die Adresse.') + BANNER,
    onSite('<h1>ページが見つかりません</h1><p>移動または削除された可能性があります。'),
    onSite('<h1>404</h1><p>Lehte ei leitud. Palun kontrollige aadressi.'),
    onSite('<h1>Fannst ekki</h1><p>Síðan er ekki til.', '404 – Síða fannst ekki'),
    onSite('<h1>Error 500</h1><p>Please try again later.'),
    '<body class="error404 wp-theme"><h1>Ukurasa haupatikani</h1>',
  ],
  placeholder: [
    bare('<h1>Welcome to nginx!</h1><p>If you see this page, the web server is working.'),
    bare('<h1>This domain is for sale</h1><p>Make an offer today.'),
  ],
  'bot-check': [
    bare('<div id=challenge></div><script></script>', 'Just a moment...'),
    bare('<h1>example.org</h1><h2>Verifying you are human. This may take a few seconds.</h2>'),
  ],
  'login-wall': [
    onSite(`<h1>Ingia</h1><p>Tafadhali ingia ili kuendelea.</p>${LOGIN}`),
    onSite(`<h1>Sign in</h1>${LOGIN}<p>${PROSE}`),
    onSite('<h1>Members</h1><p>You must be logged in to view this page. <a href=/in>Log in</a>'),
  ],
  'consent-wall': [
    bare(`<h1>Before you continue</h1><p>${COOKIES}</p><form>${BUTTONS}</form>`),
    onSite('') + BANNER,
    bare(
      '<main><h1>Bevor Sie fortfahren</h1><p>Wir verwenden Cookies und Daten, um Dienste anzubieten und Werbung zu messen.</p><input type=submit value="Alle akzeptieren"></main>',
    ),
    bare(
      `<h1>We value your privacy</h1><p>${COOKIES}</p><p><a href=/yes>Accept</a> <a href=/no>Reject</a>`,
    ),
  ],
  empty: [
    bare(
      '<div id=root></div><noscript>You need to enable JavaScript to run this app.</noscript><script src=a.js></script>',
      'App',
    ),
    bare('<div id=app>Loading…</div>'),
    bare('<p>This site needs JavaScript. Please enable JavaScript and reload.'),
    onSite(''),
  ],
  repetition: [bare(`<h1>Offer</h1>${'<p>Buy cheap watches online now!'.repeat(30)}`)],
};

test.each(Object.entries(JUNK_PAGES))('finds pages that are %s', (reason, pages) => {
  expect(pages.map(judge)).toEqual(pages.map(() => reason));
});

test.each([
  bare('<h1>Closed today</h1>'),
  bare('<p>開館は九時です。'),
  bare('<img src=avocet.jpg>'),
  bare('<ul><li><a href=a>Avocet</a><li><a href=b>Bittern</a></ul>'),
  bare('<frameset><frame src=a></frameset>').replace('<body>', ''),
  onSite('<h1>Contact</h1><p>Call 01234 567890.') + BANNER,
  onSite('<p>Closed today</p><div>We use cookies. <button>Accept cookies</button></div>'),
  onSite('<img src=avocet.jpg>') + BANNER,
  bare(`<div hidden>${`<p>${PROSE}`.repeat(3)}</div>`),
  onSite(`<h1>Opening hours</h1><p>Nine to five.</p><aside>${LOGIN}</aside>`),
  onSite(`<h1>Avocet</h1><p>${PROSE}</p>${LOGIN}`),
  onSite('<h1>Peugeot 404</h1><p>A saloon made from 1960.', 'Peugeot 404'),
  onSite('<h1>Room 503</h1><p>Seats twelve.'),
  onSite('<h1>Missing hiker not found after three days</h1><p>The search goes on.'),
  onSite('<h1>Forbidden Planet</h1><p>A film of 1956.'),
  onSite(`<h1>How to fix a 404 Not Found error</h1><p>${PROSE}`),
  onSite(`<h1>404 Not Found</h1><p>${PROSE.repeat(3)}`),
  onSite(
    '<h1>Oat cookies</h1><p>Mix oats, butter and sugar, and bake the cookies for twelve minutes. Allow to cool.</p><button>Print</button>',
  ),
  onSite(`<h1>Cookie policy</h1><p>${COOKIES} ${PROSE}`) + BANNER,
  onSite('<h1>Loading the kiln</h1><p>Large pots go first.'),
  onSite('<h1>Just a moment</h1><p>A poem about the tide, written one evening in May.'),
])('keeps the real page %#', (html) => expect(judge(html)).toBeNull());

test.each([
  ['garbled', misread(FRENCH, 'windows-1252')],
  ['garbled', misread(RUSSIAN, 'windows-1252')],
  ['garbled', misread(RUSSIAN, 'windows-1251')],
  [
    'garbled',
    misread('これはきのうのてんきについてのおはなしです。あしたははれるでしょう。', 'shift_jis'),
  ],
  ['garbled', 'Øèëîêëþâêà êîðìèòñÿ íà ìåëêîâîäüå è ãíåçäèòñÿ êîëîíèÿìè'],
  ['garbled', noise.toString()],
  ['garbled', noise.toString('base64')],
  ['garbled', '(cid:12)(cid:40)(cid:7) (cid:33)(cid:5)'],
  ['repetition', '今すぐ購入、激安セール。'.repeat(40)],
  [
    'repetition',
    [...noise].map((byte) => ['casino', 'bonus', 'free', 'poker', 'win'][byte % 5]).join(' '),
  ],
  ['error-page', '404 Not Found\nThe requested URL was not found on this server.'],
  ['empty', ' \n'],
  [null, 'Thanks!'],
  [null, FRENCH],
  [null, RUSSIAN],
  [null, 'Þórður á þrjá hesta, og Ævar fór út í búð að kaupa mjólk.'],
  [null, misread(`It’s true. ${PROSE}`, 'windows-1252')],
  [null, 'I get page not found when I click on the second link. Any idea?'],
  [null, `${PROSE}\n${'Row, row, row your boat gently down the stream\n'.repeat(4)}`],
  [null, '0 0 1 0\n'.repeat(100)],
])('judges plain text as %s: %#', (reason, text) => expect(findJunk({ text })).toBe(reason));

test('judges a table or a scan only by whether it is garbled', () => {
  expect(findJunk({ text: 'yes,no,yes\n'.repeat(100), mime: 'text/csv' })).toBeNull();
  expect(findJunk({ text: '', mime: 'application/pdf' })).toBeNull();
  expect(findJunk({ text: '\ue001\ue002 '.repeat(20), mime: 'application/pdf' })).toBe('garbled');
});
