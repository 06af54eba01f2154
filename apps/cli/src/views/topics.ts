import type { Survey } from '@weblode/corpus/survey';
import type { Topic } from '@weblode/corpus/topics';
import type { Layout } from '../terminal/rows.js';
import { bold, cyan, dim } from '../terminal/style.js';
import { counted, printable } from '../terminal/text.js';
import { truncate } from '../terminal/width.js';

const TITLE_WIDTH = 60;

export const TOPIC_LAYOUT: Layout<Topic> = {
  fields: ['topic', 'name', 'phrases', 'size', 'documents'],
  render: (topic) => `${topicLines(topic).join('\n')}\n`,
};

export function topicLines({ topic, name, phrases, size, typical }: Survey['topics'][0]): string[] {
  const further = phrases.slice(name.split(', ').length).join(', ');
  const details = [
    ...(further ? [dim(printable(further))] : []),
    ...typical.map(
      ({ id, title }) => `${truncate(printable(title), TITLE_WIDTH)}  ${cyan(printable(id))}`,
    ),
  ];
  return [
    `${String(topic).padStart(3)}  ${bold(printable(name))} (${counted(size, 'document')})`,
    ...details.map((line) => `     ${line}`),
  ];
}
