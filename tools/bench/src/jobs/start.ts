import { alternate, median, type Score } from '../compare.js';
import { measure, WEBLODE } from '../process.js';

const ROUNDS = 21;

export async function run(): Promise<Score[]> {
  const rounds = await alternate(
    () => measure(process.execPath, [WEBLODE, '--help']),
    () => measure(process.execPath, ['--eval', '']),
    ROUNDS,
  );
  const extra = rounds.map(({ ours, peer }) => 1000 * (ours.wallSeconds - peer.wallSeconds));
  const range = `range ${Math.min(...extra).toFixed(0)} to ${Math.max(...extra).toFixed(0)}`;
  return [
    { name: '--help, ms beyond bare Node', value: median(extra), atMost: 60, details: [range] },
  ];
}
