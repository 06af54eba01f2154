import type { Crawl, CrawlReport } from '../../api/request.js';
import { counted, formatCount, formatDuration } from '../../text/format.js';

type Reason = NonNullable<CrawlReport['reasons'][number]['reason']>;

export type Offer = 'stop' | 'resume' | 'raise' | 'retry' | 'http' | 'render' | 'check';

/** How a crawl stands or ended, and what the user can do about it. */
interface Verdict {
  name: string;
  tone: 'good' | 'warning' | 'bad';
  sentences: string[];
  offers: Offer[];
}

const IN_LINE =
  'The server is busy with other crawls. This one starts when one of them ends, or is stopped.';
const LATER = 'That often passes, so try again later.';
const SLOWER = 'Try again later, or start the crawl again with a longer pause.';

/** Trying again can mend these. */
const PASSING: Partial<Record<Reason, string>> = {
  'rate-limited': SLOWER,
  placeholder: SLOWER,
  'server-error': LATER,
  'host-down': LATER,
  timeout: LATER,
  connection: LATER,
  'robots-unavailable': LATER,
  dns: 'Check the spelling of the address.',
  refused: 'Check the address, and that the site is up.',
  tls: 'Its certificate is not valid, or it does not offer https.',
  'signed-out': 'Try again when the pages are open.',
};

const LASTING: Partial<Record<Reason, string>> = {
  'not-found': 'Check the address or, for a link, tell the site’s owner.',
  'http-error': 'The site may want a sign-in, or may turn crawlers away.',
  robots: 'The site asks crawlers to keep out, so ask its owner.',
  noindex: 'The site asks for such pages not to be kept. You can save them and add them in Files.',
  'private-address': 'Whoever runs the server can allow that.',
};

/** The site, and not the user, chose to leave these out. */
const WITHHELD = new Set<Reason | null>(['robots', 'noindex', 'nofollow', 'private-address']);
const NO_HTTPS = new Set<Reason | null>(['tls', 'refused', 'connection', 'timeout']);

export function verdictOn(crawl: Crawl, report: CrawlReport): Verdict {
  const { state, error, summary, options, progress } = crawl;
  const { counts, wait } = report;
  const waiting = `${counted(counts.queued, 'address is', 'addresses are')} still to be fetched.`;
  if (state === 'running') {
    if (report.awaitsTurn)
      return { name: 'waiting', tone: 'warning', sentences: [IN_LINE], offers: ['stop'] };
    const sentences = wait ? [explainWait(wait)] : [];
    return { name: 'running', tone: 'good', sentences, offers: ['stop'] };
  }
  if (state === 'cancelled')
    return { name: 'stopped', tone: 'warning', sentences: [waiting], offers: ['resume'] };
  if (state === 'failed') {
    const { finalUrl = '', reason = null } = summary?.seeds[0] ?? {};
    const cause = report.reasons.find((each) => each.reason === reason)?.message;
    const sentences = cause
      ? [`${finalUrl}: ${cause}.`, ...adviceOn(reason)]
      : [error?.message ?? ''];
    const mayLackHttps = finalUrl.startsWith('https:') && NO_HTTPS.has(reason);
    const offers: Offer[] = mayLackHttps ? ['retry', 'http'] : ['retry'];
    return { name: 'failed', tone: 'bad', sentences, offers };
  }
  const ending = judgeLosses(crawl, report);
  if (counts.queued === 0) return ending;
  const isAtLimit = (progress?.done ?? 0) >= (options.maxPages ?? Infinity);
  const cause = isAtLimit
    ? `It stopped at its limit of ${counted(options.maxPages ?? 0, 'page')}.`
    : wait
      ? `${explainWait(wait)} That is too long to wait, so resume the crawl then.`
      : 'The site asked for a long rest, which is now over.';
  return {
    name: isAtLimit ? 'limit reached' : 'paused',
    tone: ending.tone === 'bad' ? 'bad' : 'warning',
    sentences: [cause, waiting, ...ending.sentences],
    offers: [isAtLimit ? 'raise' : 'resume'],
  };
}

function judgeLosses({ summary, options }: Crawl, { counts, reasons }: CrawlReport): Verdict {
  const pages = counts.stored + counts.unchanged;
  const failures = reasons.filter(({ state }) => state === 'failed');
  const withheld = reasons.find(({ reason }) => WITHHELD.has(reason));
  const sentences: string[] = [];
  if (failures.length > 0) {
    const [{ reason, message }] = failures;
    const share = `${formatCount(counts.failed)} of ${counted(pages + counts.failed, 'page')} failed`;
    sentences.push(
      `${share}${failures.length > 1 ? '. The commonest reason' : ''}: ${message}.`,
      ...adviceOn(reason),
    );
  }
  const isShutOut = withheld !== undefined && withheld.count >= pages;
  if (isShutOut) {
    sentences.push(
      `${counted(withheld.count, 'address was', 'addresses were')} left out: ${withheld.message}.`,
      ...adviceOn(withheld.reason),
    );
  }
  const canRetry = failures.some(({ reason }) => reason && reason in PASSING);
  const offers: Offer[] = canRetry ? ['retry', 'check'] : ['check'];
  if (summary?.shells) {
    sentences.push(
      `${counted(summary.shells, 'page is', 'pages are')} empty until scripts fill them, and none were run.`,
    );
    offers.unshift('render');
  }
  if (sentences.length > 0) {
    const name = pages === 0 ? 'nothing stored' : 'incomplete';
    const tone = pages === 0 || counts.failed > pages ? 'bad' : 'warning';
    return { name, tone, sentences, offers };
  }
  if (summary?.stored === 0 && counts.queued === 0 && !options.refresh) {
    const sentence =
      'Nothing new was found. Pages stored before are fetched only if you check them again.';
    return { name: 'nothing new', tone: 'warning', sentences: [sentence], offers };
  }
  return { name: 'finished', tone: 'good', sentences, offers };
}

function adviceOn(reason: Reason | null): string[] {
  return [(reason && (PASSING[reason] ?? LASTING[reason])) ?? []].flat();
}

function explainWait({ host, cause, seconds }: NonNullable<CrawlReport['wait']>): string {
  const time = formatDuration(seconds);
  return {
    robots: `${host} has not sent its robots.txt for ${time}. No page may be fetched before it has.`,
    answer: `${host} has not answered for ${time}.`,
    'crawl-delay': `The robots.txt of ${host} asks for a pause between pages. The next is due in ${time}.`,
    'slow-down': `${host} is struggling, or has asked the crawl to slow down. The next try is due in ${time}.`,
    delay: `After the pause that you set, the next page is due in ${time}.`,
  }[cause];
}
