import './categories.css';
import type { ReactNode } from 'react';
import { useResource } from '../../api/queries.js';
import type { Categorization, DocumentSummary, Page } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { LabelPicker } from '../../components/label-picker.js';
import { DocumentLink } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Empty, Loaded } from '../../components/states.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { counted, percent, shortName } from '../../text/format.js';

type Prediction = Categorization['items'][number];

const DOUBTFUL = 0.5;
const FIELDS = 'id,title,label,category,confidence';

interface Props {
  labels: string[];
  predictions: Prediction[];
}

export function LabellingList({ labels, predictions }: Props): ReactNode {
  const { parameters } = useAddress();
  const word = parameters.get('q');
  const where = [parameters.get('show') ?? '', word ? `word:${word}` : ''];
  const query = useResource<Page<DocumentSummary>>('documents', { where, ...usePaging() });
  if (query.data?.total === 0) {
    return (
      <Empty icon="categories" title="No documents here">
        <p>Show all the documents, or narrow the list by another word.</p>
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          <div className="row apart">
            <p className="quiet small">{counted(page.total, 'document')}</p>
            <CsvDownload name="categories" path="documents" query={{ where, fields: FIELDS }} />
          </div>
          <ul className="card list" aria-label="Documents">
            {page.items.map((document) => (
              <li key={document.id} className="labelling">
                <About
                  document={document}
                  prediction={predictions.find(
                    ({ id, category }) => id === document.id && category === document.category,
                  )}
                />
                <LabelPicker document={document} labels={labels} />
              </li>
            ))}
          </ul>
          <Pager page={page} />
        </>
      )}
    </Loaded>
  );
}

function About(props: { document: DocumentSummary; prediction?: Prediction }): ReactNode {
  const { id, title, label, category, confidence } = props.document;
  const reasons = (props.prediction?.reasons ?? []).map((reason) =>
    'word' in reason ? reason.word : shortName(reason.teacher),
  );
  return (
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
  );
}
