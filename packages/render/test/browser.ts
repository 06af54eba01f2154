import { crawl } from '@weblode/crawler';
import { CHROMIUM_NAMES, needs } from '@weblode/test-support/programs';
import { reply } from '@weblode/test-support/site';
import { afterAll } from 'vitest';
import { createRenderer, SealedBrowser } from '../src/index.js';

export const CHROMIUM = needs(...CHROMIUM_NAMES);

export const browser = new SealedBrowser();
afterAll(() => browser.close());

/** Crawls to the end. By path, `ends` has each URL's reason or outcome, and `texts` its text. */
export async function rendered(seeds, { mode, waitFor, scrolls, ...options } = {}) {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  await using renderer = createRenderer({ browser, mode, waitFor, scrolls, onWarning });
  const results = [];
  for await (const result of crawl(seeds, { timeout: 100_000, renderer, ...options })) {
    results.push(result);
  }
  const byPath = (read) =>
    Object.fromEntries(results.map((each) => [each.url.replace(/^\w+:\/\/[^/]+/, ''), read(each)]));
  return {
    results,
    warnings,
    ends: byPath(({ reason, outcome }) => reason ?? outcome),
    texts: byPath(({ content }) => content?.text.replace(/\s+/g, ' ')),
  };
}

/** An empty shell. Its module has `show(html)`, `text(url, init)` and `sleep(ms)`. */
export function app(code) {
  return `<!doctype html><div id="root"></div><script type="module">
    const show = (html) => root.insertAdjacentHTML('beforeend', html + ' ');
    const text = (url, init) => fetch(url, init).then((answer) => answer.text(), () => 'refused');
    const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
    ${code}</script>`;
}

export function script(code) {
  return reply(200, code, { 'content-type': 'text/javascript' });
}

/** Answers with some of the request's headers, to any origin. */
export function echo(...names) {
  return (request, response) => {
    const body = names.map((name) => request.headers[name] ?? 'none').join(' ');
    reply(200, body, { 'access-control-allow-origin': '*' })(request, response);
  };
}

/** A resolver that knows no name but those under `.test`, which are all this machine. */
export function lookup(name, _, done) {
  if (name.endsWith('.test')) done(null, [{ address: '127.0.0.1', family: 4 }]);
  else done(Object.assign(new Error(`no such name: ${name}`), { code: 'ENOTFOUND' }));
}
