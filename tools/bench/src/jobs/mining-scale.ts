import { alternate, QUICK, ratio, type Score } from '../compare.js';
import { inScratchFolder } from '../scratch.js';
import { type Input, MODES, mineWords, prepare, runProgram } from './mining/programs.js';

export function run(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    const small = await prepare(folder, 'small');
    const scores = [...(await fromHtml('8.4 MB', small, 200)), await byMethod(small)];
    if (QUICK) return scores;
    const large = await prepare(folder, 'large');
    return [...scores, ...(await atScale(small, large)), ...(await fromHtml('84 MB', large, 600))];
  });
}

async function atScale(small: Input, large: Input): Promise<Score[]> {
  const scores: Score[] = [];
  for (const [mode, options] of Object.entries(MODES)) {
    const rounds = await alternate(
      () => mineWords(large.words, options),
      () => mineWords(small.words, options),
    );
    scores.push(
      ratio(`${mode}: CPU on 84 MB / on 8.4 MB`, rounds, ({ seconds }) => seconds, { atMost: 15 }),
    );
  }
  return scores;
}

async function byMethod({ words }: Input): Promise<Score> {
  const rounds = await alternate(
    () => mineWords(words, { ...MODES.raw, method: 'split-merge' }),
    () => mineWords(words, MODES.raw),
  );
  return ratio('8.4 MB, raw: search by Split-Merge / by scatter', rounds, ({ search }) => search);
}

/** Memory is judged on the whole job, which holds more than the search does. */
async function fromHtml(size: string, { list }: Input, megabytes: number): Promise<Score[]> {
  const { cpuSeconds, peakMegabytes } = await runProgram(process.execPath, 'mine-pages.mjs', [
    list,
  ]);
  return [
    { name: `${size}, from HTML to rows with examples: CPU seconds`, value: cpuSeconds },
    {
      name: `${size}, from HTML to rows with examples: peak MB`,
      value: peakMegabytes,
      atMost: megabytes,
    },
  ];
}
