import { useEffect } from 'react';
import { refreshAll } from './cache.js';
import { request } from './request.js';
import type { CorpusVersion } from './types.js';

const POLL_MS = 5000;

/**
 * Brings the view up to date when a crawl or another program has changed the corpus. It waits for
 * the changes to pause, or an analysis would start again and again.
 */
export function useCorpusWatch(): void {
  useEffect(() => {
    let shown: string | undefined;
    let latest: string | undefined;
    async function look(): Promise<void> {
      const { version } = await request<CorpusVersion>('documents/version');
      shown ??= version;
      if (version === latest && version !== shown) {
        shown = version;
        void refreshAll();
      }
      latest = version;
    }
    // Each view reports for itself that the server is down.
    const poll = (): void => void (document.hidden || look().catch((): void => {}));
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);
}
