import { Screen } from './views.js';
import './shell.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { refreshAll } from '../api/cache.js';
import { useCorpusWatch, useSession } from '../api/queries.js';
import { request } from '../api/request.js';
import { Field, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Icon } from '../components/icon.js';
import { Failure, Loaded } from '../components/states.js';
import { addressOf } from '../navigation/address.js';
import { useAddress } from '../navigation/use-address.js';
import { usePlace } from '../navigation/use-place.js';
import { Activity } from './activity.js';
import { VIEWS } from './views.js';

export function App(): ReactNode {
  const session = useSession();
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
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Sidebar canSignOut={canSignOut} />
      <main ref={main} className="stack" tabIndex={-1}>
        <Screen key={view} path={view} />
      </main>
      <Activity />
    </div>
  );
}

function SignIn(): ReactNode {
  const signIn = useMutation({
    mutationFn: (token: string) => request('session', { body: { token } }),
    onSuccess: refreshAll,
  });
  return (
    <Form className="card stack" onSubmit={({ token }) => signIn.mutate(token)}>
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
      <button type="submit" className="primary">
        Sign in
      </button>
    </Form>
  );
}

function Sidebar({ canSignOut }: { canSignOut: boolean }): ReactNode {
  const { view } = useAddress();
  const signOut = useMutation({
    mutationFn: () => request('session', { method: 'DELETE' }),
    // Nothing that was read stays in the page.
    onSettled: () => location.reload(),
  });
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
        {canSignOut && (
          <button type="button" className="chip" onClick={() => signOut.mutate()}>
            Sign out
          </button>
        )}
      </div>
    </header>
  );
}
