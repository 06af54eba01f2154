import {
  type ElementNode,
  isBlock,
  isElement,
  isHidden,
  type Tree,
  titleOf,
  visibleText,
  walk,
} from '@weblode/html-tree';
import { consentNotices } from './consent.js';
import { countWords } from './words.js';

/** What a page says for itself, apart from its site's menus and notices. */
export class Outline {
  /** The parts of its title, and its first headings. */
  headings: string[] = [];
  /** Its blocks of text, headings included, without links and controls. None if it has many words. */
  lines: string[] = [];
  words = 0;
  /** These, or pictures, players and fields, may be all that a real page has. */
  links = 0;
  things = 0;
  /** There is much prose in what is hidden or was taken for the site's, so it may be content. */
  hasProseElsewhere = false;
  hasPassword = false;
  hasConsentNotice = false;
  /** It has scripts, and an empty element for them to fill. */
  awaitsScript = false;
  /** Its markup says that it stands for an error. */
  isMarkedAsError = false;
}

/** No page that stands in for another has more to say. */
export const MOST_WORDS = 150;
const SENTENCE_LENGTH = 60;
const HEADINGS = 2;

const FRAME_TAGS = new Set('nav header footer aside dialog'.split(' '));
const FRAME_NAME =
  /(?:^|\s)(?!has-|no-|with-)(?:\w+[_-]+)?(?:nav(?:bar|igation)?|menu|header|footer|sidebar|contentinfo|complementary|breadcrumbs?|modal|dialog|newsletter)(?:$|\s)/i;
const CONSENT_NAME = /consent|gdpr|onetrust|didomi|cookie.?(?:ba[nr]|notice|wall|law|bot)/i;
const MOUNT_NAME = /^_*(?:root|app|next|nuxt|gatsby)\b|-(?:root|app)$/;
const ERROR_NAME = /(?:^|\s)(?:page-)?(?:error-?(?:404|page)|not-?found)(?:$|\s)/i;
const CONTROLS = new Set('a button label select textarea legend'.split(' '));
const THINGS = new Set(
  'img video audio iframe frame embed object canvas textarea select input'.split(' '),
);

export function outlineOfText(text: string): Outline {
  const words = countWords(text.slice(0, 20 * MOST_WORDS));
  const lines = words > MOST_WORDS ? [] : text.split('\n').filter((line) => line.trim() !== '');
  const things = words === 0 && lines.length > 0 ? 1 : 0;
  return Object.assign(new Outline(), { headings: partsOf(lines[0] ?? ''), lines, words, things });
}

export function outlineOfPage(tree: Tree): Outline {
  const outline = new Outline();
  outline.headings = partsOf(titleOf(tree) ?? '');
  const { cores, hasScript } = survey(tree);
  const holdsCore = (id: number, { end }: ElementNode): boolean =>
    cores.some((core) => core >= id && core < end);
  const notices = consentNotices(tree);
  let headings = 0;
  let controls = 0;
  let line = '';
  function endLine(name: string): void {
    if (line === '') return;
    const words = countWords(line);
    if (words > 0) outline.lines.push(line);
    if (words > 0 && /^h[1-3]$/.test(name) && (headings++ < HEADINGS || name === 'h1')) {
      outline.headings.push(...partsOf(line));
    }
    outline.words += words;
    line = '';
  }
  walk(tree, {
    start(element, id) {
      const { name, attributes, end } = element;
      if (outline.words > MOST_WORDS || (id > 0 && isHidden(element)) || notices.has(id))
        return false;
      const names = namesOf(element);
      const isWhole = id === 0 || name === 'body' || holdsCore(id, element);
      if (!isWhole && isFrame(name, names)) return false;
      if (isBlock(name)) endLine('');
      if (CONTROLS.has(name)) controls++;
      if (name === 'a') outline.links++;
      if (THINGS.has(name) && attributes.type !== 'hidden') outline.things++;
      outline.isMarkedAsError ||= isWhole && ERROR_NAME.test(names);
      outline.hasPassword ||= name === 'input' && attributes.type?.toLowerCase() === 'password';
      outline.awaitsScript ||=
        hasScript &&
        end <= id + 2 &&
        MOUNT_NAME.test(attributes.id ?? name) &&
        visibleText(tree, id) === '';
      return true;
    },
    text(text) {
      line += controls > 0 ? ' ' : text;
    },
    end({ name }) {
      if (CONTROLS.has(name)) controls--;
      if (isBlock(name) || name === 'br') endLine(name);
    },
  });
  endLine('');
  outline.lines = outline.words > MOST_WORDS ? [] : outline.lines.map(collapse);
  outline.hasConsentNotice = notices.size > 0;
  outline.hasProseElsewhere = outline.words <= MOST_WORDS && proseOf(tree, notices) > MOST_WORDS;
  return outline;
}

/** The words of all sentences, shown or not, but for those of the footer and of notices. */
function proseOf(tree: Tree, notices: ReadonlySet<number>): number {
  let words = 0;
  walk(tree, {
    start: (element, id) => !(notices.has(id) || /^(?:script|style|footer)$/.test(element.name)),
    text(text) {
      if (text.trim().length >= SENTENCE_LENGTH) words += countWords(text);
    },
  });
  return words;
}

function partsOf(heading: string): string[] {
  return heading.split(/\s[-–—·•»/]\s|[|｜]|::/).map((part) => part.trim());
}

function collapse(line: string): string {
  return line.replace(/\s+/g, ' ').trim();
}

function isFrame(tag: string, names: string): boolean {
  return (
    FRAME_TAGS.has(tag) || (names !== '' && (FRAME_NAME.test(names) || CONSENT_NAME.test(names)))
  );
}

function namesOf({ attributes: { id, class: classes, role } }: ElementNode): string {
  if (id === undefined && role === undefined) return classes ?? '';
  return `${id ?? ''} ${classes ?? ''} ${role ?? ''}`;
}

/** The cores are the elements that mark a page's own content. */
function survey({ nodes }: Tree): { cores: number[]; hasScript: boolean } {
  const cores: number[] = [];
  let hasScript = false;
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    if (node.name === 'h1' || node.name === 'main' || node.attributes.role === 'main')
      cores.push(id);
    hasScript ||= node.name === 'script';
  }
  return { cores, hasScript };
}
