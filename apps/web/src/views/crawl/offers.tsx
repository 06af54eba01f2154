import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../../api/cache.js';
import { request } from '../../api/request.js';
import type { Crawl } from '../../api/types.js';
import { Field, Form } from '../../components/form.js';
import { Failure } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { pathOfCrawl } from './use-crawl.js';
import type { Offer } from './verdict.js';

type Step = [path: string, body: object];

/** What can be done next with a crawl. */
export function Offers({ crawl, offers }: { crawl: Crawl; offers: Offer[] }): ReactNode {
  const { id, seeds, options, progress, summary } = crawl;
  const { go } = useAddress();
  const change = useMutation({
    mutationFn: ([path, body]: Step) => request<Crawl>(path, { body }),
    async onSuccess(changed): Promise<void> {
      await refreshAll();
      if (changed.id !== id) go({ id: changed.id });
    },
  });
  const take = (step: Step): void => void (change.isPending || change.mutate(step));
  const resume = `${pathOfCrawl(id)}/resume`;
  const overHttp = summary?.seeds.map(({ finalUrl }) => finalUrl.replace(/^https:/, 'http:'));
  const buttons: Record<Exclude<Offer, 'raise'>, [string, Step]> = {
    stop: ['Stop', [`${pathOfCrawl(id)}/cancel`, {}]],
    resume: ['Resume', [resume, {}]],
    retry: ['Try again', [resume, {}]],
    http: ['Try http', ['crawls', { ...options, seeds: overHttp }]],
    render: ['Run scripts', ['crawls', { ...options, seeds, render: 'auto' }]],
    check: ['Check for changes', ['crawls', { ...options, seeds, refresh: true }]],
  };
  const done = progress?.done ?? 0;
  return (
    <>
      <div className="row">
        {offers.map((offer) =>
          offer === 'raise' ? (
            <Form
              key={offer}
              className="joined"
              onSubmit={({ limit }) => take([resume, { maxPages: Number(limit) }])}
            >
              <Field
                label="New limit"
                name="limit"
                type="number"
                min={done + 1}
                value={String(2 * done)}
                required
              />
              <button type="submit">Raise the limit</button>
            </Form>
          ) : (
            <button
              key={offer}
              type="button"
              aria-disabled={change.isPending}
              onClick={() => take(buttons[offer][1])}
            >
              {buttons[offer][0]}
            </button>
          ),
        )}
      </div>
      <Failure error={change.error} />
    </>
  );
}
