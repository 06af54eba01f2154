import { type ReactNode, useEffect } from 'react';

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
