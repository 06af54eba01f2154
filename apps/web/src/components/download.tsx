import { toCsv } from '@weblode/records/write';
import type { ReactNode } from 'react';
import { useAction } from '../api/queries.js';
import { type Input, type Route, send } from '../api/request.js';
import { Icon } from './icon.js';
import { Failure } from './states.js';

/** Without it, Excel does not read a CSV file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const URL_KEPT_MS = 60_000;

interface Props {
  fileName: string;
  text: string;
  make(): Promise<BlobPart[]>;
}

/** A button that saves a file, which is made when it is pressed. */
export function Download({ fileName, text, make }: Props): ReactNode {
  const { run, isPending, error } = useAction(async () => {
    const href = URL.createObjectURL(new Blob(await make()));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS);
  });
  return (
    <>
      <button type="button" className="chip" aria-busy={isPending} onClick={() => run()}>
        <Icon name="download" /> {isPending ? 'Preparing…' : text}
      </button>
      <Failure error={error} />
    </>
  );
}

type HtmlProps = { name: string; make(reports: typeof import('@weblode/reports')): string };

export function HtmlDownload({ name, make }: HtmlProps): ReactNode {
  const page = async (): Promise<string[]> => [make(await import('@weblode/reports'))];
  return <Download fileName={`${name}.html`} text="HTML report" make={page} />;
}

type CsvSource<At extends Route> =
  | { rows: readonly object[] }
  /** The whole of a list that a route gives a page at a time. `fields` picks its columns. */
  | { at: At; input: Input<At>; fields?: string }
  | { make(): Promise<string> };

export function CsvDownload<At extends Route>(props: { name: string } & CsvSource<At>): ReactNode {
  async function make(): Promise<BlobPart[]> {
    const parts: BlobPart[] = [BYTE_ORDER_MARK];
    if ('rows' in props) for await (const line of toCsv(props.rows)) parts.push(line);
    else if ('make' in props) parts.push(await props.make());
    else {
      const input = { ...props.input, fields: props.fields };
      parts.push(await (await send(props.at, input, { headers: { accept: 'text/csv' } })).blob());
    }
    return parts;
  }
  return <Download fileName={`${props.name}.csv`} text="CSV" make={make} />;
}
