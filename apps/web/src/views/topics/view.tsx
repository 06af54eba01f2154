import { HtmlDownload } from '../../components/download.js';
import { NumberField } from '../../components/form.js';
import { Choice } from '../../components/links.js';
import './topics.css';
import { mapOfTopics } from '@weblode/reports/topic-map';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { Topic, TopicReport } from '../../api/types.js';
import { Task } from '../../background/notices.js';
import { useShared } from '../../background/shared.js';
import { CsvDownload } from '../../components/download.js';
import { Form } from '../../components/form.js';
import { Empty, Loaded } from '../../components/states.js';
import { addressOf, wholeNumber } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatCount } from '../../text/format.js';
import { TopicDocuments } from './documents.js';

const finding = new Task<TopicReport>({
  path: 'topics',
  doing: 'Finding topics',
  href: addressOf('topics'),
  summarize: ({ topics }) => `Found ${counted(topics.length, 'topic')}.`,
});

export function TopicsView(): ReactNode {
  const { isRunning } = useShared(finding);
  const stored = useAnalysis<TopicReport>('topics/stored', {});
  function find({ count, clean }: Record<string, string>): void {
    const not = clean ? ['is:junk', 'is:duplicate'] : undefined;
    void finding.start({ count: count ? Number(count) : undefined, not });
  }
  return (
    <>
      <Form className="row topics-form" onSubmit={find}>
        <NumberField label="How many" name="count" min={1} max={200} placeholder="Choose for me" />
        <label className="row small">
          <input type="checkbox" name="clean" defaultChecked /> Leave out junk and duplicates
        </label>
        <button type="submit" className="primary" aria-busy={isRunning}>
          {isRunning ? 'Finding…' : 'Find topics'}
        </button>
      </Form>
      <Loaded {...stored}>
        {(report) =>
          report.topics.length > 0 ? (
            <Explorer report={report} />
          ) : (
            <Empty icon="topics" title="No topics yet">
              <p>Documents that use the same words are grouped, and each group is named.</p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Explorer({ report }: { report: TopicReport }): ReactNode {
  const { topics } = report;
  const asked = wholeNumber(useAddress().parameters.get('topic'));
  const chosen = topics.find(({ topic }) => topic === asked) ?? topics[0];
  const rows = topics.flatMap(({ topic, name, documents }) =>
    documents.map((id) => ({ id, topic, name })),
  );
  return (
    <>
      <div className="split topics">
        <TopicMap topics={topics} chosen={chosen.topic} />
        <div className="stack">
          <nav className="card choices" aria-label="Topics">
            {topics.map(({ topic, name, size }) => (
              <Choice
                key={topic}
                href={addressOf('topics', { topic })}
                isCurrent={topic === chosen.topic}
                name={name}
                detail={formatCount(size)}
              />
            ))}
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
