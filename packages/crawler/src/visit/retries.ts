import type { Lease } from '../frontier/frontier.js';
import { type Explanation, PASSING_REASONS } from '../frontier/outcome.js';
import { ended, type Step } from './step.js';

const FIRST_BACK_OFF = 500;
const LONGEST_BACK_OFF = 60_000;
const DECLINED = new Set(['sound', 'not-a-document', 'private-address']);

/** Whether a URL that gave no whole page is tried again, and when. */
export function stepAfterFault(
  { attempts, wasStored }: Lease,
  fault: Explanation,
  retries: number,
  retryAfter?: number,
): Step<never> {
  if (DECLINED.has(fault.reason)) return ended('skipped', fault);
  if (fault.reason === 'not-found') return ended(wasStored ? 'gone' : 'failed', fault);
  // A server that asks us to wait is not failing, so it gets more patience.
  const asksToWait = retryAfter !== undefined || fault.reason === 'rate-limited';
  const mayPass = asksToWait || PASSING_REASONS.includes(fault.reason);
  if (!mayPass || attempts >= (asksToWait ? 2 * retries : retries)) return ended('failed', fault);
  const after = retryAfter ?? Math.min(FIRST_BACK_OFF * 2 ** attempts, LONGEST_BACK_OFF);
  return { retry: { after, cause: fault } };
}
