import { selection } from './common-options.js';
import { calling, defineJob } from './job.js';
import { integer } from './options.js';

const library = () => import('../topics/index.js');

export const topicsJob = defineJob({
  name: 'topics',
  summary: 'Group documents by topic, without labels, so that topic:N selects them',
  work: 'analysis',
  route: 'POST /topics',
  options: {
    count: integer('N', 'How many topics to find (default: chosen)', { min: 1, max: 200 }),
    seed: integer('N', 'Another seed gives another grouping (default: 1)'),
    ...selection,
  },
  run: calling(library, 'findTopics'),
});

export const storedTopicsJob = defineJob({
  name: 'topics-stored',
  summary: 'Show the topics that were last found, without finding new ones',
  readOnly: true,
  work: 'analysis',
  route: 'POST /topics/stored',
  options: {},
  run: calling(library, 'storedTopics'),
});
