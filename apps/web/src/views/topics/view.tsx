import './topics.css';
import type { ReactNode } from 'react';
import type { TopicReport } from '../../api/types.js';
import { useAnalysis } from '../../api/use-analysis.js';
import { useShared } from '../../background/shared.js';
import { Task } from '../../background/task.js';
import { CsvDownload, Download } from '../../components/download.js';
import { Field, Form } from '../../components/form.js';
import { Heading } from '../../components/heading.js';
import { Empty, Loaded } from '../../components/states.js';
import { WithDocuments } from '../../components/with-documents.js';
import { addressOf, wholeNumber } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatCount } from '../../text/format.js';
import { TopicDocuments } from './documents.js';
import { TopicMap } from './map.js';

const finding = new Task<TopicReport>({
  path: 'topics',
  doing: 'Finding topics',
  href: addressOf('topics'),
  summarize: ({ topics }) => `Found ${counted(topics.length, 'topic')}.`,
});

export function TopicsView(): ReactNode {
  return (
    <>
      <Heading title="Topics">See what the documents are about, without labelling any.</Heading>
      <WithDocuments>{() => <Finder />}</WithDocuments>
    </>
  );
}

function Finder(): ReactNode {
  const { isRunning } = useShared(finding);
  const stored = useAnalysis<TopicReport>('topics/stored', {});
  function find({ count, clean }: Record<string, string>): void {
    const not = clean ? ['is:junk', 'is:duplicate'] : undefined;
    void finding.start({ count: count ? Number(count) : undefined, not });
  }
  return (
    <>
      <Form className="row topics-form" onSubmit={find}>
        <Field
          label="How many"
          name="count"
          type="number"
          min={1}
          max={200}
          placeholder="Choose for me"
          value=""
        />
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
              <a
                key={topic}
                className="choice"
                href={addressOf('topics', { topic })}
                aria-current={topic === chosen.topic || undefined}
              >
                <bdi className="one-line">{name}</bdi>
                <span className="quiet small">{formatCount(size)}</span>
              </a>
            ))}
          </nav>
          <div className="row">
            <CsvDownload name="topics" rows={rows} />
            <Download
              fileName="topics.html"
              make={async () => [(await import('@weblode/reports')).topicReportHtml(report)]}
            >
              HTML report
            </Download>
          </div>
        </div>
      </div>
      <TopicDocuments key={chosen.name} topic={chosen} isAsked={asked === chosen.topic} />
    </>
  );
}
