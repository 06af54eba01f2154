// These run in the page. They are text, since a bundler may give a function helpers that it lacks there.

/**
 * Runs before the page's own scripts, and tells when they have nothing more to do. Timers and
 * changes count only for a while after the last news, such as a response, so that a clock or a
 * carousel does not keep a page open.
 */
export const WATCHER = `(() => {
  const [QUIET, ATTENTION, LONGEST_TIMER, LONGEST_LOOK, MOST_REVEALED] = [50, 2000, 3000, 500, 100];
  const LONGEST_GATHERING = 4000;
  const { setTimeout: later, requestAnimationFrame: onFrame, Promise } = window;
  const now = performance.now.bind(performance);
  const timers = new Set();
  const observed = new Set();
  const scrolled = new Map();
  let [newsAt, busyAt, revealed] = [now(), now(), 0];
  const news = () => { newsAt = busyAt = now(); };
  const isHeeded = () => now() - newsAt < ATTENTION;
  const wrap = (owner, name, after) => {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        const result = Reflect.apply(original, self, args);
        after(result, ...args);
        return result;
      },
    });
  };

  for (const kind of ['Timeout', 'Interval']) {
    wrap(window, 'set' + kind, (id, _, delay) => {
      if (!isHeeded() || delay > LONGEST_TIMER) return;
      timers.add(id);
      later(() => { if (timers.delete(id)) busyAt = now(); }, delay);
    });
    wrap(window, 'clear' + kind, (_, id) => timers.delete(id));
  }
  const changes = new MutationObserver(() => { if (isHeeded()) busyAt = now(); });
  const watch = (root) => changes.observe(root, { childList: true, characterData: true, subtree: true });
  watch(document);
  wrap(Element.prototype, 'attachShadow', watch);
  wrap(IntersectionObserver.prototype, 'observe', (_, target) => observed.add(target));
  new PerformanceObserver(news).observe({ type: 'resource' });
  document.addEventListener('readystatechange', news);

  const isBusy = () =>
    document.readyState !== 'complete' || timers.size > 0 || now() - busyAt < QUIET ||
    Array.from(document.querySelectorAll('iframe, frame')).some(
      (frame) => frame.contentDocument && frame.contentWindow.__weblode?.isBusy());
  const pause = (time) => new Promise((resolve) => later(resolve, time));
  const painted = () => Promise.race([new Promise((resolve) => onFrame(resolve)), pause(LONGEST_LOOK)]);

  async function isQuiet(hasNews) {
    if (hasNews) news();
    const until = now() + LONGEST_LOOK;
    do await pause(QUIET); while (isBusy() && now() < until);
    // What is in view is worked out only when a frame is drawn.
    if (observed.size > 0) await painted().then(() => pause(0));
    return !isBusy();
  }

  async function scroll() {
    let hasMoved = false;
    for (const target of observed) {
      observed.delete(target);
      const { top, bottom } = target.getBoundingClientRect();
      const isUnseen = top >= innerHeight || bottom < 0;
      if (!isUnseen || target.matches('a, img') || revealed++ >= MOST_REVEALED) continue;
      target.scrollIntoView({ behavior: 'instant' });
      hasMoved = true;
      await painted().then(painted);
    }
    const isPane = (element) =>
      element.clientHeight > innerHeight / 4 && element.scrollHeight > element.clientHeight &&
      /auto|scroll/.test(getComputedStyle(element).overflowY);
    const panes = Array.from(document.querySelectorAll('body, div, main, section, ul, ol')).filter(isPane);
    for (const pane of [document.scrollingElement ?? document.documentElement, ...panes]) {
      const before = pane.scrollTop;
      if (!scrolled.has(pane) && pane.scrollHeight > pane.clientHeight) {
        const list = Array.from(pane.querySelectorAll('body, div, section, ul, ol, tbody')).reduce(
          (a, b) => (b.childElementCount > a.childElementCount ? b : a), pane);
        scrolled.set(pane, { list, first: Array.from(list.children, (row) => row.textContent) });
      }
      pane.scrollTo({ top: pane.scrollHeight, behavior: 'instant' });
      hasMoved ||= pane.scrollTop !== before;
    }
    if (hasMoved) await painted().then(news);
    return hasMoved;
  }

  // A virtual list keeps only the rows that are in view. It is read a screen at a time, and refilled.
  async function gatherRows() {
    const until = now() + LONGEST_GATHERING;
    for (const [pane, { list, first }] of scrolled) {
      const left = new Set(Array.from(list.children, (row) => row.textContent));
      if (first.filter((row) => !left.has(row)).length <= Math.max(2, first.length / 2)) continue;
      const rows = new Map();
      for (let top = 0; top < pane.scrollHeight && now() < until; top += pane.clientHeight) {
        pane.scrollTo({ top, behavior: 'instant' });
        await painted().then(painted);
        for (const row of list.children) rows.set(row.textContent, row.cloneNode(true));
      }
      list.replaceChildren(...rows.values());
    }
  }

  Object.defineProperty(window, '__weblode', { value: Object.freeze({ isBusy, isQuiet, scroll, gatherRows }) });
})()`;

/** Whether an element matches, in the page, an open shadow root or a frame. Null for a bad selector. */
export const HAS_MATCH = `(selector) => {
  const holds = (root) => !!root && (!!root.querySelector(selector) ||
    Array.from(root.querySelectorAll('*')).some((each) => holds(each.shadowRoot ?? each.contentDocument)));
  try { return holds(document); } catch { return null; }
}`;

export interface Snapshot {
  readonly origin: string;
  /** Null if it is over the limit. */
  readonly html: string | null;
  readonly cookie: string;
}

/**
 * The page as it is shown: shadow roots in place of their hosts' children, slots filled, and the
 * body of each same-origin frame in place of the frame. Sounds that were asked for are appended.
 */
export const SNAPSHOT = `(address, media, most) => {
  const inert = document.implementation.createHTMLDocument('');
  const players = new Set();
  const childrenOf = (node) => {
    const assigned = node.localName === 'slot' ? node.assignedNodes?.() : null;
    return assigned?.length ? assigned : (node.shadowRoot ?? node).childNodes;
  };
  const copyInto = (parent, node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return void parent.append(inert.importNode(node));
    if (node.matches('noscript, meta[charset], meta[http-equiv=content-type i]')) return;
    if (node.matches('audio, video, source')) players.add(node.src);
    const isFrame = node.matches('iframe, frame') && node.contentDocument?.body?.hasChildNodes();
    const isPane = isFrame || node.localName === 'frameset';
    const copy = isPane ? inert.createElement('div') : inert.importNode(node, node.localName === 'template');
    if (node.ownerDocument !== document) {
      for (const name of ['href', 'src']) {
        if (typeof node[name] === 'string' && copy.hasAttribute(name)) copy.setAttribute(name, node[name]);
      }
    }
    parent.append(copy);
    for (const child of isFrame ? [node.contentDocument.body] : childrenOf(node)) {
      if (child.localName === 'body' && isFrame) for (const each of childrenOf(child)) copyInto(copy, each);
      else copyInto(copy, child);
    }
  };
  const holder = inert.createDocumentFragment();
  copyInto(holder, document.documentElement);
  const root = holder.firstChild;
  const add = (parent, name, attribute, value) => {
    const element = inert.createElement(name);
    element.setAttribute(attribute, value);
    (root.querySelector(parent) ?? root).append(element);
  };
  // A router may have changed the address that relative links start from.
  const base = document.baseURI.split('#')[0];
  if (base !== address && !root.querySelector('base[href]')) add('head', 'base', 'href', base);
  for (const url of media) if (!players.has(url)) add('body', 'audio', 'src', url);
  const html = '<!doctype html>' + root.outerHTML;
  return { origin: location.origin, html: html.length > most ? null : html, cookie: document.cookie };
}`;

/** Puts back the items that a saved session has for an origin, unless the page has renewed them. */
export const RESTORE_STORAGE = `(origin, items) => {
  if (location.origin !== origin) return;
  for (const { name, value } of items) if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
}`;

export function call(script: string, ...values: unknown[]): string {
  return `(${script})(...${JSON.stringify(values)})`;
}
