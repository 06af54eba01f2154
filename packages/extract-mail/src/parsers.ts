import { lazyParser, type Parser } from '@weblode/extract-core';

/** Internet mail and saved web archives, mailboxes, Outlook's messages and data files, and `winmail.dat`. */
export const mailParsers: readonly Parser[] = [
  lazyParser('eml', ['message/rfc822'], async () => (await import('./mime/parse.js')).parseEml),
  lazyParser('mbox', ['application/mbox'], async () => (await import('./mbox.js')).parseMbox),
  lazyParser(
    'msg',
    ['application/vnd.ms-outlook'],
    async () => (await import('./outlook/msg.js')).parseMsg,
  ),
  lazyParser(
    'pst',
    ['application/vnd.ms-outlook-pst'],
    async () => (await import('./pst/parse.js')).parsePst,
  ),
  lazyParser(
    'tnef',
    ['application/vnd.ms-tnef', 'application/ms-tnef'],
    async () => (await import('./outlook/tnef.js')).parseTnef,
  ),
];
