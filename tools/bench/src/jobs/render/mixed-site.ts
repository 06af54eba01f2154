import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LoopbackServer, serve } from '@weblode/test-support/server';
import { npmPeer } from '../../peers.js';
import { generatedPage } from '../crawl/generated-site.js';

export type Kind = 'static' | 'react' | 'vue';

const LOAD = `fetch('/api' + location.pathname).then((answer) => answer.json())`;
const APPS = {
  '/react-app.js': `const h = React.createElement;
    function Page() {
      const [page, setPage] = React.useState();
      React.useEffect(() => void ${LOAD}.then(setPage), []);
      return !page ? 'Loading' : h('main', null, h('h1', null, page.title),
        ...page.paragraphs.map((text) => h('p', null, text)),
        h('ul', null, ...page.links.map(([href, text]) => h('li', null, h('a', { href }, text)))));
    }
    ReactDOM.createRoot(document.getElementById('root')).render(h(Page));`,
  '/vue-app.js': `const { h } = Vue;
    Vue.createApp({
      data: () => ({ page: null }),
      async mounted() { this.page = await ${LOAD}; },
      render: ({ page }) => !page ? 'Loading' : h('main', [h('h1', page.title),
        ...page.paragraphs.map((text) => h('p', text)),
        h('ul', page.links.map(([href, text]) => h('li', h('a', { href }, text))))]),
    }).mount('#root');`,
  '/menu.js': `document.body.append(document.createElement('button'));`,
};
const SCRIPTS: Record<Kind, string[]> = {
  static: ['/menu.js'],
  react: ['/react.js', '/react-dom.js', '/react-app.js'],
  vue: ['/vue.js', '/vue-app.js'],
};

/** Crawlee, and the frameworks that the site is made with. */
export function renderPeers(): string {
  const crawlee = ['@crawlee/playwright@3.18', 'playwright@1.66.1'];
  return npmPeer('crawlee', [...crawlee, 'react@18.3.1', 'react-dom@18.3.1', 'vue@3.5']);
}

/** The paragraphs of the page at an address, all of which a crawl should have read. */
export function paragraphsAt(url: string, count: number): string[] {
  return contentOf(Number(url.split('/').at(-1)), count, ['static']).paragraphs;
}

/** Page `n` is of the `n`th kind, in rotation. An app's pages are shells that fetch their text. */
export function serveMixedSite(
  count: number,
  kinds: readonly Kind[],
  onPage?: () => void,
): Promise<LoopbackServer> {
  const library = (path: string): string =>
    readFileSync(join(renderPeers(), 'node_modules', path), 'utf8');
  const scripts: Record<string, string | undefined> = {
    ...APPS,
    '/react.js': library('react/umd/react.production.min.js'),
    '/react-dom.js': library('react-dom/umd/react-dom.production.min.js'),
    '/vue.js': library('vue/dist/vue.runtime.global.prod.js'),
  };
  return serve(({ url = '' }, response) => {
    const send = (type: string, body: string, age = 0): void =>
      void response
        .writeHead(200, { 'content-type': type, 'cache-control': `max-age=${age}` })
        .end(body);
    if (scripts[url]) return send('text/javascript', scripts[url], 3600);
    const [, isData, kind, number] = /^(\/api)?\/(static|react|vue)\/(\d+)$/.exec(url) ?? [];
    if (!kind) return void response.writeHead(404).end();
    const page = contentOf(Number(number), count, kinds);
    if (isData) return send('application/json', JSON.stringify(page));
    onPage?.();
    const links = page.links.map(([href, text]) => `<li><a href="${href}">${text}</a>`).join('');
    const body =
      kind === 'static'
        ? `<main><h1>${page.title}</h1><p>${page.paragraphs.join('<p>')}<ul>${links}</ul></main>`
        : '<div id="root"></div>';
    const tags = SCRIPTS[kind as Kind].map((src) => `<script src="${src}"></script>`).join('');
    send(
      'text/html; charset=utf-8',
      `<!doctype html><title>Site</title><nav>Site</nav>${body}${tags}`,
    );
  });
}

function contentOf(number: number, count: number, kinds: readonly Kind[]) {
  const html = generatedPage(number, count);
  return {
    title: /<h1>([^<]*)/.exec(html)?.[1],
    paragraphs: Array.from(html.matchAll(/<p>([^<]*)/g), ([, text]) => text),
    links: Array.from(html.matchAll(/"\/page\/(\d+)">([^<]*)/g), ([, target, text]) => [
      `/${kinds[Number(target) % kinds.length]}/${target}`,
      text,
    ]),
  };
}
