import { type ElementNode, isElement, type Tree, visibleText } from '@weblode/html-tree/nodes';
import { namesAuthor, type Page, tidy } from './page.js';

const META_NAMES = [
  'author',
  'article:author',
  'citation_author',
  'dc.creator',
  'dcterms.creator',
  'parsely-author',
  'sailthru.author',
  'byl',
];
const CREDIT =
  /^(?:(?:(?:written|posted|published|story|words|text|article)\s+)?by\b:?|author\b:?|(?:von|par|por|door|di|av|af)\s|(?:autor|auteur|autore|автор|作者|著者|文|글)\s*[:：/／])\s*/iu;
const CREDIT_IN_LINE = /(?:^|[|·•,\d]\s*|(?:ritten|osted|ublished)\s+)[Bb]y:?\s+(\p{Lu}.*)/u;
/** What follows a name in a byline: a date, a role or another field. */
const AFTER_NAME =
  /\s*[|·•⋅(</\n\t].*|\s[-–—]\s.*|\s(?:on|in|at|updated|published|posted|last|reviewed)\b.*|,?\s(?:\p{L}+\.?\s)?\d.*/isu;
const ADDRESS = /^(?:https?:|www\.|\S+@\S+$)/;
const LONGEST_NAME = 80;
const MOST_WORDS = 10;

/** Several authors are joined by commas. */
export function findAuthor(page: Page): string | null {
  for (const candidate of candidates(page)) {
    if (!candidate || ADDRESS.test(candidate.trim())) continue;
    const spaced = candidate.trim().replace(/\b([Bb]y)(?=\p{Lu})/u, '$1 ');
    const name = tidy(spaced.replace(CREDIT, '').replace(AFTER_NAME, '')).replace(/[,:]$/, '');
    if (isName(name)) return name;
  }
  return null;
}

function* candidates(page: Page): Generator<string> {
  const { tree, meta } = page.outline;
  const declared = [
    ...page.works.map(({ author, creator }) => namesOf(author ?? creator, page)),
    ...META_NAMES.map((key) => tidy(meta.get(key))),
  ].filter(Boolean);
  // The site's own name is the last resort: the page may still name a person.
  yield* declared.filter((name) => !page.isSiteName(name));
  yield* creditsIn(page.lines());
  for (const id of page.named().authors) {
    const { end } = tree.nodes[id] as ElementNode;
    if (end - id > 60) continue;
    const inner = tree.nodes.slice(id + 1, end);
    // An element inside that is named so too holds the name more tightly.
    if (!inner.some(holdsName)) yield visibleText(tree, id);
  }
  yield* declared;
}

function holdsName(node: Tree['nodes'][number]): boolean {
  return isElement(node) && /name/i.test(node.attributes.class ?? '') && namesAuthor(node);
}

function creditsIn(lines: readonly string[]): string[] {
  return lines.map((line, place) => {
    if (line.replace(CREDIT, '') === '') return lines[place + 1] ?? '';
    return (/[Bb]y:?\s/.test(line) && CREDIT_IN_LINE.exec(line)?.[1]) || '';
  });
}

function namesOf(value: unknown, { itemsById }: Page): string {
  const names = [value].flat().map((author) => {
    if (typeof author !== 'object' || author === null) return tidy(author);
    const { name, '@id': id } = author as Record<string, unknown>;
    return tidy([name ?? itemsById.get(id)?.name].flat()[0]);
  });
  return [...new Set(names.filter(isName))].join(', ');
}

function isName(text: string): boolean {
  const isShort = text.length <= LONGEST_NAME && text.split(' ').length <= MOST_WORDS;
  return isShort && !ADDRESS.test(text) && /\p{L}.|.\p{L}/u.test(text) && !/^about\b/i.test(text);
}
