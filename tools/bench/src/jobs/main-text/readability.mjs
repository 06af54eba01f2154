import { createRequire } from 'node:module';
import { timePages } from './time-pages.mjs';

const [folder, peerFolder] = process.argv.slice(2);
const requirePeer = createRequire(`${peerFolder}/`);
const { Readability } = requirePeer('@mozilla/readability');
const { parseHTML } = requirePeer('linkedom');

timePages(folder, (html) => new Readability(parseHTML(html).document).parse()?.textContent ?? '');
