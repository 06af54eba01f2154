import './shell.css';
import { type ReactNode, useRef } from 'react';
import { useCorpusWatch } from '../api/use-corpus-watch.js';
import { useSession } from '../api/use-resource.js';
import { Heading } from '../components/heading.js';
import { Loaded } from '../components/states.js';
import { useAddress } from '../navigation/use-address.js';
import { usePlace } from '../navigation/use-place.js';
import { Activity } from './activity.js';
import { Sidebar } from './sidebar.js';
import { SignIn } from './sign-in.js';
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
  const { Content = NotFound } = VIEWS.find(({ path }) => path === view) ?? {};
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
        <Content />
      </main>
      <Activity />
    </div>
  );
}

function NotFound(): ReactNode {
  return <Heading title="No such page">Choose one from the menu.</Heading>;
}
