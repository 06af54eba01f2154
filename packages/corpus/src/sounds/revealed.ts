// Links such as /download?id=7, which only their response showed to be audio. That is learnt after
// their page is stored, so they are worked out from the crawl's records when they are asked for.
import { findSoundLinks, formatOfType, formatOfUrl, type SoundFormat } from '@weblode/sound-links';
import type { Selection, Store } from '@weblode/store';
import { readUrls } from '@weblode/store/crawls';
import type { StoredSoundLink } from '@weblode/store/sounds';

const MOST_REDIRECTS = 20;

export interface Revealed {
  readonly format: SoundFormat | null;
  readonly size: number | null;
}

/** The URLs that answered a crawl with audio, or with a redirect that ends in it. */
export async function revealedUrls(store: Store): Promise<Map<string, Revealed>> {
  const sounds = new Map<string, Revealed>();
  const revealed = new Map<string, Revealed>();
  for await (const { url, type, size, status } of readUrls(store, { reason: 'sound' })) {
    const sound = { format: formatOfType(type ?? '') ?? formatOfUrl(url), size };
    sounds.set(url, sound);
    if (status !== null) revealed.set(url, sound);
  }
  if (sounds.size === 0) return revealed;

  const targets = new Map<string, string | null>();
  for await (const { url, detail } of readUrls(store, { reason: 'redirect' }))
    targets.set(url, detail);
  for (const start of targets.keys()) {
    let end = start;
    for (let hops = 0; hops < MOST_REDIRECTS; hops++) end = targets.get(end) ?? end;
    const sound = sounds.get(end);
    if (sound) revealed.set(start, sound);
  }
  return revealed;
}

/** The links to such URLs that were not stored with their page, one page at a time. */
export async function* revealedLinks(
  store: Store,
  revealed: ReadonlyMap<string, Revealed>,
  { where, not }: Selection,
): AsyncGenerator<StoredSoundLink[]> {
  if (revealed.size === 0) return;
  const pages = store.documents.read({ where, not, parts: ['links'] });
  for await (const { id, mime, language, links } of pages) {
    if (!links.some((url) => revealed.has(url))) continue;
    const tree = (await store.documents.get(id, ['tree']))?.tree;
    if (!tree) continue;
    const options = { baseUrl: URL.canParse(id) ? id : undefined, mime };
    const stored = new Set(findSoundLinks(tree, options).map(({ url }) => url));
    yield findSoundLinks(tree, { ...options, known: revealed })
      .filter(({ url }) => !stored.has(url))
      .map((link) => ({ ...link, page: id, language }));
  }
}
