import { hash } from 'node:crypto';
import type { Gateway } from '@weblode/crawler';
import { type Gain, PLENTY, type Signs, sourceOf } from './signs.js';

/** A script with none of these cannot add to a page, leave it, or bring in another that does. */
const WRITES =
  /HTML|textContent|innerText|[aA]ppend|prepend|insert|replace(?:Ch|W)|\.(?:write|after|before)|create[ET]|attachShadow|nodeValue|\bimport\b|\beval\b|Audio|location\s*(?:=[^=]|\.(?:href\s*=[^=]|re[pl]|assign))/;
const FETCHES = /\bfetch\s*\(|XMLHttpRequest|\.(?:ajax|getJSON|load)\(|document\.write/;
/** How many trials in a row must be needless: more if the page asked for data, and got none to show. */
const TRIALS = { usual: 2, withData: 8 };
/** A template that was found plain is tried again at its 8th page, its 32nd, its 128th and so on. */
const RETRIALS = { first: 8, unsuspected: 1000, factor: 4 };
const MOST_REMEMBERED = 2000;

/** The pages of a site that have the same scripts and the same slots, and what trials have shown. */
export class Template {
  readonly #added = new Set<string>();
  #isSuspect: Promise<boolean> | undefined;
  #isNeeded = false;
  #trials = 0;
  #trialsLeft = 1;
  #seen = 0;
  #retrialAt = RETRIALS.first;

  /** Whether to render this page of it. */
  async wants(url: string, signs: Signs, gateway: Gateway): Promise<boolean> {
    this.#seen++;
    if (this.#isNeeded || gateway.wasScripted || url.includes('#')) return true;
    this.#isSuspect ??= isSuspect(url, signs, gateway).catch(() => true);
    if (!(await this.#isSuspect) && this.#trials === 0) return this.#seen >= RETRIALS.unsuspected;
    if (this.#trialsLeft > 0) return true;
    if (this.#seen < this.#retrialAt) return false;
    this.#retrialAt = this.#seen * RETRIALS.factor;
    return true;
  }

  /** A banner or a menu that scripts add to every page alike is no reason to render them all. */
  learn({ added, had }: Gain, asksForData: boolean, forwards: boolean): void {
    const isNovel = this.#trials > 0 && added.some((item) => !this.#added.has(item));
    if (isNovel || forwards || (this.#trials > 0 && added.length > had)) this.#isNeeded = true;
    for (const item of added.slice(0, MOST_REMEMBERED - this.#added.size)) this.#added.add(item);
    this.#trialsLeft = TRIALS[asksForData ? 'withData' : 'usual'] - ++this.#trials;
  }
}

/** The same for all pages of a template. Null for a page with no script. */
export function templateKeyOf(url: string, signs: Signs): string | null {
  const { scripts, inlineScripts, slots, textLength } = signs;
  if (scripts.length + inlineScripts.length === 0) return null;
  const parts = [
    ...scripts.map((address) => address.replace(/^(?:\.\.?\/)+|\?.*/g, '')),
    ...inlineScripts.map(outlineOf),
    ...slots.map((slot) => slot.replace(/\d+/g, '')),
  ];
  return hash('sha1', [new URL(url).host, textLength < PLENTY, ...new Set(parts)].join());
}

/** The start of a script's code, without the data that differs from page to page. */
function outlineOf(script: string): string {
  return script
    .slice(0, 2000)
    .replace(/"[^"]*"?|'[^']*'?|[^a-z"']+/gi, '')
    .slice(0, 40);
}

/** Reading a template's scripts once costs far less than starting a browser. */
async function isSuspect(url: string, signs: Signs, gateway: Gateway): Promise<boolean> {
  const { scripts, inlineScripts, slots, textLength } = signs;
  if (inlineScripts.some((script) => FETCHES.test(script))) return true;
  if (textLength >= PLENTY && slots.length === 0) return false;
  if (inlineScripts.some((script) => WRITES.test(script))) return true;
  const headers = { 'user-agent': gateway.userAgent };
  for (const address of scripts) {
    const script = await gateway.load({ url: new URL(address, url).href, method: 'GET', headers });
    // It may have moved, or be meant for another base address.
    if ('reason' in script || script.status !== 200) return true;
    const code = sourceOf(script.body);
    if (WRITES.test(code) || /^\s*</.test(code)) return true;
  }
  return false;
}
