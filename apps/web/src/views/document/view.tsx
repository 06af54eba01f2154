import './document.css';
import type { ReactNode } from 'react';
import { useResource, useStatus } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { DocumentDetail } from '../../api/types.js';
import { Download } from '../../components/download.js';
import { Facts } from '../../components/figures.js';
import { Heading } from '../../components/heading.js';
import { LabelPicker } from '../../components/label-picker.js';
import { OutsideLink, useTitle } from '../../components/links.js';
import { Loaded, Warnings } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatTime, languageName, percent, shortName } from '../../text/format.js';
import { formatName } from '../../text/format-names.js';
import { facetsOf } from '../../text/selectors.js';
import { Reader } from './reader.js';

const CONDITIONS = {
  whole: [],
  'cut-short': ['Only the first part of this document was read.'],
  gone: ['This document is no longer on its site or in its folder. This is the last copy.'],
};

export function DocumentView(): ReactNode {
  const id = useAddress().parameters.get('id') ?? '';
  const query = useResource<DocumentDetail>('document', { id, to: 'xhtml' });
  const title = useTitle(id, query.data?.title);
  return (
    <>
      <Heading title={title || 'Document'}>
        <OutsideLink address={id} />
      </Heading>
      <Loaded query={query}>
        {(document) => (
          <>
            <Warnings
              messages={[
                ...CONDITIONS[document.condition],
                ...document.warnings.map((it) => it.message),
              ]}
            />
            <div className="split">
              <Reader key={id} document={document} />
              <About document={document} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function About({ document }: { document: DocumentDetail }): ReactNode {
  const { id, label, category, confidence } = document;
  const status = useStatus().data;
  const used = status ? facetsOf(status, 'label').map(({ name }) => name) : [];
  const labels = [...new Set([...used, label ?? []].flat())].sort();
  const facts = {
    Type: formatName(document.mime),
    Language: languageName(document.language),
    'Predicted category': category && `${category} (${percent(confidence ?? 0)})`,
    Length: counted(document.characters, 'character'),
    Stored: formatTime(document.storedAt),
  };
  return (
    <aside className="card stack" aria-label="About this document">
      <LabelPicker document={document} labels={labels} takesNew />
      <Facts of={facts} />
      <Download
        fileName={`${shortName(id).replace(/\.\w+$|\/$/, '')}.md`}
        make={async () => [
          markdownOf(await request('document', { query: { id, to: 'markdown' } })),
          '\n',
        ]}
      >
        Markdown
      </Download>
      <details>
        <summary>Metadata</summary>
        <Facts of={document.metadata} />
      </details>
    </aside>
  );
}

/** Each attachment follows, under its name. */
function markdownOf({ text, embedded = [] }: Pick<DocumentDetail, 'text' | 'embedded'>): string {
  const attached = embedded.map(
    (file) => `---\n\n# ${file.source.replace(/[\\`*_[\]<>&]/g, '\\$&')}\n\n${markdownOf(file)}`,
  );
  return [text.trimEnd(), ...attached].join('\n\n');
}
