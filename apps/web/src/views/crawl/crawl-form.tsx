import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../../api/cache.js';
import { request } from '../../api/request.js';
import type { Crawl, CrawlRequest } from '../../api/types.js';
import { Field, Form } from '../../components/form.js';
import { Failure } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';

export function CrawlForm(): ReactNode {
  const { go } = useAddress();
  const starting = useMutation({
    mutationFn: (body: CrawlRequest) => request<Crawl>('crawls', { body }),
    async onSuccess({ id }): Promise<void> {
      await refreshAll();
      go({ id, page: undefined });
    },
  });
  return (
    <Form
      className="card stack"
      onSubmit={(fields) => starting.isPending || starting.mutate(requestOf(fields))}
    >
      <div className="joined">
        <Field
          label="Start at"
          name="seeds"
          inputMode="url"
          placeholder="https://example.org/"
          value=""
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
        <Field
          label="Most pages"
          name="maxPages"
          type="number"
          min={1}
          placeholder="No limit"
          value="500"
        />
        <Field
          label="Most links deep"
          name="depth"
          type="number"
          min={0}
          placeholder="No limit"
          value=""
        />
        <Field
          label="Pause (ms)"
          name="delay"
          type="number"
          min={0}
          placeholder="Default"
          value=""
        />
        <Field label="Look first for" name="focus" placeholder="Words, or sound" value="" />
        <Field label="Label the pages" name="label" placeholder="No label" value="" />
      </div>
      <label className="row small quiet">
        <input type="checkbox" name="refresh" />
        Check stored pages again
      </label>
      <Failure error={starting.error} />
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
