import './shell.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { useSession } from '../api/use-resource.js';
import { Heading } from '../components/heading.js';
import { Loaded } from '../components/states.js';
import { useAddress } from '../navigation/use-address.js';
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
  const place = `${view} ${parameters.get('page')}`;
  const shownPlace = useRef(place);

  // As a new page would, a new view starts at its top, for the keyboard as for the eye.
  useEffect(() => {
    if (shownPlace.current === place) return;
    shownPlace.current = place;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <div className="workspace">
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Sidebar canSignOut={canSignOut} />
      <main ref={main} className="stack" tabIndex={-1}>
        <Content />
      </main>
    </div>
  );
}

function NotFound(): ReactNode {
  return <Heading title="No such page">Choose one from the menu.</Heading>;
}
