import './shell.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { refreshAll, useAction, useAnswer, useCorpusWatch } from '../api/queries.js';
import { request } from '../api/request.js';
import { announce, type Notice, notices, useShared } from '../background/notices.js';
import { Button, Field, Form, Submit } from '../components/controls.js';
import { Icon } from '../components/icon.js';
import { Failure, Heading, Loaded, ProgressBar } from '../components/states.js';
import { addressOf, parseAddress, useAddress } from '../navigation/address.js';
import { usePlace } from '../navigation/use-place.js';
import { formatCount } from '../text/format.js';
import { inPageTerms } from '../text/messages.js';
import { Screen, VIEWS } from './views.js';

export function App(): ReactNode {
  const session = useAnswer('GET /session', {});
  // Once known, the session stands while the server is down, and each view reports that itself.
  if (session.data?.signedIn) return <Workspace canSignOut={session.data.tokenRequired} />;
  return (
    <main className="entrance">
      <Loaded query={session}>{() => <SignIn />}</Loaded>
    </main>
  );
}

function Workspace({ canSignOut }: { canSignOut: boolean }): ReactNode {
  const { view, parameters } = useAddress();
  const main = useRef<HTMLElement>(null);
  usePlace(main, `${view} ${parameters.get('page')}`);
  useCorpusWatch();

  return (
    <div className="workspace">
      <Button className="skip" text="Skip to content" onClick={() => main.current?.focus()} />
      <Sidebar canSignOut={canSignOut} />
      <main ref={main} className="stack" tabIndex={-1}>
        <Screen key={view} path={view} />
      </main>
      <Activity />
    </div>
  );
}

function SignIn(): ReactNode {
  const signIn = useAction((token: string) => request('POST /session', { token }).then(refreshAll));
  return (
    <Form className="card stack" onSubmit={({ token }) => signIn.run(token)}>
      <img src="icon.svg" alt="" width="40" height="40" />
      <Heading title="Sign in">
        Enter the token that this server was given with <code>--token</code> or{' '}
        <code>WEBLODE_TOKEN</code>.
      </Heading>
      <Field
        label="Token"
        name="token"
        type="password"
        autoComplete="current-password"
        required
        autoFocus
      />
      <Failure error={signIn.error} />
      <Submit text="Sign in" />
    </Form>
  );
}

function Sidebar({ canSignOut }: { canSignOut: boolean }): ReactNode {
  const { view } = useAddress();
  // Nothing that was read stays in the page.
  const signOut = useAction(() => request('DELETE /session', {}).finally(() => location.reload()));
  return (
    <header className="sidebar">
      <a className="brand" href={addressOf('')}>
        <img src="icon.svg" alt="" width="28" height="28" />
        Weblode
      </a>
      <nav aria-label="Views">
        {VIEWS.map(({ path, name, icon }) => (
          <a key={path} href={addressOf(path)} aria-current={path === view ? 'page' : undefined}>
            <Icon name={icon} />
            {name}
          </a>
        ))}
      </nav>
      <div className="row apart small extras">
        <a href="api/docs">API reference</a>
        {canSignOut && <Button className="chip" text="Sign out" onClick={() => signOut.run()} />}
      </div>
    </header>
  );
}

/** Work in the background, how it ended, and what can be undone. */
function Activity(): ReactNode {
  const all = useShared(notices);
  const isBusy = Object.values(all).some((notice) => notice?.progress);
  const undo = all.undo?.undo;

  useEffect(() => {
    const listening = new AbortController();
    if (isBusy) addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    addEventListener('keydown', (event) => isUndoKey(event) && undo?.(), listening);
    return () => listening.abort();
  }, [isBusy, undo]);

  return (
    <aside className="activity" aria-label="Activity">
      <ul aria-live="polite">
        {Object.entries(all).map(
          ([topic, notice]) => notice && <Item key={topic} topic={topic} notice={notice} />,
        )}
      </ul>
    </aside>
  );
}

function Item({ topic, notice }: { topic: string; notice: Notice }): ReactNode {
  const { text, progress, isFailure, href, undo } = notice;
  const { view } = useAddress();
  return (
    <li className={isFailure ? 'row failure' : 'row'}>
      <p>{inPageTerms(text)}</p>
      {progress?.total ? (
        <span className="quiet small" aria-hidden="true">
          {formatCount(progress.done)} of {formatCount(progress.total)}
        </span>
      ) : null}
      {progress && <ProgressBar label={text} {...progress} />}
      {href && parseAddress(href).view !== view && <a href={href}>Show</a>}
      {undo && <Button className="chip" aria-keyshortcuts="Control+Z" text="Undo" onClick={undo} />}
      {!progress && (
        <Button className="chip" text="Dismiss" onClick={() => announce(topic, null)} />
      )}
    </li>
  );
}

/** In a field, those keys undo typing. */
function isUndoKey({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('input, textarea');
  return key === 'z' && (ctrlKey || metaKey) && !shiftKey && !isTyping;
}
