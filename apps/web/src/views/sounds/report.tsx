import type { ReactNode } from 'react';
import type { SoundReport } from '../../api/request.js';
import { HtmlDownload } from '../../components/download.js';
import { Facts, Table, Tallies, type Tally } from '../../components/figures.js';
import { addressOf } from '../../navigation/address.js';
import { counted, namesAmong } from '../../text/format.js';

const FIELDS = { anchor: 'Link text', around: 'Words around', both: 'Both' };
const MEASURES = { cosine: 'Cosine', probability: 'Probability', overlap: 'Overlap' };
const MEANINGS = {
  Cosine: 'How alike the two are, with rare words counting for more than common ones.',
  Probability: 'The share of the page’s words that are also in the name.',
  Overlap: 'The share of words that the two have in common, each as often as both use it.',
};

export function Report({ report }: { report: SoundReport }): ReactNode {
  const words = (field: keyof SoundReport['tokens']): Tally[] =>
    report.tokens[field].map(({ token, count }) => ({
      name: token,
      count,
      href: addressOf('sounds', { q: token }),
    }));
  const formats = report.formats.map(({ format, files }) => ({
    name: format ?? 'Unknown',
    count: files,
  }));
  const nameOf = namesAmong(report.hubs.pages.map(({ name }) => name));
  const hubs = report.hubs.pages.map(({ name, links }) => ({
    name: nameOf(name),
    count: links,
    href: addressOf('document', { id: name }),
  }));
  return (
    <>
      <HtmlDownload name="sounds" make={(reports) => reports.soundReportHtml(report)} />
      <div className="cards">
        <Tallies title="Formats" rows={formats} />
        <Discovery {...report.discovery} />
        <Agreement similarity={report.similarity} />
        <Tallies title="Pages with the most links" rows={hubs} />
        <Tallies title="Words in file names" rows={words('name')} />
        <Tallies title="Words in names, links and around them" rows={words('combined')} />
      </div>
    </>
  );
}

function Agreement({ similarity }: Pick<SoundReport, 'similarity'>): ReactNode {
  return (
    <section className="card stack">
      <h2>Similarity to the file’s name</h2>
      <p className="quiet small">
        How well the words of a page describe the files that it links to, from 0 for no word in
        common to 1 for the same words.
      </p>
      <Table headings={['', ...Object.values(MEASURES)]}>
        {keysOf(FIELDS).map((field) => (
          <tr key={field}>
            <th scope="row">{FIELDS[field]}</th>
            {keysOf(MEASURES).map((measure) => (
              <td key={measure}>{similarity[field][measure].toFixed(2)}</td>
            ))}
          </tr>
        ))}
      </Table>
      <Facts of={MEANINGS} />
    </section>
  );
}

function Discovery({ points, pagesTo50, pagesTo90 }: SoundReport['discovery']): ReactNode {
  const last = points.at(-1);
  if (!last || pagesTo50 === null || pagesTo90 === null) return null;
  const steps = points.map(({ pages, files }) => `H${pages}V${last.files - files}`).join('');
  return (
    <section className="card stack">
      <h2>Files found as pages came in</h2>
      <svg
        className="discovery"
        viewBox={`0 0 ${last.pages} ${last.files}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={`M0 ${last.files}${steps}V${last.files}`} />
      </svg>
      <p className="quiet small">
        Half were known after {pagesTo50} of {counted(last.pages, 'page')}, and nine tenths after{' '}
        {pagesTo90}.
      </p>
    </section>
  );
}

function keysOf<Key extends string>(table: Record<Key, string>): Key[] {
  return Object.keys(table) as Key[];
}
