import './topics.css';
import { mapOfTopics } from '@weblode/reports/topic-map';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { refreshAll, useAction, useAnalysis, useStatus } from '../../api/queries.js';
import { type Answers, request } from '../../api/request.js';
import { announce, createTask, useShared } from '../../background/notices.js';
import { Checkbox, Form, NumberField, Prompt, Submit } from '../../components/controls.js';
import { CsvDownload, HtmlDownload } from '../../components/download.js';
import { Chip, Choices, DocumentLink } from '../../components/links.js';
import { Pager } from '../../components/listing.js';
import { Empty, Failure, Loaded } from '../../components/states.js';
import { addressOf, usePaging, useParameter, wholeNumber } from '../../navigation/address.js';
import { counted, formatCount } from '../../text/format.js';

type TopicReport = Answers['POST /topics'];
type Topic = TopicReport['topics'][number];

const finding = createTask('POST /topics', {
  doing: 'Finding topics',
  view: 'topics',
  summarize: ({ topics }) => `Found ${counted(topics.length, 'topic')}.`,
});

export function TopicsView(): ReactNode {
  const { isRunning } = useShared(finding.state);
  const stored = useAnalysis('POST /topics/stored', {});
  const advice = 'Documents that use the same words are grouped, and each group is named.';
  const empty = <Empty icon="topics" title="No topics yet" advice={advice} />;
  function find({ count, clean }: Record<string, string>): void {
    const not = clean ? ['is:junk', 'is:duplicate'] : undefined;
    void finding.start({ count: count ? Number(count) : undefined, not });
  }
  return (
    <>
      <Form className="row topics-form" onSubmit={find}>
        <NumberField label="How many" name="count" min={1} max={200} placeholder="Choose for me" />
        <Checkbox
          className="row small"
          name="clean"
          label="Leave out junk and duplicates"
          defaultChecked
        />
        <Submit aria-busy={isRunning} text={isRunning ? 'Finding…' : 'Find topics'} />
      </Form>
      <Loaded {...stored}>
        {(report) => (report.topics.length > 0 ? <Explorer report={report} /> : empty)}
      </Loaded>
    </>
  );
}

function Explorer({ report }: { report: TopicReport }): ReactNode {
  const { topics } = report;
  const asked = wholeNumber(useParameter('topic'));
  const chosen = topics.find(({ topic }) => topic === asked) ?? topics[0];
  const links = topics.map(({ topic, name, size }) => ({
    href: addressOf('topics', { topic }),
    isCurrent: topic === chosen.topic,
    text: name,
    detail: formatCount(size),
  }));
  const rows = topics.flatMap(({ topic, name, documents }) =>
    documents.map((id) => ({ id, topic, name })),
  );
  return (
    <>
      <div className="split topics">
        <TopicMap topics={topics} chosen={chosen.topic} />
        <div className="stack">
          <nav className="card choices" aria-label="Topics">
            <Choices links={links} />
          </nav>
          <div className="row">
            <CsvDownload name="topics" rows={rows} />
            <HtmlDownload name="topics" make={(reports) => reports.topicReportHtml(report)} />
          </div>
        </div>
      </div>
      <TopicDocuments key={chosen.name} topic={chosen} isAsked={asked === chosen.topic} />
    </>
  );
}

/** The list beside it stands in for it at the keyboard. */
function TopicMap({ topics, chosen }: { topics: Topic[]; chosen: number }): ReactNode {
  const { box, discs } = useMemo(() => mapOfTopics(topics), [topics]);
  return (
    <figure className="card stack topic-map">
      <svg viewBox={box} aria-label="Map of the topics">
        {discs.map(
          ({ topic: { topic, name, size }, hue, x, y, radius, dots, caption, fontSize }) => (
            <a
              key={topic}
              href={addressOf('topics', { topic })}
              tabIndex={-1}
              aria-current={topic === chosen || undefined}
              style={{ '--hue': hue } as CSSProperties}
            >
              <title>{`${name} (${counted(size, 'document')})`}</title>
              <circle className="disc" cx={x} cy={y} r={radius} />
              <path d={dots.path} strokeWidth={dots.width} />
              {caption.map((line) => (
                <text key={line.y} x={x} y={line.y} fontSize={fontSize}>
                  {line.text}
                </text>
              ))}
            </a>
          ),
        )}
      </svg>
      <figcaption className="quiet small">
        A disc’s area is its share of the documents, and like topics lie together. Choose one for
        its documents.
      </figcaption>
    </figure>
  );
}

function TopicDocuments({ topic, isAsked }: { topic: Topic; isAsked: boolean }): ReactNode {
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
        <Chip
          href={addressOf('search', { where: selector })}
          text={`Search its ${counted(size, 'document')}`}
        />
        <Chip href={addressOf('patterns', { positive: selector })} text="What marks it out" />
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
  const labelling = useAction(async (label: string) => {
    const { labelled } = await request('POST /label', { label, where: [selector], not });
    announce('topic-label', { text: `Labelled ${counted(labelled, 'document')}.` });
    await refreshAll();
  });
  return (
    <>
      <Prompt
        name="label"
        label="Label"
        value={suggestion}
        action="Label the unlabelled"
        onSubmit={labelling.run}
      />
      <Failure error={labelling.error} />
    </>
  );
}
