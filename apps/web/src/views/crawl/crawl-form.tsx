import type { ReactNode } from 'react';
import type { CrawlRequest } from '../../api/types.js';
import { Field, Form, NumberField } from '../../components/form.js';
import { Failure } from '../../components/states.js';
import { useCrawlChange } from './use-crawl.js';

export function CrawlForm(): ReactNode {
  const change = useCrawlChange();
  return (
    <Form className="card stack" onSubmit={(fields) => change.send('crawls', requestOf(fields))}>
      <div className="joined">
        <Field
          label="Start at"
          name="seeds"
          inputMode="url"
          placeholder="https://example.org/"
          required
        />
        <button type="submit" className="primary">
          Start crawl
        </button>
      </div>
      <div className="fields">
        <label className="field">
          Follow links
          <select name="scope">
            <option value="host">on this host</option>
            <option value="prefix">under this path</option>
            <option value="domain">on this domain</option>
            <option value="any">anywhere</option>
          </select>
        </label>
        <label className="field">
          Run scripts
          <select name="render">
            <option value="">never</option>
            <option value="auto">where needed</option>
            <option value="always">on every page</option>
          </select>
        </label>
        <NumberField
          label="Most pages"
          name="maxPages"
          min={1}
          placeholder="No limit"
          value="500"
        />
        <NumberField label="Most links deep" name="depth" placeholder="No limit" />
        <NumberField label="Pause (ms)" name="delay" placeholder="Default" />
        <Field label="Look first for" name="focus" placeholder="Words, or sound" />
        <Field label="Label the pages" name="label" placeholder="No label" />
      </div>
      <label className="row small quiet">
        <input type="checkbox" name="refresh" />
        Check stored pages again
      </label>
      <Failure error={change.error} />
    </Form>
  );
}

function requestOf(fields: Record<string, string>): CrawlRequest {
  return {
    seeds: fields.seeds.split(/\s+/),
    scope: fields.scope as CrawlRequest['scope'],
    render: (fields.render || undefined) as CrawlRequest['render'],
    maxPages: numberIn(fields.maxPages),
    depth: numberIn(fields.depth),
    delay: numberIn(fields.delay),
    refresh: 'refresh' in fields,
    focus: fields.focus || undefined,
    label: fields.label || undefined,
  };
}

function numberIn(field: string): number | undefined {
  return field === '' ? undefined : Number(field);
}
