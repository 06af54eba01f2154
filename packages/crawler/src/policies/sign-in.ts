// What addresses, links and pages show of signing in and out.
import { unescape as percentDecode } from 'node:querystring';
import { isElement } from '@weblode/html-tree';
import { words } from '@weblode/text';
import type { Reading } from '../reading/reader.js';

export type PageText = Pick<Reading<unknown>, 'text' | 'tree'>;

const SIGN_OUT =
  '(?:log|sign)[-_ ]?(?:out|off)|end[-_]?session|abmelden|d[eé]connexion|se d[eé]connecter|cerrar[-_ ]sesi[oó]n|uitloggen|ログアウト';
/** At most one word may come before it, as in `user_logout.php` and unlike `how-to-log-out`. */
const SIGN_OUT_ADDRESS = new RegExp(
  `[/?&=](?:[a-z:]{1,20}[-_.]?)?(?:${SIGN_OUT})(?:\\.\\w+)?(?:[/&=?;]|$)|/sessions?/(?:destroy|delete|end)\\b`,
  'i',
);
const SIGN_OUT_ANCHOR = new RegExp(
  `^\\P{L}*(?:${SIGN_OUT}|(?:log|sign) me out)(?:\\P{L}*|\\s*[([].*)$`,
  'iu',
);
const SIGN_OUT_WORDS = new RegExp(`(?<![a-z])(?:${SIGN_OUT})(?![a-z])`, 'i');
const SIGN_IN_PAGE = /\/(?:[a-z]+[-_])?(?:log|sign)[-_]?(?:in|on)(?:\.\w+|\/)?$/i;
const SIGN_IN_HINT =
  /(?:log|sign)[-_]?(?:in|on)(?![a-z])|\b(?:sso|oauth2?|saml2?|auth|authenticate|authorize|sessions?\/new)\b/i;
const SIGN_IN_WORDS =
  /\b(?:log|sign)[- ]?(?:in|on)\b|\b(?:logged|signed) out\b|\bsession (?:has )?(?:expired|ended|timed out)|access denied|anmelden|se connecter|connectez-vous|iniciar? sesión|inloggen|ログイン|登录/i;
const CHALLENGE_WORDS =
  /just a moment|checking your browser|enable javascript|you are (?:a )?human|not a robot|captcha/i;
/** A page that stands in for another says little of its own. In characters. */
const LONGEST_NOTICE = 3000;

export function signsOut({ pathname, search, hash }: URL, anchor = ''): boolean {
  const address = percentDecode(pathname + search + hash.replace(/^#!?/, '/'));
  return SIGN_OUT_ADDRESS.test(address) || SIGN_OUT_ANCHOR.test(anchor);
}

/** A page about signing in may move, or another be filed under `/auth/`, with nobody asked to. */
export function leadsToSignIn(from: URL, to: URL, isPermanent: boolean): boolean {
  const hints = ({ hostname, pathname, search }: URL): boolean =>
    SIGN_IN_HINT.test((from.host === to.host ? '' : hostname) + pathname + search);
  if (hints(from)) return false;
  return SIGN_IN_PAGE.test(to.pathname) || (hints(to) && (!isPermanent || to.search !== ''));
}

/** Whether a page that offered to sign out now offers to sign in. */
export function hasSignedOut(before: PageText, after: PageText): boolean {
  return offersSignIn(after) && SIGN_OUT_WORDS.test(before.text);
}

export function offersSignIn({ text }: PageText): boolean {
  return SIGN_IN_WORDS.test(text) && !SIGN_OUT_WORDS.test(text);
}

export function asksForPassword({ tree }: PageText): boolean {
  return !!tree?.nodes.some(
    (node) =>
      isElement(node) &&
      node.name === 'input' &&
      node.attributes.type?.toLowerCase() === 'password',
  );
}

/** Whether `standInFor` can say anything, so that the stored page is worth reading. */
export function mayStandIn(page: PageText): boolean {
  return page.text.length < LONGEST_NOTICE || asksForPassword(page);
}

/**
 * What a page is, if it is no new version of the one before: a request to sign in, an empty page
 * or a check for robots, or one that only other pages can show to be either. A page that gains a
 * sign-in box and keeps its words is none of these.
 */
export function standInFor(
  before: PageText,
  after: PageText,
): 'sign-in' | 'placeholder' | 'doubtful' | null {
  const [had, has] = [new Set(words(before.text)), new Set(words(after.text))];
  if (had.size === 0 || !mayStandIn(after)) return null;
  const kept = [...had].filter((word) => has.has(word)).length / had.size;
  const length = after.text.length / before.text.length;
  const hasForm = asksForPassword(after);
  const isRewrittenWith = (phrases: RegExp): boolean =>
    kept < 0.5 && phrases.test(after.text) && !phrases.test(before.text);
  if (hasForm && !asksForPassword(before) && kept < (length < 1 ? 0.95 : 0.7)) return 'sign-in';
  if (has.size === 0 || isRewrittenWith(CHALLENGE_WORDS)) return 'placeholder';
  if (isRewrittenWith(SIGN_IN_WORDS)) return 'sign-in';
  const isOdd = hasForm || length < 0.5 || SIGN_IN_WORDS.test(after.text);
  return kept < 0.9 && isOdd ? 'doubtful' : null;
}
