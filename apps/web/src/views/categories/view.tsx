import './categories.css';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/queries.js';
import type { DocumentSummary, ItemAt, Status } from '../../api/request.js';
import { createTask, useShared } from '../../background/notices.js';
import { SearchBox } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { LabelPicker, NewLabel } from '../../components/label-picker.js';
import { DocumentLink, Tabs } from '../../components/links.js';
import { Listing } from '../../components/listing.js';
import { Empty } from '../../components/states.js';
import { useAddress, usePaging, useParameter } from '../../navigation/address.js';
import { counted, formatCount, percent, shortName } from '../../text/format.js';
import { facetsOf, namesOf, splitSelector } from '../../text/selectors.js';
import { LabelEditor } from './label-editor.js';

/** The server's largest page. Documents beyond it show their category without the reasons. */
const EXPLAINED = { reasons: 4, limit: 1000 };
const VERBS = { label: 'labelled', category: 'sorted' };
const DOUBTFUL = 0.5;
const FIELDS = 'id,title,label,category,confidence';

type Prediction = ItemAt<'POST /categorize'>;

const sorting = createTask('POST /categorize', {
  doing: 'Sorting',
  view: 'categories',
  summarize: ({ total }) => `Sorted ${counted(total, 'document')}.`,
});

export function CategoriesView({ status }: { status: Status }): ReactNode {
  const { parameters, go } = useAddress();
  const used = namesOf(status, 'label');
  // A label that no document has yet lives in the address.
  const known = [...used, ...namesOf(status, 'category'), ...parameters.getAll('label')];
  const labels = [...new Set(known)].sort();
  const { isRunning, answer } = useShared(sorting.state);

  async function sort(): Promise<void> {
    const { hash } = location;
    const { categories = [] } = (await sorting.start(EXPLAINED)) ?? {};
    const [largest] = categories.toSorted((a, b) => b.count - a.count);
    if (!largest || location.hash !== hash) return;
    go({ show: `category:${largest.name}`, q: undefined, page: undefined });
  }

  return (
    <div className="split narrow-first">
      <section className="card stack" aria-label="Labels">
        <LabelList labels={labels} status={status} />
        <button type="button" className="primary" disabled={used.length < 2} onClick={sort}>
          {isRunning ? 'Sorting…' : 'Sort the rest'}
        </button>
        <p className="quiet small">
          {used.length < 2
            ? 'Add two or more labels, and give each to a few documents.'
            : 'Where a document is sorted wrongly, label it and sort again.'}
        </p>
      </section>
      <div className="stack">
        <SearchBox label="Narrow the list" placeholder="Only those with a word" action="Narrow" />
        <LabellingList labels={labels} predictions={answer?.items ?? []} />
      </div>
    </div>
  );
}

function LabelList({ labels, status }: { labels: string[]; status: Status }): ReactNode {
  const { parameters, go } = useAddress();
  const shown = useParameter('show');
  const added = parameters.getAll('label');

  const tabs = (of: Record<string, string>): ReactNode => (
    <div className="row">
      <Tabs name="show" current={shown} of={of} />
    </div>
  );

  function counts(label: string): Record<string, string> {
    const chips = (['label', 'category'] as const).flatMap((kind) => {
      const count = facetsOf(status, kind).find(({ name }) => name === label)?.count ?? 0;
      const isListed = count > 0 || kind === 'label';
      return isListed ? [[`${kind}:${label}`, `${formatCount(count)} ${VERBS[kind]}`]] : [];
    });
    return Object.fromEntries(chips);
  }

  function follow(from: string, to: string | null): void {
    const { kind, value } = splitSelector(shown);
    const isUnused = !namesOf(status, 'label').includes(from);
    go({
      label: [...added.filter((label) => label !== from), ...(isUnused && to ? [to] : [])],
      ...(value === from && { show: to === null ? undefined : `${kind}:${to}`, page: undefined }),
    });
  }

  return (
    <>
      {tabs({ '': `All ${formatCount(status.documents)} documents` })}
      {labels.map((label) => (
        <section key={label} className="stack tight" aria-label={label}>
          <h2>{label}</h2>
          {tabs(counts(label))}
          <LabelEditor label={label} labels={labels} onRenamed={(to) => follow(label, to)} />
        </section>
      ))}
      <NewLabel onAdd={(label) => go({ label: [...new Set([...added, label])] })} />
    </>
  );
}

function LabellingList(props: { labels: string[]; predictions: Prediction[] }): ReactNode {
  const word = useParameter('q');
  const where = [useParameter('show'), word && `word:${word}`];
  const advice = 'Show all the documents, or narrow the list by another word.';
  return (
    <Listing
      query={useAnswer('GET /documents', { where, ...usePaging() })}
      label="Documents"
      unit="document"
      download={
        <CsvDownload name="categories" at="GET /documents" input={{ where }} fields={FIELDS} />
      }
      empty={<Empty icon="categories" title="No documents here" advice={advice} />}
    >
      {(document) => <Row key={document.id} document={document} {...props} />}
    </Listing>
  );
}

type RowProps = { document: DocumentSummary; labels: string[]; predictions: Prediction[] };

function Row({ document, labels, predictions }: RowProps): ReactNode {
  const { id, title, label, category, confidence } = document;
  const prediction = predictions.find((each) => each.id === id && each.category === category);
  const reasons = (prediction?.reasons ?? []).map((reason) =>
    'word' in reason ? reason.word : shortName(reason.teacher),
  );
  return (
    <li className="labelling">
      <div className="stack tight">
        <h3>
          <DocumentLink id={id} title={title} />
        </h3>
        <p className="quiet small one-line">{id}</p>
        {label === null && category !== null && (
          <p className="quiet small">
            <span className={(confidence ?? 0) < DOUBTFUL ? 'badge' : 'badge good'}>
              {category} {percent(confidence ?? 0)}
            </span>
            {reasons.length > 0 && ` because of ${reasons.join(', ')}`}
          </p>
        )}
      </div>
      <LabelPicker document={document} labels={labels} />
    </li>
  );
}
