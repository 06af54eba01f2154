import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DocumentDetail } from '../../api/types.js';
import { useDocument } from '../../api/use-resource.js';
import { Facts } from '../../components/figures.js';
import { Heading } from '../../components/heading.js';
import { OutsideLink } from '../../components/links.js';
import { Loaded, Warnings } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatTime, languageName, percent, shortName } from '../../text/format.js';
import { LongText } from '../../text/long-text.js';
import { findPassage, findQuery } from '../../text/marks.js';

const CONDITIONS = {
  whole: [],
  'cut-short': ['Only the first part of this document was read.'],
  gone: ['This page is no longer on its site. This is the last copy that was fetched.'],
};

export function DocumentView(): ReactNode {
  const id = useAddress().parameters.get('id') ?? '';
  const query = useDocument(id);
  return (
    <>
      <Heading title={query.data?.title?.trim() || shortName(id) || 'Document'}>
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

/** The text, scrolled to the passage or the search that led here. */
function Reader({ document: { text, language } }: { document: DocumentDetail }): ReactNode {
  const { parameters } = useAddress();
  const article = useRef<HTMLElement>(null);
  const highlights = useMemo(() => {
    const passages = findPassage(text, parameters.get('passage') ?? '');
    return passages.length > 0 ? passages : findQuery(text, parameters.get('q') ?? '');
  }, [text, parameters]);

  useEffect(() => {
    if (highlights.length === 0) return undefined;
    // After the frame in which a new view goes to its top.
    const frame = requestAnimationFrame(() =>
      article.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [highlights]);

  return (
    <article ref={article} className="card stack">
      <LongText text={text} highlights={highlights} language={language} />
    </article>
  );
}

function About({ document }: { document: DocumentDetail }): ReactNode {
  const { category, confidence } = document;
  const facts = {
    Type: document.mime,
    Language: languageName(document.language),
    Label: document.label,
    'Predicted category': category && `${category} (${percent(confidence ?? 0)})`,
    Length: counted(document.characters, 'character'),
    Stored: formatTime(document.storedAt),
  };
  return (
    <aside className="card stack" aria-label="About this document">
      <Facts of={facts} />
      <details>
        <summary>Metadata</summary>
        <Facts of={document.metadata} />
      </details>
    </aside>
  );
}
