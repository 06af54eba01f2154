import { counted } from '../text/format.js';
import './states.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Progress } from '../api/types.js';
import { formatCount } from '../text/format.js';
import { inPageTerms } from '../text/messages.js';
import { Icon, type IconName } from './icon.js';

interface LoadedProps<Answer> {
  query: UseQueryResult<Answer>;
  /** What the wait is for, such as `Searching`. */
  doing?: string;
  progress?: Progress | null;
  children(answer: Answer): ReactNode;
}

/** Shows the wait, the failure or the answer. */
export function Loaded<Answer>({ query, children, ...wait }: LoadedProps<Answer>): ReactNode {
  if (query.isPending) return <Loading {...wait} />;
  if (query.isError) return <Failure error={query.error} onRetry={() => query.refetch()} />;
  return children(query.data);
}

export function Loading(props: { doing?: string; progress?: Progress | null }): ReactNode {
  const { phase = props.doing ?? 'Loading', done = 0, total } = props.progress ?? {};
  return (
    <div className="loading">
      <ProgressBar label={phase} done={done} total={total} />
      <p>
        <span role="status">{phase}…</span>
        {total ? ` ${formatCount(done)} of ${formatCount(total)}` : ''}
      </p>
    </div>
  );
}

type BarProps = { label: string } & Partial<Pick<Progress, 'done' | 'total'>>;

/** Without a total, it only shows that something is happening. */
export function ProgressBar({ label, done, total }: BarProps): ReactNode {
  return <progress aria-label={label} max={total || undefined} value={total ? done : undefined} />;
}

/** A button, unless nothing is left to show. */
export function ShowMore(props: { left: number; unit: string; onClick(): void }): ReactNode {
  if (props.left <= 0) return null;
  return (
    <button type="button" onClick={props.onClick}>
      Show more ({counted(props.left, props.unit)} left)
    </button>
  );
}

interface FailureProps {
  error: { message: string } | null;
  onRetry?: () => void;
}

export function Failure({ error, onRetry }: FailureProps): ReactNode {
  if (!error) return null;
  return (
    <div className="notice failure" role="alert">
      <p>{inPageTerms(error.message)}</p>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Warnings({ messages }: { messages: readonly string[] }): ReactNode {
  return [...new Set(messages)].map((message) => (
    <p key={message} className="notice">
      {inPageTerms(message)}
    </p>
  ));
}

export function Empty(props: { icon: IconName; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
