import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '../api/request.js';
import { Icon } from '../components/icon.js';
import { addressOf } from '../navigation/address.js';
import { useAddress } from '../navigation/use-address.js';
import { VIEWS } from './views.js';

export function Sidebar({ canSignOut }: { canSignOut: boolean }): ReactNode {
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
        {VIEWS.map(
          ({ path, menu }) =>
            menu && (
              <a
                key={path}
                href={addressOf(path)}
                aria-current={path === view ? 'page' : undefined}
              >
                <Icon name={menu.icon} />
                {menu.name}
              </a>
            ),
        )}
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
