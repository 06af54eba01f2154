// The Robots Exclusion Protocol: RFC 9309.
import { matchesWildcards, normalizeEscapes } from '../policies/url-key.js';

/** What a robots.txt asks of one crawler. It is plain JSON. */
export interface RobotsRules {
  /** Most specific first, so that the first match decides. */
  readonly rules: readonly { readonly allow: boolean; readonly pattern: string }[];
  /** In milliseconds; 0 if none is asked for. */
  readonly crawlDelay: number;
  readonly sitemaps: readonly string[];
}

interface Group {
  readonly agents: string[];
  readonly records: [field: string, value: string][];
}

/** The least that the RFC lets a crawler read. */
export const ROBOTS_SIZE_LIMIT = 500 * 1024;

const RECORD = /^[ \t]*([a-z-]+)[ \t]*:([^#]*)/i;
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/**
 * Reads the rules for one crawler, named by its product token or its whole User-Agent. Lines that
 * cannot be understood are ignored, as is everything after the first 500 KiB. Never throws.
 */
export function parseRobots(file: string | Uint8Array, agent: string): RobotsRules {
  const { groups, sitemaps } = readGroups(linesOf(Buffer.from(file)));
  const token = productToken(agent);
  const named = groups.filter(({ agents }) => token !== '' && agents.includes(token));
  const chosen = named.length > 0 ? named : groups.filter(({ agents }) => agents.includes('*'));
  const records = chosen.flatMap((group) => group.records);
  const rules = records
    .filter(([field, value]) => field !== 'crawl-delay' && value !== '')
    .map(([field, value]) => ({ allow: field === 'allow', pattern: toPattern(value) }))
    .sort((a, b) => b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow));
  const seconds = records
    .map(([field, value]) => (field === 'crawl-delay' ? Number.parseFloat(value) : 0))
    .reduce((longest, value) => (Number.isFinite(value) && value > longest ? value : longest), 0);
  return { rules, crawlDelay: seconds * 1000, sitemaps };
}

/**
 * Whether the rules let a crawler fetch a URL. The longest matching rule wins, and `Allow` wins a
 * tie. Wildcards never backtrack, so no rule can make this slow.
 */
export function isAllowed({ rules }: RobotsRules, url: string): boolean {
  if (rules.length === 0) return true;
  const target = /^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*)?([^#]*)/i.exec(url)?.[1] ?? '';
  const octets = Buffer.from(target.startsWith('/') ? target : `/${target}`).toString('latin1');
  const path = escapeOctets(octets).replaceAll('*', '%2A').replaceAll('$', '%24');
  if (path === '/robots.txt') return true;
  return rules.find(({ pattern }) => matches(pattern, path))?.allow ?? true;
}

/** The name that robots.txt knows a crawler by: `weblode` for `Weblode/1.0 (…)`. */
export function productToken(userAgent: string): string {
  const name = /\(compatible; *([^;)]+)/i.exec(userAgent)?.[1] ?? userAgent;
  return (/^[a-z_-]*/i.exec(name)?.[0] ?? '').toLowerCase();
}

/** One character for each octet, since rules are compared octet by octet in any encoding. */
function linesOf(bytes: Buffer): string[] {
  const text = bytes.toString('latin1', 0, ROBOTS_SIZE_LIMIT).replace(BYTE_ORDER_MARK, '');
  const lines = text.split(/\r\n?|\n/);
  // A rule that the limit cuts in two would match more than its author meant.
  if (bytes.length > ROBOTS_SIZE_LIMIT) lines.pop();
  return lines;
}

function readGroups(lines: string[]): { groups: Group[]; sitemaps: string[] } {
  const groups: Group[] = [];
  const sitemaps: string[] = [];
  let namingAgents = false;
  for (const line of lines) {
    const [, name = '', rest = ''] = RECORD.exec(line) ?? [];
    const field = name.toLowerCase();
    const value = trimBlanks(rest);
    if (field === 'user-agent') {
      if (!namingAgents) groups.push({ agents: [], records: [] });
      groups.at(-1)?.agents.push(/^\*(\s|$)/.test(value) ? '*' : productToken(value));
      namingAgents = true;
    } else if (field === 'allow' || field === 'disallow' || field === 'crawl-delay') {
      groups.at(-1)?.records.push([field, value]);
      // Records outside the RFC must not end a group's list of agents (section 2.2.4).
      if (field !== 'crawl-delay') namingAgents = false;
    } else if (field === 'sitemap' && value !== '') {
      sitemaps.push(Buffer.from(value, 'latin1').toString());
    }
  }
  return { groups, sitemaps };
}

/** `trim()` would also take the octet A0, which ends many UTF-8 characters. */
function trimBlanks(octets: string): string {
  return /[^ \t](?:.*[^ \t])?/.exec(octets)?.[0] ?? '';
}

function toPattern(octets: string): string {
  return escapeOctets(octets).replace(/\$(?!$)/g, '%24');
}

/** Escapes all that a URL parser might, so that both sides of a comparison are spelt alike. */
function escapeOctets(octets: string): string {
  const escaped = (octet: string): string => `%${Buffer.from(octet, 'latin1').toString('hex')}`;
  return normalizeEscapes(octets.replace(/[^!-~]|["'<>^`{|}]/g, escaped));
}

function matches(pattern: string, path: string): boolean {
  if (pattern.endsWith('$')) return matchesWildcards(pattern.slice(0, -1), path);
  return pattern.includes('*') ? matchesWildcards(`${pattern}*`, path) : path.startsWith(pattern);
}
