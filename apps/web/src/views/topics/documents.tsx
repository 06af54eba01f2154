import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { refreshAll } from '../../api/cache.js';
import { useStatus } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { Topic } from '../../api/types.js';
import { announce } from '../../background/notices.js';
import { Prompt } from '../../components/form.js';
import { Chip, DocumentLink } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Failure } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { usePaging } from '../../navigation/use-address.js';
import { counted } from '../../text/format.js';

export function TopicDocuments({ topic, isAsked }: { topic: Topic; isAsked: boolean }): ReactNode {
  const { name, phrases, size, documents } = topic;
  const selector = `topic:${topic.topic}`;
  const { limit, offset } = usePaging(10);
  const items = documents.slice(offset, offset + limit);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isAsked) section.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsked]);
  return (
    <section ref={section} className="card stack" aria-label="Documents of the topic">
      <header className="stack tight">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p className="quiet small" dir="auto">
          {phrases.join(', ')}
        </p>
      </header>
      <div className="row">
        <Chip href={addressOf('search', { where: selector })}>
          Search its {counted(size, 'document')}
        </Chip>
        <Chip href={addressOf('patterns', { positive: selector })}>What marks it out</Chip>
        <Labeller selector={selector} suggestion={phrases[0] ?? ''} />
      </div>
      <ol className="topic-documents" start={offset + 1} aria-label="The most typical first">
        {items.map((id) => (
          <li key={id}>
            <DocumentLink id={id} title={null} />
          </li>
        ))}
      </ol>
      <Pager page={{ items, total: size, limit, offset }} />
    </section>
  );
}

/** Labels that were given one by one are worth more than a topic, so they stay. */
function Labeller({ selector, suggestion }: { selector: string; suggestion: string }): ReactNode {
  const labels = useStatus().data?.labels ?? [];
  const not = labels.flatMap(({ value }) => (value === null ? [] : `label:${value}`));
  const labelling = useMutation({
    mutationFn: (label: string) =>
      request<{ labelled: number }>('label', { body: { label, where: [selector], not } }),
    onSuccess({ labelled }): Promise<void> {
      announce('topic-label', { text: `Labelled ${counted(labelled, 'document')}.` });
      return refreshAll();
    },
  });
  return (
    <>
      <Prompt
        name="label"
        label="Label"
        value={suggestion}
        action="Label the unlabelled"
        onSubmit={(label) => labelling.mutate(label)}
      />
      <Failure error={labelling.error} />
    </>
  );
}
