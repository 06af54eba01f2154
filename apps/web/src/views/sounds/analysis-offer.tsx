import type { ReactNode } from 'react';
import type { SoundAnalysis, SoundReport } from '../../api/types.js';
import { Task } from '../../background/notices.js';
import { useShared } from '../../background/shared.js';
import { addressOf } from '../../navigation/address.js';
import { counted, formatCount } from '../../text/format.js';

const analysis = new Task<SoundAnalysis>({
  path: 'sounds/analyze',
  doing: 'Analysing sounds',
  href: addressOf('sounds'),
  summarize({ states }): string {
    const { analyzed = 0, undecoded = 0, 'needs-decoder': undecodable = 0, ...faults } = states;
    const lost = Object.values(faults).reduce((sum, count) => sum + count, 0);
    const read = `Analysed ${counted(analyzed + undecoded + undecodable, 'sound file')}`;
    return lost > 0 ? `${read}; ${formatCount(lost)} could not be fetched as sound.` : `${read}.`;
  },
});

/** A file's tags and length are known only once it has been fetched. */
export function AnalysisOffer({ states }: Pick<SoundReport, 'states'>): ReactNode {
  const { isRunning, answer } = useShared(analysis);
  const unread = states.filter(({ state }) => state === 'not-fetched' || state === 'failed');
  const left = unread.reduce((sum, { files }) => sum + files, 0) - (answer?.unfetchable ?? 0);
  const elsewhere = answer?.outOfScope ?? 0;
  if (left <= 0) return null;
  return (
    <div className="notice row apart">
      <p>
        {counted(left, 'file has', 'files have')} not been analysed, so their tags, such as title
        and artist, are not searched.
        {elsewhere > 0 &&
          ` Of them, ${counted(elsewhere, 'is', 'are')} on other hosts than the pages.`}
      </p>
      <button
        type="button"
        aria-disabled={isRunning}
        onClick={() => analysis.start({ scope: elsewhere > 0 ? 'any' : 'host' })}
      >
        {elsewhere > 0 ? 'Fetch from other hosts too' : 'Fetch and analyse'}
      </button>
    </div>
  );
}
