import { execFileSync } from 'node:child_process';
import { decodeText } from '@weblode/text/charset';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';

const DECLARATION = /(encoding|charset)\s*=\s*["']?[\w-]+["']?/gi;

interface Sample {
  file: string;
  encoding: string;
  bytes: Buffer;
}

export async function score(): Promise<Score[]> {
  const samples = readJsonLines<Omit<Sample, 'bytes'>>('charsets/expected.jsonl').map((row) => ({
    ...row,
    bytes: execFileSync('tar', ['-xzOf', dataPath('charsets/files.tar.gz'), row.file]),
  }));
  return [
    scoreSamples('as they are', samples),
    scoreSamples('with declarations deleted', samples.map(withoutDeclarations)),
  ];
}

function withoutDeclarations(sample: Sample): Sample {
  const stripped = sample.bytes.toString('latin1').replace(DECLARATION, '');
  return { ...sample, bytes: Buffer.from(stripped, 'latin1') };
}

/** A guess is right if it gives the same text as the label does. */
function scoreSamples(condition: string, samples: readonly Sample[]): Score {
  const details = samples.flatMap(({ file, encoding, bytes }) => {
    const { text, charset } = decodeText(bytes, { markup: !file.endsWith('.txt') });
    const isRight = text === decodeText(bytes, { charset: encoding }).text;
    return isRight ? [] : [`${file}: ${charset}, not ${encoding}`];
  });
  const name = `charsets right of ${samples.length} files, ${condition}`;
  return { name, value: samples.length - details.length, atLeast: 147, details };
}
