import { CorpusError } from '../errors.js';
import { label, selection, wholePage } from './common-options.js';
import { calling, defineJob, defineListJob } from './job.js';
import { bound, choice, decimal, flag, list, required, text } from './options.js';

const library = () => import('../mining/index.js');

/** These decide what a pattern matches, so mining and filtering must agree on them. */
const whatMatches = {
  ...selection,
  gap: bound('k', 'The most words between two phrases, or inf (default: 10)', 0),
  classes: flag('Put class names in tag paths, as in .price'),
  blocks: flag('Let phrases run across inline tags such as b and a'),
  wholePage,
  hideTemplates: flag('Leave out texts that recur on a tenth of the pages, such as menus'),
};

const searching = {
  positive: {
    ...text('SELECTOR', 'The pages to describe, such as label:course or url:*/docs/*'),
    conflicts: ['keyword'],
  },
  negative: {
    ...text('SELECTOR', 'The pages to compare them with (default: the rest)'),
    needs: 'positive',
  },
  keyword: text('PHRASE', 'Describe the pages that hold this, and hide it from the patterns'),
  against: {
    ...text('PHRASE', 'Compare them with the pages that hold this (default: the rest)'),
    needs: 'keyword',
  },
  ...whatMatches,
  top: bound('N', 'How many patterns (default: 20; for a cover, at most 10)', 1),
  phrases: bound('d', 'The most phrases in a pattern, or inf (default: 2)', 1),
  words: bound('L', 'The most words in a phrase, or inf (default: 5)', 1),
  tags: bound('t', 'The most tags in a pattern, or inf (default: 2)', 0),
  unit: choice(['page', 'segment'], 'What to count (default: page)'),
  measure: choice(['entropy', 'gini', 'agreement'], 'How to score (default: entropy)'),
  margin: decimal('m', 'A pattern must beat each of its parts by m per cent (default: 25)'),
  stopWords: list('a,b', 'No phrase starts or ends with these (default: by language)'),
  hide: list('a,b', 'Keep these keywords out of the patterns'),
  balance: {
    ...flag('Give both sides the same mix of lengths (default: on for keywords)'),
    placeholder: 'on|off',
  },
  raw: flag('The plain optimum: whole pages, no stop words and no margin'),
  budget: bound('N', 'Stop after examining N positions, or inf (default: 2e9, about a minute)', 0),
};

export const surveyJob = defineJob({
  name: 'survey',
  summary: 'Get an overview, with the patterns that mark out each label or section',
  readOnly: true,
  work: 'analysis',
  route: 'POST /survey',
  options: { ...selection, wholePage },
  run: calling(() => import('../survey/index.js'), 'survey'),
});

export const mineJob = defineJob({
  name: 'mine',
  summary: 'Find the tags and phrases that tell two sets of pages apart',
  readOnly: true,
  work: 'analysis',
  route: 'POST /mine',
  options: {
    ...searching,
    noise: flag('Mark the rows that shuffled labels score as well as'),
    separate: flag('Score tags and words apart, as the published Path-Find does'),
  },
  async run(input, context) {
    if (input.separate && input.unit === 'page') {
      throw new CorpusError('invalid-option', 'Scoring apart counts segments, not pages.');
    }
    return calling(library, 'mine')(input, context);
  },
});

export const coverJob = defineJob({
  name: 'cover',
  summary: 'Build a short list of rules, and test it on pages kept back',
  work: 'analysis',
  route: 'POST /mine/cover',
  options: {
    ...searching,
    test: text('SELECTOR', 'The pages to keep back (default: a quarter)'),
    label: { ...label, help: 'Label the unlabelled pages that the rules match' },
  },
  async run(input, context) {
    if (input.unit === 'segment') {
      throw new CorpusError('invalid-option', 'A cover counts pages, not segments.');
    }
    return calling(library, 'cover')(input, context);
  },
});

export const filterJob = defineListJob({
  name: 'filter',
  summary: 'List the texts that a pattern matches',
  readOnly: true,
  work: 'analysis',
  route: 'POST /filter',
  options: {
    pattern: required(text('PATTERN', 'One pattern, or several with | between them')),
    ...whatMatches,
    only: text(
      'SELECTOR',
      'Match only these pages, while templates are found over all the selected',
    ),
  },
  async run({ pattern, ...options }, context) {
    const { filter } = await library();
    return filter(await context.openCorpus(), pattern, { ...options, ...context.task });
  },
});
