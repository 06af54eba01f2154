export interface Score {
  name: string;
  value: number;
  /** Bounds that `value` must keep. With neither, it is shown for information. */
  atLeast?: number;
  atMost?: number;
  /** Shown under the score: the cases that failed, say. */
  details?: string[];
}

export function meetsTarget({ value, atLeast, atMost }: Score): boolean {
  return value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
}

export function formatScore(score: Score): string {
  const { name, value, atLeast, atMost, details = [] } = score;
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${atLeast}`]),
    ...(atMost === undefined ? [] : [`at most ${atMost}`]),
  ].join(', ');
  const verdict = bounds && `${meetsTarget(score) ? 'ok    ' : 'MISSED'}  ${bounds}`;
  const figure = Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(4)));
  const line = `  ${name.padEnd(64)} ${figure.padStart(9)}  ${verdict}`.trimEnd();
  return [line, ...details.map((detail) => `      ${detail}`)].join('\n');
}
