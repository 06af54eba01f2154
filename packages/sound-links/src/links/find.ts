import {
  type ElementNode,
  findLinks,
  isElement,
  type Link,
  type Tree,
  valueOf as textIn,
} from '@weblode/html-tree';
import {
  extensionOf,
  fileNameOf,
  formatOfType,
  formatOfUrl,
  isPlaylist,
  isPlaylistType,
  type SoundFormat,
} from './formats.js';

/** A URL that a page offers as audio, and what the page says about it. */
export interface SoundLink {
  /** Without its fragment. */
  readonly url: string;
  /** By the extension, else by the declared type; null if neither tells. */
  readonly format: SoundFormat | null;
  /** The visible text, else an image's `alt`, the `title` or the `aria-label`. */
  readonly anchor: string;
  /** At most 10 words on each side, stopping early at another link. */
  readonly before: string;
  readonly after: string;
}

export interface FindOptions {
  /** The page's own URL. Without one, relative links stay relative. */
  readonly baseUrl?: string;
  /** The page's media type. A playlist's tree is read as a list of tracks. */
  readonly mime?: string;
  /** What `findLinks` gave for this tree, if you have it: a page without sound is then not walked. */
  readonly links?: readonly Link[];
  /** Further URLs that are known to answer with audio, though nothing in the page says so. */
  readonly known?: { has(url: string): boolean };
}

/** Leaves out `mailto:`, `javascript:`, `data:` and the like, which are not where a file is. */
const LOCATION = /^(?:(?:https?|ftp|file|rtsp|mms|pnm):|(?![a-z][a-z\d+.-]*:))/i;
const PLAYER = /^(?:audio|video|picture)$/;
const STREAM_EXTENSION = /^(?:|php|aspx?|cgi|jsp)$/;

/** The sound links of a page, a feed or a playlist, in document order, repeats included. */
export function findSoundLinks(tree: Tree, options: FindOptions = {}): SoundLink[] {
  const { baseUrl, mime = '', known } = options;
  const inPlaylist = isPlaylistType(mime);
  const isSound = (link: Link): boolean =>
    LOCATION.test(link.url) &&
    (isOfferedAsSound(tree, link) ||
      (inPlaylist && STREAM_EXTENSION.test(extensionOf(fileNameOf(link.url)))) ||
      Boolean(known?.has(withoutFragment(link.url))));
  // Finding the words around links is the costly part, and most pages have no sound.
  if (!(options.links ?? findLinks(tree, { baseUrl })).some(isSound)) return [];
  return findLinks(tree, { baseUrl, context: !inPlaylist })
    .filter(isSound)
    .map((link) => ({
      url: withoutFragment(link.url),
      format: formatOfUrl(link.url) ?? formatOfType(link.type),
      anchor: inPlaylist ? trackTitleOf(tree, link) : anchorOf(tree, link),
      before: link.before,
      // An enclosure ends its entry, so what follows is about the next one.
      after: isEnclosure(link) ? '' : link.after,
    }));
}

/** Whether a link's address or declared type says that it leads to sound. */
export function looksLikeSound({ url, type = '' }: { url: string; type?: string }): boolean {
  return formatOfUrl(url) !== null || (type.startsWith('audio/') && !isPlaylist(url, type));
}

function isOfferedAsSound(tree: Tree, link: Link): boolean {
  if (link.element !== 'source') return link.element === 'audio' || looksLikeSound(link);
  const player = playerOf(tree, link);
  // Bad markup can cut a source off from its player.
  return player ? player.name === 'audio' : looksLikeSound(link) && !link.type.startsWith('video/');
}

function playerOf({ nodes }: Tree, source: Link): ElementNode | null {
  let node = nodes[source.node] as ElementNode | undefined;
  while (node && !PLAYER.test(node.name)) node = nodes[node.parent] as ElementNode | undefined;
  return node ?? null;
}

function isEnclosure({ rel, anchor, href }: Link): boolean {
  return rel === 'enclosure' && anchor === href;
}

function anchorOf(tree: Tree, link: Link): string {
  if (isEnclosure(link)) return entryTitleOf(tree, link);
  if (link.anchor !== '' || link.element !== 'source') return link.anchor;
  const { title, 'aria-label': label } = playerOf(tree, link)?.attributes ?? {};
  return (title || label || '').replace(/\s+/g, ' ').trim();
}

function withoutFragment(url: string): string {
  return url.split('#', 1)[0];
}

// In the trees of feeds and playlists a link shows its own address, and its title stands apart.

/** An enclosure is `<div><h2>title</h2> … <p><a rel="enclosure"></p></div>`. */
function entryTitleOf(tree: Tree, { node, anchor }: Link): string {
  const { nodes } = tree;
  const entry = nodes[nodes[node].parent]?.parent ?? -1;
  const first = nodes[entry + 1];
  if (!isElement(first) || !/^h[1-6]$/.test(first.name)) return anchor;
  return textIn(tree, entry + 1).trim();
}

/** A track is `<li>title <a></li>`. */
function trackTitleOf({ nodes }: Tree, { node }: Link): string {
  const previous = nodes[node - 1];
  const isTitle = previous && !isElement(previous) && previous.parent === nodes[node].parent;
  return isTitle ? previous.text.trim() : '';
}
