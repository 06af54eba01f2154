import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useAddress } from './address.js';

/** Where the user was in one entry of the history. */
interface Place {
  top: number;
  /** The link that had the focus. */
  href: string | null;
}

/**
 * A new `screen` starts at its top, for the keyboard as for the eye, and Back returns to the place
 * that was left. The browser would try that before the answers that make the view had come.
 */
export function usePlace(main: RefObject<HTMLElement | null>, screen: string): void {
  const address = useAddress();
  const shown = useRef(screen);
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const entry = history.state?.entry ?? `place ${Math.random()}`;
    history.replaceState({ ...history.state, entry }, '');
    const left: Place | null = JSON.parse(sessionStorage.getItem(entry) ?? 'null');
    if (shown.current !== screen) {
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    }
    shown.current = screen;

    const leaving = new AbortController();
    const { signal } = leaving;
    const track = (): void => {
      const save = (): void => {
        const href = document.activeElement?.closest('main a')?.getAttribute('href') ?? null;
        sessionStorage.setItem(entry, JSON.stringify({ top: scrollY, href } satisfies Place));
      };
      for (const type of ['scroll', 'focusin', 'click']) addEventListener(type, save, { signal });
    };
    if (left) void returnTo(left, signal).then(track);
    else track();
    return () => leaving.abort();
  }, [address, screen, main]);
}

/** Tries as the view grows, until it gets there or the user takes over. */
function returnTo({ top, href }: Place, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const growth = new ResizeObserver(() => {
      const link =
        href && document.querySelector<HTMLElement>(`main a[href="${CSS.escape(href)}"]`);
      if (link) link.focus({ preventScroll: true });
      scrollTo(0, top);
      if (Math.abs(scrollY - top) < 1 && (link || !href)) end();
    });
    const end = (): void => resolve(growth.disconnect());
    growth.observe(document.querySelector('main') ?? document.body);
    signal.addEventListener('abort', end);
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(type, end, { signal, once: true });
  });
}
