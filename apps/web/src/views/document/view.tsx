import './document.css';
import type { ReactNode } from 'react';
import { useAnswer, useStatus } from '../../api/queries.js';
import { type DocumentDetail, request } from '../../api/request.js';
import { Download } from '../../components/download.js';
import { Facts } from '../../components/figures.js';
import { LabelPicker } from '../../components/label-picker.js';
import { OutsideLink, useTitle } from '../../components/links.js';
import { Heading, Loaded, Warnings } from '../../components/states.js';
import { useParameter } from '../../navigation/address.js';
import {
  counted,
  formatName,
  formatTime,
  languageName,
  percent,
  shortName,
} from '../../text/format.js';
import { namesOf } from '../../text/selectors.js';
import { Reader } from './reader.js';

const CONDITIONS = {
  whole: [],
  'cut-short': ['Only the first part of this document was read.'],
  gone: ['This document is no longer on its site or in its folder. This is the last copy.'],
};

export function DocumentView(): ReactNode {
  const id = useParameter('id');
  const query = useAnswer('GET /document', { id, to: 'xhtml' });
  const title = useTitle(id, query.data?.title);
  return (
    <>
      <Heading title={title || 'Document'}>
        <OutsideLink address={id} />
      </Heading>
      <Loaded query={query}>
        {(document) => (
          <>
            <Warnings messages={warningsOn(document)} />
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

function warningsOn({ condition, warnings }: DocumentDetail): string[] {
  return [...CONDITIONS[condition], ...warnings.map(({ message }) => message)];
}

function About({ document }: { document: DocumentDetail }): ReactNode {
  const { id, label, category, confidence } = document;
  const status = useStatus().data;
  const used = status ? namesOf(status, 'label') : [];
  const labels = [...new Set([...used, label ?? []].flat())].sort();
  const facts = {
    Type: formatName(document.mime),
    Language: languageName(document.language),
    'Predicted category': category && `${category} (${percent(confidence ?? 0)})`,
    Length: counted(document.characters, 'character'),
    Stored: formatTime(document.storedAt),
  };
  const fileName = `${shortName(id).replace(/\.\w+$|\/$/, '')}.md`;
  const markdown = async (): Promise<string[]> => [
    markdownOf(await request('GET /document', { id, to: 'markdown' })),
    '\n',
  ];
  return (
    <aside className="card stack" aria-label="About this document">
      <LabelPicker document={document} labels={labels} takesNew />
      <Facts of={facts} />
      <Download fileName={fileName} text="Markdown" make={markdown} />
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
