import './states.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Progress } from '../api/request.js';
import { counted, formatCount } from '../text/format.js';
import { inPageTerms } from '../text/messages.js';
import { Button } from './controls.js';
import { Icon, type IconName } from './icon.js';

interface LoadedProps<Answer> {
  query: UseQueryResult<Answer>;
  /** What the wait is for, such as `Searching`. */
  doing?: string;
  progress?: Progress | null;
  children(answer: Answer): ReactNode;
}

/** Shows the wait, the failure or the answer. */
export function Loaded<Answer>({
  query,
  doing,
  progress,
  children,
}: LoadedProps<Answer>): ReactNode {
  if (query.isError) return <Failure error={query.error} onRetry={() => query.refetch()} />;
  if (!query.isPending) return children(query.data);
  const { phase = doing ?? 'Loading', done = 0, total } = progress ?? {};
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
  const text = `Show more (${counted(props.left, props.unit)} left)`;
  return <Button text={text} onClick={props.onClick} />;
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
      {onRetry && <Button text="Try again" onClick={onRetry} />}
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

type EmptyProps = { icon: IconName; title: string; advice: ReactNode; children?: ReactNode };

/** Says that there is nothing to show. Any children are links to go on by. */
export function Empty({ icon, title, advice, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{advice}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** The heading of a view, which also names the tab and its entry in the history. */
export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = `${title} · Weblode`;
  }, [title]);
  return (
    <header className="stack tight">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children && <p className="quiet">{children}</p>}
    </header>
  );
}
