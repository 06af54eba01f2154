import { useMutation } from '@tanstack/react-query';
import { toCsv } from '@weblode/records/write';
import type { ReactNode } from 'react';
import { type RequestOptions, send } from '../api/request.js';
import { Icon } from './icon.js';
import { Failure } from './states.js';

/** Without it, Excel does not read a CSV file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const URL_KEPT_MS = 60_000;

interface Props {
  fileName: string;
  make(): Promise<BlobPart[]>;
  children: ReactNode;
}

/** A button that saves a file, which is made when it is pressed. */
export function Download({ fileName, make, children }: Props): ReactNode {
  const saving = useMutation({
    async mutationFn(): Promise<void> {
      const href = URL.createObjectURL(new Blob(await make()));
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS);
    },
  });
  return (
    <>
      <button
        type="button"
        className="chip"
        aria-busy={saving.isPending}
        onClick={() => saving.isPending || saving.mutate()}
      >
        <Icon name="download" /> {saving.isPending ? 'Preparing…' : children}
      </button>
      <Failure error={saving.error} />
    </>
  );
}

interface HtmlProps {
  name: string;
  make(reports: typeof import('@weblode/reports')): string;
}

export function HtmlDownload({ name, make }: HtmlProps): ReactNode {
  const page = async (): Promise<string[]> => [make(await import('@weblode/reports'))];
  return (
    <Download fileName={`${name}.html`} make={page}>
      HTML report
    </Download>
  );
}

type CsvProps = { name: string } & (
  | { rows: readonly object[] }
  /** The whole of a list that a route gives a page at a time. `fields` picks its columns. */
  | ({ path: string } & Pick<RequestOptions, 'query' | 'body'>)
);

export function CsvDownload({ name, ...source }: CsvProps): ReactNode {
  async function make(): Promise<BlobPart[]> {
    const parts: BlobPart[] = [BYTE_ORDER_MARK];
    if ('rows' in source) for await (const line of toCsv(source.rows)) parts.push(line);
    else
      parts.push(
        await (await send(source.path, { ...source, headers: { accept: 'text/csv' } })).blob(),
      );
    return parts;
  }
  return (
    <Download fileName={`${name}.csv`} make={make}>
      CSV
    </Download>
  );
}
