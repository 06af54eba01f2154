import { lazyParser, type Parser } from '@weblode/extract-core';
/** Internet mail and saved web archives, mailboxes, Outlook's messages and data files, and `winmail.dat`. */
export const mailParsers: readonly Parser[] = [
  lazyParser('eml', ['message/rfc822'], () => import('./mime/parse.js')),
  lazyParser('mbox', ['application/mbox'], () => import('./mbox.js')),
  lazyParser('msg', ['application/vnd.ms-outlook'], () => import('./outlook/msg.js')),
  lazyParser('pst', ['application/vnd.ms-outlook-pst'], () => import('./pst/parse.js')),
  lazyParser(
    'tnef',
    ['application/vnd.ms-tnef', 'application/ms-tnef'],
    () => import('./outlook/tnef.js'),
  ),
];
