import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { addJob, repeated, surveyJob } from '@weblode/corpus/jobs';
import type { Survey, SurveyGroup } from '@weblode/corpus/survey';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { patternTable } from '../terminal/patterns.js';
import { tableLines } from '../terminal/rows.js';
import {
  bar,
  bold,
  counted,
  cyan,
  dim,
  formatCount,
  percent,
  printable,
  screenWidth,
  shellQuoted,
  unescaped,
} from '../terminal/text.js';
import { type CrawlInput, crawl, crawlOptions, describeAdded } from './collecting.js';
import { topicLines } from './topics.js';

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const LIKE_A_SITE = /^(?:www\.|localhost\b|[\w.-]+(?:\.(?:com|org|net|edu|gov|io)(?:\/|$)|:\d))/i;
const MOST_LISTED = 6;
const BAR_WIDTH = 20;
const INDENT = '  ';

type Tally = Survey['formats'];

export const surveyCommand = defineCommand({
  name: 'survey',
  summary: 'Collect a site or files, then show what is there and what marks out each part',
  options: {
    ...crawlOptions,
    seeds: repeated('URL|PATH', 'Sites, files and folders to collect first'),
    ...surveyJob.options,
  },
  operand: 'seeds',
  examples: [
    'weblode survey https://example.org/ --max-pages 500',
    'weblode survey ~/Documents/reports',
    'weblode survey   # what is already stored',
  ],
  async run(input, context) {
    const collected = await collect(input, context);
    // An overview of older documents would look like an answer about what just failed.
    if (context.hasFailures && collected === 0) return;
    const selected = Object.entries(input).filter(([name]) => name in surveyJob.options);
    const overview = await surveyJob.run(Object.fromEntries(selected), context);
    await context.print([overview], { render: renderSurvey });
  },
});

/** Adds the paths and crawls the URLs. Returns how many of them all are now in the database. */
async function collect({ seeds = [], ...options }: CrawlInput, context: Context): Promise<number> {
  const inputs = seeds.map((input) => (input.startsWith('file://') ? fileURLToPath(input) : input));
  const urls = inputs.filter((input) => HAS_SCHEME.test(input));
  const paths = inputs.filter((input) => !HAS_SCHEME.test(input));
  const site = paths.find((path) => LIKE_A_SITE.test(path) && !existsSync(path));
  if (site) throw new UsageError(`There is no file ${site}. Start a URL with https:// or http://.`);
  let collected = 0;
  if (paths.length > 0) {
    const { label, password, ocr, limit, plugin } = options;
    const summary = await addJob.run({ paths, label, password, ocr, limit, plugin }, context);
    context.note(describeAdded(summary, context));
    collected += summary.added + summary.replaced + summary.unchanged;
  }
  if (urls.length > 0 || options.from !== undefined) {
    const summary = await crawl({ ...options, seeds: urls }, context);
    collected += summary.seeds.filter(({ id }) => id !== null).length;
  }
  return collected;
}

function renderSurvey(survey: Survey): string {
  const size = `${counted(survey.documents, 'document')}, ${counted(survey.characters, 'character')} of text`;
  const parts = [
    [bold(size)],
    part('Formats', shares(survey.formats, survey.documents, String)),
    part('Languages', shares(survey.languages, survey.documents, languageName)),
    part('Near-duplicates', duplicates(survey.duplicates)),
    part('Sounds', sounds(survey.sounds)),
    ...groupParts(survey),
  ];
  return parts.map((lines) => lines.join('\n')).join('\n\n');
}

function part(heading: string, lines: string[]): string[] {
  return [bold(heading), ...lines.map((line) => INDENT + line)];
}

function shares(tally: Tally, total: number, nameOf: (value: string | null) => string): string[] {
  const rows = tally.map(({ value, count }) => ({ name: nameOf(value), count }));
  if (rows.length > MOST_LISTED) {
    const rest = rows.splice(MOST_LISTED - 1);
    const count = rest.reduce((sum, row) => sum + row.count, 0);
    rows.push({ name: `${rest.length} others`, count });
  }
  return tableLines(rows, [
    { heading: '', value: ({ count }) => bar(count / total, BAR_WIDTH) },
    { heading: '', value: ({ count }) => count },
    { heading: '', value: ({ count }) => percent(count / total, 1), align: 'right' },
    { heading: '', value: ({ name }) => name },
  ]);
}

function languageName(code: string | null): string {
  if (code === null) return 'unknown';
  return `${new Intl.DisplayNames('en', { type: 'language' }).of(code)} (${code})`;
}

function duplicates({ groups, copies, largest }: Survey['duplicates']): string[] {
  if (groups === 0) return ['None.'];
  const examples = largest.map(
    ({ keep, duplicates }) =>
      `${cyan(printable(keep))} has ${counted(duplicates.length, 'copy', 'copies')}`,
  );
  const summary = `${counted(copies, 'copy', 'copies')} in ${counted(groups, 'group')}`;
  return [`${summary}; \`weblode dedupe\` lists them.`, ...examples];
}

function sounds({ files, pagesWithSound, formats }: Survey['sounds']): string[] {
  if (files === 0) return ['None linked.'];
  const byFormat = formats.map(
    ({ format, files }) => `${format ?? 'unknown'} ${formatCount(files)}`,
  );
  const summary = `${counted(files, 'file')} linked from ${counted(pagesWithSound, 'page')}`;
  return [`${summary}; \`weblode sounds list\` describes them.`, byFormat.join(', ')];
}

function groupParts({ groups, groupedBy, topics, documents, mined }: Survey): string[][] {
  if (topics.length > 0) {
    const closing = [
      'With no labels or sections, the documents were grouped by their words.',
      `To see more: weblode mine --positive topic:${topics[0].topic}, or weblode topics --html topics.html`,
    ];
    const lines = topics.flatMap((topic) =>
      topicLines({ ...topic, typical: topic.typical.slice(0, 1) }),
    );
    return [part('Topics', lines), closing.map(dim)];
  }
  if (groups.length === 0) {
    const advice = 'The documents have no labels or sections. Try `weblode mine --keyword WORD`.';
    return [part('Patterns', [advice])];
  }
  const kind = groupedBy === 'label' ? 'Label' : 'Section';
  const shown =
    groupedBy === 'label'
      ? groups
      : groups.map((group) => ({ ...group, name: unescaped(group.name) }));
  const described = shown.filter(({ patterns }) => patterns !== null);
  const others = shown.slice(described.length);
  const closing = [
    'A pattern is tags, then # and phrases.',
    `Its bars show how many pages have it, inside the ${groupedBy} and outside.`,
    `To see more: weblode mine --positive ${shellQuoted(printable(groups[0].selector))}`,
  ];
  if (mined < documents) closing.unshift(`Patterns come from a sample of ${formatCount(mined)}.`);
  if (others.length > 0) closing.unshift(`Smaller ${groupedBy}s: ${listGroups(others)}.`);
  return [...described.map((group) => groupPart(kind, group)), closing.map(dim)];
}

function groupPart(kind: string, { name, documents, patterns }: SurveyGroup): string[] {
  const rows = patterns?.rows ?? [];
  const lines =
    patterns && rows.length > 0
      ? patternTable(rows, { ...patterns, unit: 'page' }, screenWidth() - INDENT.length)
      : ['No pattern marks it out.'];
  return part(`${kind} ${printable(name)} (${counted(documents, 'document')})`, lines);
}

function listGroups(groups: SurveyGroup[]): string {
  const listed = groups
    .slice(0, MOST_LISTED)
    .map(({ name, documents }) => `${printable(name)} (${formatCount(documents)})`);
  const rest = groups.length - listed.length;
  return listed.join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : '');
}
