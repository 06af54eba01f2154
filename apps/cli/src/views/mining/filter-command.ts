import { filterJob, type Input } from '@weblode/corpus/jobs';
import type { Report } from '@weblode/reports';
import { flagName } from '../../command.js';

/** The flags that a filter needs to find what was counted. */
export interface Matching extends Omit<Input<typeof filterJob.options>, 'pattern'> {
  label?: string;
  /** If it is not the default. */
  database?: string;
}

/** The command that lists what the report's filter or best pattern matches, quoted for a POSIX shell. */
export function filterCommandFor(report: Report, flags: Matching): string | undefined {
  const pattern = 'filter' in report ? report.filter : report.rows[0]?.pattern;
  if (!pattern) return undefined;
  const quote = (word: string): string =>
    /^[\w:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  const given = Object.entries(filterJob.options).flatMap(([name, option]) =>
    [flags[name as keyof Matching] ?? []].flat().map((value) => {
      const shown = value === Infinity ? 'inf' : quote(String(value));
      return value === true ? flagName(name, option) : `${flagName(name, option)} ${shown}`;
    }),
  );
  const database = flags.database ? ['--db', quote(flags.database)] : [];
  return ['weblode filter', quote(pattern), ...given, ...database].join(' ');
}
