import { mainText, parseHtml } from '@weblode/html-tree';
import { timePages } from './time-pages.mjs';

timePages(process.argv[2], (html) => mainText(parseHtml(html)));
